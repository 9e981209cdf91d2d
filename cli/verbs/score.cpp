#include "cli/system/text.hpp"
#include "cli/verbs/inputs.hpp"
#include "cli/verbs/outputs.hpp"
#include "cli/verbs/verbs.hpp"

namespace deduce::cli {

Exit run_score(const Options& options) {
  expect_arguments(options, 2, 2);
  const std::string& guess = options.arguments[0];
  const std::string& secret = options.arguments[1];

  GameOptions rules = load_rules(options);
  const auto length = std::ssize(letters_of(guess));
  if (rules.name == "wordle" && !rules.length && length == std::ssize(letters_of(secret))) {
    rules.length = static_cast<int>(length);
  }
  const std::string feedback = load_game(rules).score(guess, secret);
  if (options.json) {
    print_json(frontend::score_report(feedback));
  } else {
    standard_output().line(feedback);
  }
  return Exit::done;
}

}  // namespace deduce::cli
