#include <fmt/format.h>

#include "cli/system/files.hpp"
#include "cli/verbs/inputs.hpp"
#include "cli/verbs/outputs.hpp"
#include "cli/verbs/verbs.hpp"

namespace deduce::cli {

Exit run_verify(const Options& options) {
  expect_arguments(options, 1, limits::turns + 1);
  const std::string& path = options.arguments.front();
  const std::string text = read_file(path, "the strategy");
  const Position position =
      load_position(load_game(load_rules(options)), std::span(options.arguments).subspan(1));
  const Verdict verdict =
      at_place(path, [&] { return verify(text, position, strategy_format(path)); });

  Writer& out = standard_output();
  if (options.json) {
    print_json(frontend::verify_report(verdict));
  } else if (verdict.valid) {
    out.line(fmt::format("Valid: total {} over {}, worst {}", verdict.total,
                         counted(verdict.secrets, "secret", "secrets"), verdict.worst));
  } else {
    out.line("Not valid:");
    for (const std::string& problem : verdict.problems) out.line("  " + problem);
  }
  return verdict.valid ? Exit::done : Exit::negative;
}

}  // namespace deduce::cli
