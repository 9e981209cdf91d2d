#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "cli/views/views.hpp"
#include "service/verbs/verbs.hpp"

namespace deduce::cli {
namespace {

/// How many secrets fit and the likeliest, for each board, and whether the guesses are used up.
void show_candidates(Writer& out, const Position& position, bool spoiler_free) {
  const std::size_t most = position.game().length() <= 5 && position.game().boards() == 1 ? 4 : 3;
  for (int board = 0; board < position.game().boards(); ++board) {
    if (position.solved(board) || position.hidden(board)) continue;
    const std::size_t remaining = position.remaining(board);
    std::vector<std::string> likeliest;
    for_each_candidate(position, board, {.limit = most}, [&](const Candidate& each) {
      if (!each.offensive) likeliest.push_back(each.secret + " " + percent(each.probability));
    });
    if (remaining > likeliest.size()) likeliest.emplace_back("...");
    if (position.game().boards() > 1) out.print(fmt::format("Board {}: ", board + 1));
    out.print(Style::bold, counted(remaining, "secret fits", "secrets fit"));
    out.line(spoiler_free ? "" : fmt::format(": {}", fmt::join(likeliest, ", ")));
  }
  if (position.guesses_left().value_or(1) <= 0) out.line("No guesses are left.");
}

std::size_t guess_column(const auto& rows) {
  std::size_t width = 5;
  for (const auto& row : rows) width = std::max(width, width_of(shown(row.guess)));
  return width;
}

/// An estimate gets two decimals, since more would promise too much.
std::string guesses_text(double guesses, bool estimate) {
  return estimate ? fmt::format("~{:.2f}", guesses) : fmt::format("{:.3f}", guesses);
}

/// Rounded up, so that a gap that is open never shows as closed.
std::string gap_text(double gap) {
  return fmt::format("{:.3f}", std::max(0.0, std::ceil(gap * 1000 - 1e-6)) / 1000);
}

std::string standing_of(const auto& row) {
  if (row.error) return fmt::format("estimate, ±{:.2f}", std::ceil(*row.error * 100) / 100);
  return row.proven ? "proven" : row.estimate ? "estimate" : "at most";
}

std::optional<double> risk_of(const Suggestion& row) { return unless(!row.risk_known, row.risk); }
std::optional<double> risk_of(const RatingRow& row) { return row.risk; }

bool is_risky(const auto& rows) {
  return std::ranges::any_of(rows, [](const auto& row) { return risk_of(row) > 0; });
}

std::string risk_cell(std::optional<double> risk) {
  return fmt::format("  {:>12}", risk ? percent(*risk) : "unknown");
}

void show_cost_footnotes(Writer& out, const auto& rows, const Remarks& conditions, bool cancelled) {
  if (is_risky(rows)) {
    out.paragraph(fmt::format("\nA lost game counts as its guesses plus {}.", loss_penalty));
  }
  if (!conditions.empty() && !rows[0].estimate) {
    out.print(Style::dim, fmt::format("\nSearched {}.\n", fmt::join(conditions, ", ")));
  }
  if (cancelled) out.line("\nStopped early.");
}

std::string best_cost_text(const RateReport& rated) {
  const double best = *rated.best_cost;
  const double least = *rated.lower_bound;
  if (best - least < 1e-9) return fmt::format("The best guess costs {:.3f} (proven).", best);
  if (std::ranges::all_of(rated.ratings, &Rating::estimate)) {
    return fmt::format("The best guess costs about {:.2f} (an estimate).", best);
  }
  return fmt::format("The suggested guess costs {:.3f}, and no guess saves more than {} on that.",
                     best, gap_text(best - least));
}

/// How far the first suggestion may be from the best, if no guess costs less than `any`.
std::string standing_text(const Suggestion& first, double any) {
  const double cost = first.cost;
  std::string text;
  if (!first.proven && !first.estimate) {
    const double own = first.own_lower_bound;
    text = fmt::format("{} is the best that was found. ", shown(first.guess));
    text += 2 * (cost - own) > cost - any ? "No play"
            : own >= cost
                ? "Its cost is exact, and no other guess"
                : fmt::format("Better play after it saves at most {} guesses, and no other guess",
                              gap_text(cost - own));
    text += fmt::format(" saves more than {}. ", gap_text(cost - any));
  }
  if (first.rarer && first.rarer->notable) {
    text += fmt::format("The rare word {} would save {}{:.2f} guesses. ", shown(first.rarer->guess),
                        first.proven ? "" : "about ", cost - first.rarer->cost);
  }
  return text + first.reason;
}

}  // namespace

void show_suggestions(Writer& out, const HintReport& hint, bool cancelled) {
  const std::vector<Suggestion>& suggestions = hint.suggestions;
  if (suggestions.empty()) return;
  const std::size_t width = guess_column(suggestions);
  const bool risky = is_risky(suggestions);
  const std::string_view heading = risky ? "   cost" : "expected guesses";
  out.line();
  out.print(Style::dim, fmt::format("{:{}}  {}  wins now{}", "guess", width, heading,
                                    risky ? "  risk of loss" : ""));
  out.line();
  for (const Suggestion& row : suggestions) {
    out.print(Style::bold, fmt::format("{:{}}", shown(row.guess), width));
    out.line(fmt::format("  {:>{}}  {:>8}{}  {}", guesses_text(row.cost, row.estimate),
                         heading.size(), row.probability > 0 ? percent(row.probability) : "-",
                         risky ? risk_cell(risk_of(row)) : "", standing_of(row)));
  }
  if (const std::string text = standing_text(suggestions[0], *hint.lower_bound); !text.empty()) {
    out.paragraph("\n" + text.substr(0, text.find_last_not_of(' ') + 1));
  }
  show_cost_footnotes(out, suggestions, hint.conditions, cancelled);
}

void show(const Scene& scene, const RateReport& rated) {
  Writer& out = scene.out;
  const std::size_t width = guess_column(rated.ratings);
  const bool risky = is_risky(rated.ratings);
  out.print(Style::bold, counted(rated.remaining, "secret fits.", "secrets fit."));
  out.line(" " + best_cost_text(rated) + "\n");
  out.print(Style::dim, fmt::format("{:{}}    cost  regret  parts  largest   bits{}", "guess",
                                    width, risky ? "  risk of loss" : ""));
  out.line();
  for (const RatingRow& row : rated.ratings) {
    out.print(Style::bold, fmt::format("{:{}}", row.guess, width));
    out.print(fmt::format("  {:>6}  {:>6}  {:>5}  {:>7}  {:5.2f}{}  {}",
                          guesses_text(row.cost, row.estimate),
                          guesses_text(row.regret, row.estimate), row.parts, row.largest_part,
                          row.entropy, risky ? risk_cell(row.risk) : "", standing_of(row)));
    out.line(row.legal ? "" : row.unlisted ? ", not in the lexicon" : ", not legal");
  }
  show_cost_footnotes(out, rated.ratings, rated.conditions, scene.report.cancelled == true);
}

void show(const Scene& scene, const HintReport& hint) {
  if (scene.report.position->won()) return scene.out.line("The game is won.");
  show_candidates(scene.out, *scene.report.position, scene.request.options.spoiler_free);
  show_suggestions(scene.out, hint, scene.report.cancelled == true);
}

void show(const Scene& scene, const NudgeReport& nudge) {
  if (scene.report.position->won()) return scene.out.line("The game is won.");
  for (const std::string& sentence : nudge.sentences) scene.out.paragraph(sentence);
}

}  // namespace deduce::cli
