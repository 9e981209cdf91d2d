#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/views/views.hpp"
#include "service/candidates.hpp"

namespace deduce::cli {
namespace {

/// Calls `show` with the fields of each board that is in play, and its number if there are several.
template <class Show>
void for_each_board(const Json& fields, const Show& show) {
  if (!fields.contains("boards")) return show(fields, "");
  for (const Json& board : fields["boards"]) {
    if (board["solved"] == false) show(board, board["board"].dump());
  }
}

void show_repair(Writer& out, const Position& position, const Json& repair) {
  const int turn = repair["turn"];
  const Turn played = position.turns().at(turn - 1);
  out.print(fmt::format("turn {}: {}:{} for {}, which leaves {}", turn, played.guess,
                        text_of(repair["feedback"]), played.feedback,
                        counted(repair["remaining"], "secret", "secrets")));
  if (!repair["likeliest"].is_null()) {
    out.print(fmt::format(" ({}{})", text_of(repair["likeliest"]),
                          repair["remaining"] > 1 ? ", ..." : ""));
  }
  out.line();
}

}  // namespace

void show_score(Writer& out, const Request& /*request*/, Report& report) {
  out.line(text_of(report.fields["feedback"]));
}

void show_filter(Writer& out, const Request& request, Report& report) {
  if (report.listing && !request.options.spoiler_free) {
    return report.for_each_line([&](std::span<const std::string_view> words) {
      out.line(fmt::format("{}", fmt::join(words, " ")));
    });
  }
  for_each_board(report.fields, [&](const Json& board, const std::string& number) {
    if (!board.contains("why")) {
      return out.line(number + (number.empty() ? "" : " ") + board["remaining"].dump());
    }
    const Json& why = board["why"];
    out.paragraph((number.empty() ? "" : "Board " + number + ": ") +
                  (why["fits"] == true ? text_of(why["word"]) + " fits every turn."
                                       : text_of(why["reason"])));
  });
}

void show_answer(Writer& out, const Request& /*request*/, Report& report) {
  std::vector<std::string> secrets;
  for (const Json& board : report.fields.value("boards", Json::array({report.fields}))) {
    secrets.push_back(board["remaining"] == 1 ? text_of(board["secret"]) : "NA");
  }
  out.line(fmt::format("{}", fmt::join(secrets, ",")));
}

void show_diagnosis(Writer& out, const Report& report) {
  constexpr std::size_t most = 8;
  const Json& repairs = report.fields["repairs"];
  out.print(Style::bold, "Nothing fits.");
  const auto unlisted_is = [&](std::string_view likelihood) {
    return std::ranges::any_of(report.fields["cause_details"], [&](const Json& cause) {
      return cause.value("likelihood", "") == likelihood;
    });
  };
  const bool may_be_a_variant = std::ranges::any_of(
      report.fields["cause_details"],
      [](const Json& cause) { return cause["options"] == Json::array({"commutative"}); });
  if (!repairs.empty() && !unlisted_is("likely") && !may_be_a_variant) {
    out.print(fmt::format(" Turn {} {} wrong.", repairs[0]["turn"].dump(),
                          unlisted_is("possible") ? "may be" : "is probably"));
  }
  out.line();
  for (const Json& cause : report.fields["causes"]) out.paragraph(text_of(cause));
  if (repairs.empty()) return;
  out.line(unlisted_is("likely") ? "If a tile is wrong instead:" : "Repairs, likeliest first:");
  for (std::size_t index = 0; index < std::min(most, repairs.size()); ++index) {
    out.print(fmt::format("{:>3}. ", index + 1));
    show_repair(out, *report.position, repairs[index]);
  }
  if (repairs.size() > most) {
    out.line(fmt::format("     and {} more, which --json lists", repairs.size() - most));
  }
}

}  // namespace deduce::cli
