#include "cli/verbs/inputs.hpp"
#include "cli/verbs/outputs.hpp"
#include "cli/verbs/verbs.hpp"

namespace deduce::cli {

Exit run_answer(const Options& options) {
  const Position position = load_position(options);
  if (options.json) {
    print_json(frontend::answer_report(position));
    return Exit::done;
  }
  Writer& out = standard_output();
  for (int board = 0; board < position.game().boards(); ++board) {
    if (board > 0) out.print(",");
    out.print(position.remaining(board) == 1 ? position.candidate(0, board).secret : "NA");
  }
  out.line();
  if (frontend::nothing_fits(position)) show_diagnosis(standard_error(), position);
  return Exit::done;
}

}  // namespace deduce::cli
