#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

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
      if (!each.offensive) likeliest.push_back(each.secret + " " + percent(each.probability));
    });
    if (remaining > likeliest.size()) likeliest.emplace_back("...");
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

/// An estimate gets one decimal, since more would promise too much.
std::string guesses_text(double guesses, const Json& row) {
  return row["estimate"] == true ? fmt::format("~{:.1f}", guesses) : fmt::format("{:.3f}", guesses);
}

/// Rounded up, so that a gap that is open never shows as closed.
std::string gap_text(double gap) {
  return fmt::format("{:.3f}", std::max(0.0, std::ceil(gap * 1000 - 1e-6)) / 1000);
}

bool is_risky(const Json& rows) {
  return std::ranges::any_of(
      rows, [](const Json& row) { return row["risk"] > 0 && row.value("risk_known", true); });
}

std::string risk_cell(const Json& row) {
  const bool known = !row["risk"].is_null() && row.value("risk_known", true);
  return fmt::format("  {:>12}", known ? percent(row["risk"]) : "unknown");
}

void show_cost_footnotes(Writer& out, const Json& fields, const Json& rows) {
  if (is_risky(rows)) {
    out.paragraph(fmt::format("\nA lost game counts as its guesses plus {}.", loss_penalty));
  }
  const auto conditions = fields["conditions"].get<std::vector<std::string>>();
  if (!conditions.empty() && rows[0]["estimate"] == false) {
    out.print(Style::dim, fmt::format("\nSearched {}.\n", fmt::join(conditions, ", ")));
  }
  if (fields["cancelled"] == true) out.line("\nStopped early.");
}

std::string best_cost_text(const Json& fields) {
  const double best = fields["best_cost"];
  const double least = fields["lower_bound"];
  const Json& ratings = fields["ratings"];
  if (best - least < 1e-9) return fmt::format("The best guess costs {:.3f} (proven).", best);
  if (std::ranges::all_of(ratings, [](const Json& row) { return row["estimate"] == true; })) {
    return fmt::format("The best guess costs about {:.1f} (an estimate).", best);
  }
  return fmt::format("The suggested guess costs {:.3f}, and no guess saves more than {} on that.",
                     best, gap_text(best - least));
}

/// How far the first suggestion may be from the best.
std::string standing_text(const Json& hint) {
  const Json& first = hint["suggestions"][0];
  const double cost = first["cost"];
  std::string text;
  if (first["proven"] == false && first["estimate"] == false) {
    const double own = first["own_lower_bound"];
    const double any = hint["lower_bound"];
    text = fmt::format("{} is the best that was found. ", text_of(first["guess"]));
    text += 2 * (cost - own) > cost - any ? "No play"
            : own >= cost
                ? "Its cost is exact, and no other guess"
                : fmt::format("Better play after it saves at most {} guesses, and no other guess",
                              gap_text(cost - own));
    text += fmt::format(" saves more than {}. ", gap_text(cost - any));
  }
  if (const Json& rarer = hint["rarer"]; !rarer.is_null()) {
    text +=
        fmt::format("The rare word {} would save {}{:.2f} guesses. ", text_of(rarer["guess"]),
                    first["proven"] == true ? "" : "about ", cost - rarer["cost"].get<double>());
  }
  return text + (first["reason"].is_null() ? "" : text_of(first["reason"]));
}

}  // namespace

void show_suggestions(Writer& out, const Json& hint) {
  const Json& suggestions = hint["suggestions"];
  if (suggestions.empty()) return;
  const std::size_t width = guess_column(suggestions);
  const bool risky = is_risky(suggestions);
  const std::string_view heading = risky ? "   cost" : "expected guesses";
  out.line();
  out.print(Style::dim, fmt::format("{:{}}  {}  wins now{}", "guess", width, heading,
                                    risky ? "  risk of loss" : ""));
  out.line();
  for (const Json& row : suggestions) {
    const double cost = row["cost"];
    out.print(Style::bold, fmt::format("{:{}}", text_of(row["guess"]), width));
    out.print(fmt::format("  {:>{}}  {:>8}{}  ", guesses_text(cost, row), heading.size(),
                          row["probability"] > 0 ? percent(row["probability"]) : "-",
                          risky ? risk_cell(row) : ""));
    out.line(row["proven"] == true ? "proven" : row["estimate"] == true ? "estimate" : "at most");
  }
  if (const std::string text = standing_text(hint); !text.empty()) {
    out.paragraph("\n" + text.substr(0, text.find_last_not_of(' ') + 1));
  }
  show_cost_footnotes(out, hint, suggestions);
}

void show_rate(Writer& out, const Request& /*request*/, Report& report) {
  const Json& ratings = report.fields["ratings"];
  const std::size_t width = guess_column(ratings);
  const bool risky = is_risky(ratings);
  out.print(Style::bold, counted(report.fields["remaining"], "secret fits.", "secrets fit."));
  out.line(" " + best_cost_text(report.fields) + "\n");
  out.print(Style::dim, fmt::format("{:{}}    cost  regret  parts  largest   bits{}", "guess",
                                    width, risky ? "  risk of loss" : ""));
  out.line();
  for (const Json& row : ratings) {
    out.print(Style::bold, fmt::format("{:{}}", text_of(row["guess"]), width));
    out.print(fmt::format("  {:>6}  {:>6}  {:>5}  {:>7}  {:5.2f}{}  ",
                          guesses_text(row["cost"], row), guesses_text(row["regret"], row),
                          row["parts"].dump(), row["largest_part"].dump(),
                          row["entropy"].get<double>(), risky ? risk_cell(row) : ""));
    out.print(row["proven"] == true ? "proven" : row["estimate"] == true ? "estimate" : "at most");
    out.line(row["legal"] == true      ? ""
             : row["unlisted"] == true ? ", not in the lexicon"
                                       : ", not legal");
  }
  show_cost_footnotes(out, report.fields, ratings);
}

void show_hint(Writer& out, const Request& request, Report& report) {
  if (report.position->won()) return out.line("The game is won.");
  show_candidates(out, *report.position, request.options.spoiler_free);
  show_suggestions(out, report.fields);
}

void show_nudge(Writer& out, const Request& /*request*/, Report& report) {
  if (report.position->won()) return out.line("The game is won.");
  for (const Json& sentence : report.fields["nudges"]) out.paragraph(text_of(sentence));
}

}  // namespace deduce::cli
