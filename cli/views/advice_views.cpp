#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "cli/system/text.hpp"
#include "cli/views/views.hpp"
#include "service/candidates.hpp"

namespace deduce::cli {
namespace {

/// How many secrets fit and the likeliest, for each board, and whether the guesses are used up.
void show_candidates(Writer& out, const Position& position, bool spoiler_free) {
  const std::size_t most = position.game().length() <= 5 && position.game().boards() == 1 ? 4 : 3;
  for (int board = 0; board < position.game().boards(); ++board) {
    if (position.solved(board)) continue;
    const std::size_t remaining = position.remaining(board);
    std::vector<std::string> likeliest;
    service::for_each_candidate(position, board, {.limit = most}, [&](const Candidate& each) {
      likeliest.push_back(each.secret + " " + percent(each.probability));
    });
    if (remaining > most) likeliest.emplace_back("...");
    if (position.game().boards() > 1) out.print(fmt::format("Board {}: ", board + 1));
    out.print(Style::bold, counted(remaining, "secret fits", "secrets fit"));
    out.line(spoiler_free ? "" : fmt::format(": {}", fmt::join(likeliest, ", ")));
  }
  if (position.guesses_left().value_or(1) <= 0) out.line("No guesses are left.");
}

std::size_t guess_column(const Json& rows) {
  std::size_t width = 5;
  for (const Json& row : rows) width = std::max(width, letters_of(text_of(row["guess"])).size());
  return width;
}

}  // namespace

void show_suggestions(Writer& out, const Json& hint) {
  const Json& suggestions = hint["suggestions"];
  if (suggestions.empty()) return;
  const std::size_t width = guess_column(suggestions);
  const bool risky =
      std::ranges::any_of(suggestions, [](const Json& each) { return each["risk"] > 0; });
  out.line();
  out.print(Style::dim, fmt::format("{:{}}  expected guesses  wins now{}", "guess", width,
                                    risky ? "  risk of loss" : ""));
  out.line();
  for (const Json& row : suggestions) {
    out.print(Style::bold, fmt::format("{:{}}", text_of(row["guess"]), width));
    out.print(fmt::format("  {:16.3f}  {:>8}", row["expected_guesses"].get<double>(),
                          row["probability"] > 0 ? percent(row["probability"]) : "-"));
    if (risky) out.print(fmt::format("  {:>12}", percent(row["risk"])));
    out.line(row["proven"] == true ? "  proven" : "");
  }
  if (!suggestions[0]["reason"].is_null()) out.paragraph("\n" + text_of(suggestions[0]["reason"]));
}

void show_hint(Writer& out, const Request& request, Report& report) {
  if (report.position->won()) return out.line("The game is won.");
  show_candidates(out, *report.position, request.options.spoiler_free);
  show_suggestions(out, report.fields);
}

void show_review(Writer& out, const Request& /*request*/, Report& report) {
  const Game& game = report.position->game();
  const Json& turns = report.fields["turns"];
  out.print(Style::dim, "  before      left  expected  skill  luck  turn");
  out.line();
  for (const Json& turn : turns) {
    out.print(fmt::format("{:>8}  {:>8}  {:>8.1f}  {:>5}  {:>4}  ", turn["before"].dump(),
                          turn["remaining"].dump(), turn["expected_remaining"].get<double>(),
                          turn["skill"].dump(), turn["luck"].dump()));
    show_turn(out, game, turn_of(turn));
    out.line(turn["best"] == turn["guess"] ? "" : "  best: " + text_of(turn["best"]));
  }
  out.line();
  for (const Json& turn : turns) {
    if (!turn["ignored_clue"].is_null()) out.paragraph(text_of(turn["ignored_clue"]));
  }
  const std::string guesses = counted(turns.size(), "guess", "guesses");
  out.line((report.fields["won"] == true ? "Won in " : "Not won after ") + guesses + ".");
  if (report.fields["deduce_turns"].empty()) return;
  out.line("Deduce would have played:");
  for (const Json& turn : report.fields["deduce_turns"]) {
    out.print("  ");
    show_turn(out, game, turn_of(turn));
    out.line();
  }
}

}  // namespace deduce::cli
