#include "cli/verbs/inputs.hpp"
#include "cli/verbs/outputs.hpp"
#include "cli/verbs/verbs.hpp"

namespace deduce::cli {

Exit run_hint(const Options& options) {
  const Position position = load_position(options);
  if (frontend::nothing_fits(position)) {
    return report_nothing_fits(options, position, {{"suggestions", frontend::Json::array()}});
  }
  const std::vector<Suggestion> suggestions =
      hint(position, {.top = options.top.value_or(HintOptions{}.top), .threads = options.threads});
  if (options.json) {
    print_json(frontend::hint_report(position, suggestions));
  } else if (position.won()) {
    standard_output().line("The game is won.");
  } else {
    show_candidates(standard_output(), position);
    show_suggestions(standard_output(), suggestions);
  }
  return Exit::done;
}

}  // namespace deduce::cli
