#include "cli/views/views.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "service/grammar.hpp"

namespace deduce::cli {
namespace {

struct View {
  std::string_view verb;
  void (*show)(Writer&, const Request&, Report&);
  bool needs_a_candidate = true;
};

constexpr auto views = std::to_array<View>({
    {"score", show_score},
    {"filter", show_filter, false},
    {"answer", show_answer, false},
    {"hint", show_hint},
    {"rate", show_rate},
    {"nudge", show_nudge},
    {"review", show_review},
    {"solve", show_solve},
    {"simulate", show_simulate},
    {"verify", show_verify},
    {"riddle", show_riddle},
    {"anagram", show_anagram},
    {"words", show_words},
});

}  // namespace

void show_report(Writer& out, const Request& request, Report& report) {
  const auto view = std::ranges::find(views, request.verb->name, &View::verb);
  if (view == views.end()) return print_json(report);
  const bool nothing_fits = report.fields.contains("repairs");
  if (!nothing_fits || !view->needs_a_candidate) view->show(out, request, report);
  if (nothing_fits) show_diagnosis(standard_error(), report);
}

void print_json(Report& report) {
  report.write_json([](std::string_view piece) { standard_output().print(piece); });
  standard_output().line();
}

std::string counted(std::uint64_t count, std::string_view one, std::string_view many) {
  return fmt::format("{} {}", fmt::group_digits(count), count == 1 ? one : many);
}

std::string percent(double probability) {
  if (probability > 0 && probability < 0.001) return "<0.1%";
  if (probability > 0.999 && probability < 1) return ">99.9%";
  return fmt::format("{:.1f}%", 100 * probability);
}

std::string text_of(const Json& field) {
  return field.is_null() ? "(hidden)" : field.get<std::string>();
}

Turn turn_of(const Json& turn) { return {text_of(turn["guess"]), turn["feedback"]}; }

}  // namespace deduce::cli
