#include "cli/views/views.hpp"

namespace deduce::cli {

void show_report(Writer& out, const Request& request, Report& report) {
  const Scene scene{out, request, report};
  const auto view = [&]<class Body>(const Body& body) {
    if constexpr (std::is_base_of_v<Counted, Body>) {
      if (!body.repairs) return show(scene, body);
      if (std::is_same_v<Body, FilterReport> || std::is_same_v<Body, AnswerReport>) {
        show(scene, body);
      }
      show_diagnosis(standard_error(), *report.position, body);
    } else if constexpr (requires { show(scene, body); }) {
      show(scene, body);
    } else {
      print_json(request, report);
    }
  };
  std::visit(view, report.body);
}

void print_json(const Request& request, Report& report) {
  write_json(report, {.details = request.options.details},
             [](std::string_view piece) { standard_output().print(piece); });
  standard_output().line();
}

bool is_negative(const Request& request, const Report& report) {
  const auto judge = [&]<class Body>(const Body& body) {
    if constexpr (std::is_same_v<Body, SolveReport>) {
      return body.repairs || (body.ranking.empty() && request.options.solve.shards == 1);
    } else if constexpr (std::is_base_of_v<Counted, Body>) {
      return body.repairs && !std::is_same_v<Body, AnswerReport>;  // NA is an answer
    } else if constexpr (std::is_same_v<Body, VerifyReport>) {
      return !body.valid;
    } else if constexpr (std::is_same_v<Body, AnagramReport>) {
      return *body.count == 0;
    } else if constexpr (std::is_same_v<Body, WordsReport>) {
      return body.count == 0;
    }
    return false;
  };
  return std::visit(judge, report.body);
}

}  // namespace deduce::cli
