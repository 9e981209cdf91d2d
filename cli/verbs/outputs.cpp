#include "cli/verbs/outputs.hpp"

namespace deduce::cli {

void print_json(const frontend::Json& report) { standard_output().line(frontend::to_text(report)); }

Exit report_nothing_fits(const Options& options, const Position& position,
                         frontend::Json empty_report) {
  if (options.json) {
    empty_report.update(frontend::count_report(position));
    print_json(empty_report);
  } else {
    show_diagnosis(standard_error(), position);
  }
  return Exit::negative;
}

}  // namespace deduce::cli
