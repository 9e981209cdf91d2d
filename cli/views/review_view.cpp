#include <fmt/format.h>

#include <algorithm>

#include "cli/views/views.hpp"

namespace deduce::cli {
namespace {

bool is_rough(const Json& turn) { return turn["proven"] == false && turn["legal"] == true; }

void show_grades(Writer& out, const Game& game, const Json& review) {
  const Json& turns = review["turns"];
  out.print(Style::dim, "  before      left  expected  skill  luck  turn");
  out.line();
  for (const Json& turn : turns) {
    out.print(fmt::format("{:>8}  {:>8}  {:>8.1f}  {:>5}  {:>4}  ", turn["before"].dump(),
                          turn["remaining"].dump(), turn["expected_remaining"].get<double>(),
                          (is_rough(turn) ? "~" : "") + turn["skill"].dump(), turn["luck"].dump()));
    show_turn(out, game, turn_of(turn));
    if (turn["legal"] == false) out.print("  not legal");
    const Json& named = turn[turn["everyday"].is_null() ? "best" : "everyday"];
    out.line(turn["best"] == turn["guess"]
                 ? ""
                 : (turn["everyday"].is_null() ? "  best: " : "  try: ") + text_of(named));
  }
  if (std::ranges::any_of(turns, is_rough)) {
    out.line(review["cancelled"] == true ? "~ marks a skill that is not proven (stopped early)."
                                         : "~ marks a skill that is not proven.");
  }
  out.line();
}

void show_story(Writer& out, const Json& review) {
  int number = 0;
  for (const Json& turn : review["turns"]) {
    std::string text = fmt::format("Turn {}: {}", ++number, text_of(turn["sentence"]));
    for (const char* remark : {"warning", "ignored_clue"}) {
      if (!turn[remark].is_null()) text += " " + text_of(turn[remark]);
    }
    out.paragraph(text);
  }
  out.line();
  const std::string guesses = counted(review["turns"].size(), "guess", "guesses");
  out.print(Style::bold, (review["won"] == true ? "Won in " : "Not won after ") + guesses + ".");
  out.line();
  if (!review["turning_point"].is_null()) {
    out.paragraph(text_of(review["turning_point"]["sentence"]));
  }
}

}  // namespace

void show_review(Writer& out, const Request& /*request*/, Report& report) {
  const Game& game = report.position->game();
  const Json& review = report.fields;
  show_grades(out, game, review);
  show_story(out, review);
  if (!review["deduce_turns"].empty()) out.line("Deduce would have played:");
  for (const Json& turn : review["deduce_turns"]) {
    out.print("  ");
    show_turn(out, game, turn_of(turn));
    out.line();
  }
  if (!review["summary"].is_null()) out.print("\n" + text_of(review["summary"]));
}

}  // namespace deduce::cli
