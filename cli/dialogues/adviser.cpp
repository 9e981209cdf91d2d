#include "cli/dialogues/adviser.hpp"

#include <fmt/format.h>

#include "service/candidates.hpp"

namespace deduce::cli {

std::string Adviser::hint(const Position& position) {
  Request request = step(session_, "hint");
  request.options.top = session_.options.top.value_or(3);
  const auto report = show_answer<HintReport>(screen_, session_, request, position);
  return report.suggestions.empty() ? "" : report.suggestions[0].guess;
}

void Adviser::diagnose(const Position& position) {
  Request request = step(session_, "hint");
  request.options.spoiler_free = session_.options.spoiler_free;
  const auto report = answer_at<HintReport>(session_, request, position);
  show_diagnosis(screen_, position, report);
  screen_.line(
      report.repairs->empty()
          ? "Type undo, or edit N FEEDBACK to correct a turn."
          : "Type undo, edit N FEEDBACK to correct a turn, or repair N for a listed repair.");
}

void Adviser::rate(const Position& position, std::span<const std::string> guesses) {
  if (guesses.empty()) throw Error("Name a word, as in: rate WORD");
  if (position.nothing_fits()) throw Error("Nothing fits, so correct a turn first.");
  if (position.won() || position.guesses_left().value_or(1) <= 0) {
    throw Error("This game is over. Type review to have its guesses graded.");
  }
  Request request = step(session_, "rate");
  for (const std::string& guess : guesses) {
    std::ignore = position.game().score(guess, guess);  // its error names no flag
    request.options.rated.push_back(guess);
  }
  for (const RatingRow& rating : answer_at<RateReport>(session_, request, position).ratings) {
    screen_.paragraph(fmt::format("Skill {}. {}", rating.skill, rating.verdict));
  }
}

void Adviser::review(const Position& position, std::span<const std::string> secrets) {
  if (position.turns().empty()) throw Error("There is no turn to review yet.");
  if (position.nothing_fits()) throw Error("Nothing fits, so correct a turn first.");
  Request request = step(session_, "review");
  request.options.secrets.assign(secrets.begin(), secrets.end());
  request.options.spoiler_free =
      session_.options.spoiler_free && !position.won() && position.guesses_left().value_or(1) > 0;
  show_answer<ReviewReport>(screen_, session_, request, position);
}

void Adviser::explain(const Position& position, const std::string& word) {
  Request request = step(session_, "filter");
  request.options.why = word;
  show_answer<FilterReport>(screen_, session_, request, position);
}

void Adviser::list(const Position& position) {
  constexpr std::size_t most = 120;
  const int per_line = 80 / (position.game().length() + 1);
  for (int board = 0; board < position.game().boards(); ++board) {
    if (!in_play(position, board)) continue;
    if (position.game().boards() > 1) screen_.line(fmt::format("Board {}:", board + 1));
    int listed = 0;
    for_each_candidate(position, board, {.limit = most}, [&](const Candidate& each) {
      if (listed > 0) screen_.print(listed % per_line == 0 ? "\n" : " ");
      screen_.print(each.secret);
      ++listed;
    });
    const std::size_t remaining = position.remaining(board);
    screen_.line(remaining > most ? fmt::format("\nand {} more", remaining - most) : "");
  }
}

}  // namespace deduce::cli
