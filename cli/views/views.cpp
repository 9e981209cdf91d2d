#include "cli/views/views.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <vector>

#include "cli/system/text.hpp"
#include "frontend/candidates.hpp"

namespace deduce::cli {
namespace {

std::string percent(double probability) {
  if (probability > 0 && probability < 0.001) return "<0.1%";
  if (probability > 0.999 && probability < 1) return ">99.9%";
  return fmt::format("{:.1f}%", 100 * probability);
}

std::string board_label(const Position& position, int board) {
  return position.game().boards() > 1 ? fmt::format("Board {}: ", board + 1) : "";
}

std::size_t guess_column(std::string_view guess) {
  return std::max<std::size_t>(letters_of(guess).size(), 5);
}

void show_repair(Writer& out, const Position& position, const Repair& repair, Spoilers spoilers) {
  const Turn played = position.turns().at(repair.turn);
  out.print(fmt::format("turn {}: {}:{} for {}, which leaves {}", repair.turn + 1, played.guess,
                        repair.feedback, played.feedback,
                        counted(repair.remaining, "secret", "secrets")));
  if (spoilers == Spoilers::shown) {
    out.print(fmt::format(" ({}{})", repair.likeliest, repair.remaining > 1 ? ", ..." : ""));
  }
  out.line();
}

}  // namespace

std::string counted(std::uint64_t count, std::string_view one, std::string_view many) {
  return fmt::format("{} {}", fmt::group_digits(count), count == 1 ? one : many);
}

void show_candidates(Writer& out, const Position& position) {
  const std::size_t most = position.game().length() <= 5 && position.game().boards() == 1 ? 4 : 3;
  for (int board = 0; board < position.game().boards(); ++board) {
    if (position.solved(board)) continue;
    const std::size_t remaining = position.remaining(board);
    std::vector<std::string> likeliest;
    frontend::for_each_candidate(position, board, {.limit = most}, [&](const Candidate& each) {
      likeliest.push_back(each.secret + " " + percent(each.probability));
    });
    if (remaining > most) likeliest.emplace_back("...");
    out.print(board_label(position, board));
    out.print(Style::bold, counted(remaining, "secret fits", "secrets fit"));
    out.line(fmt::format(": {}", fmt::join(likeliest, ", ")));
  }
  if (position.guesses_left().value_or(1) <= 0) out.line("No guesses are left.");
}

void show_suggestions(Writer& out, std::span<const Suggestion> suggestions) {
  if (suggestions.empty()) return;
  const std::size_t width = guess_column(suggestions.front().guess);
  const bool risky = std::ranges::any_of(suggestions, [](auto& each) { return each.risk > 0; });
  out.line();
  out.print(Style::dim, fmt::format("{:{}}  expected guesses  wins now{}", "guess", width,
                                    risky ? "  risk of loss" : ""));
  out.line();
  for (const Suggestion& suggestion : suggestions) {
    out.print(Style::bold, fmt::format("{:{}}", suggestion.guess, width));
    out.print(fmt::format("  {:16.3f}  {:>8}", suggestion.expected_guesses,
                          suggestion.probability > 0 ? percent(suggestion.probability) : "-"));
    if (risky) out.print(fmt::format("  {:>12}", percent(suggestion.risk)));
    out.line(suggestion.proven ? "  proven" : "");
  }
  if (!suggestions.front().reason.empty()) out.paragraph("\n" + suggestions.front().reason);
}

void show_diagnosis(Writer& out, const Position& position, Spoilers spoilers) {
  constexpr std::size_t most = 8;
  const auto [repairs, causes] = diagnose(position);
  out.print(Style::bold, "Nothing fits.");
  if (!repairs.empty()) out.print(fmt::format(" Turn {} is probably wrong.", repairs[0].turn + 1));
  out.line();
  for (const std::string& cause : causes) out.paragraph(cause);
  if (repairs.empty()) return;
  out.line("Repairs, likeliest first:");
  for (std::size_t index = 0; index < std::min(most, repairs.size()); ++index) {
    out.print(fmt::format("{:>3}. ", index + 1));
    show_repair(out, position, repairs[index], spoilers);
  }
  if (repairs.size() > most) {
    out.line(fmt::format("     and {} more, which --json lists", repairs.size() - most));
  }
}

void show_exclusion(Writer& out, const Position& position, std::string_view word) {
  for (int board = 0; board < position.game().boards(); ++board) {
    if (!frontend::in_play(position, board)) continue;
    const std::optional<Exclusion> exclusion = why_not(position, word, board);
    out.paragraph(board_label(position, board) +
                  (exclusion ? exclusion->reason : fmt::format("{} fits every turn.", word)));
  }
}

void show_histogram(Writer& out, std::span<const std::size_t> distribution) {
  constexpr std::size_t longest_bar = 40;
  if (distribution.empty()) return;
  const std::size_t largest = std::max<std::size_t>(std::ranges::max(distribution), 1);
  const std::size_t width = std::max<std::size_t>(std::to_string(largest).size(), 5);
  out.line();
  out.print(Style::dim, fmt::format("guesses  {:>{}}", "games", width));
  out.line();
  for (std::size_t index = 0; index < distribution.size(); ++index) {
    const std::size_t games = distribution[index];
    out.print(fmt::format("{:>7}  {:>{}}", index + 1, games, width));
    const std::size_t bar = (games * longest_bar + largest - 1) / largest;
    out.line(games > 0 ? fmt::format("  {:█>{}}", "", bar) : "");
  }
}

void show_review(Writer& out, const Game& game, const Review& review) {
  out.print(Style::dim, "  before      left  expected  skill  luck  turn");
  out.line();
  for (const GradedTurn& graded : review.turns) {
    out.print(fmt::format("{:>8}  {:>8}  {:>8.1f}  {:>5}  {:>4}  ", graded.before, graded.remaining,
                          graded.expected_remaining, graded.skill, graded.luck));
    show_turn(out, game, graded.turn);
    out.line(graded.best == graded.turn.guess ? "" : "  best: " + graded.best);
  }
  out.line();
  for (const GradedTurn& graded : review.turns) {
    if (!graded.ignored_clue.empty()) out.paragraph(graded.ignored_clue);
  }
  const std::string guesses = counted(review.turns.size(), "guess", "guesses");
  out.line((review.won ? "Won in " : "Not won after ") + guesses + ".");
  if (review.deduce_turns.empty()) return;
  out.line("Deduce would have played:");
  for (const Turn& turn : review.deduce_turns) {
    out.print("  ");
    show_turn(out, game, turn);
    out.line();
  }
}

}  // namespace deduce::cli
