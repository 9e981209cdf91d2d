#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "cli/views/views.hpp"

namespace deduce::cli {
namespace {

void show_histogram(Writer& out, const std::vector<std::size_t>& distribution) {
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

/// Such as " after 1111, with every secret equally likely".
std::string conditions_text(const Json& solution) {
  const auto conditions = solution["conditions"].get<std::vector<std::string>>();
  return fmt::format("{}{}", conditions.empty() ? "" : " ", fmt::join(conditions, ", "));
}

std::string opening_text(const Json& ranked) {
  std::string text;
  for (const Json& guess : ranked["opening"]) text += (text.empty() ? "" : ", ") + text_of(guess);
  return text;
}

constexpr std::size_t most_named = 20;

std::string games_text(const Json& games) {
  std::vector<std::string> named;
  for (const Json& game : games) {
    if (game["secret"].is_null() || named.size() > most_named) continue;
    named.push_back(named.size() == most_named
                        ? "..."
                        : text_of(game["secret"]) + " (" + game["guesses"].dump() + ")");
  }
  return fmt::format("{}", fmt::join(named, ", "));
}

void show_unlisted(Writer& out, const Json& games) {
  if (games.empty()) return;
  double total = 0;
  for (const Json& game : games) total += game["guesses"].get<double>();
  out.paragraph(fmt::format(
      "\nNot in the list, and so counted apart: {}, average {:.2f}. Each counts as guessed once "
      "nothing else fits. {}",
      counted(games.size(), "game", "games"), total / static_cast<double>(games.size()),
      games_text(games)));
}

std::string proof_status(const Json& solution) {
  if (solution["proven"] == true) return "Proven optimal" + conditions_text(solution) + ".";
  // Rounded down, so that it is still a bound.
  const double least = std::floor(solution["cost_lower_bound"].get<double>() * 1e4) / 1e4;
  const int fewest = solution["worst_lower_bound"];
  return fmt::format(
      "Not proven{}. Lower bound{}: no {}{}.",
      solution["cancelled"] == true ? " (stopped early)" : "", conditions_text(solution),
      solution["weighted"] == true ? fmt::format("cost is below {:.4f}", least)
                                   : "total is below " + solution["lower_bound"].dump(),
      fewest > 1 ? fmt::format(", and some secret takes {} guesses or more", fewest) : "");
}

std::string certain_loss_text(const Json& solution) {
  const auto forcing = solution["forcing"].get<std::vector<std::string>>();
  std::string text = "It cannot always be won. No strategy exists within the guess limit" +
                     conditions_text(solution) + ". That is proven.";
  if (!forcing.empty()) {
    text += fmt::format("\nHowever you play, one of these {} secrets is lost: {}.", forcing.size(),
                        fmt::join(forcing, ", "));
  }
  return text;
}

std::string solution_summary(const Json& solution) {
  const std::string secrets = counted(solution["remaining"], "secret", "secrets");
  if (solution["weighted"] == true) {
    return fmt::format("cost {:.4f} over {} by weight, risk of loss {}, worst {}",
                       solution["cost"].get<double>(), secrets, percent(solution["risk"]),
                       solution["worst"].dump());
  }
  return fmt::format("total {} over {}, average {:.4f}, worst {}", solution["total"].dump(),
                     secrets, solution["average"].get<double>(), solution["worst"].dump());
}

}  // namespace

void show_solve(Writer& out, const Request& /*request*/, Report& report) {
  const Json& solution = report.fields;
  if (solution["ranking"].empty()) {
    return out.paragraph(solution["proven"] == true
                             ? certain_loss_text(solution)
                             : "No strategy was found. " + proof_status(solution));
  }
  out.print(Style::bold, opening_text(solution));
  if (solution.contains("line")) {
    out.line(" starts a win in " + counted(solution["line"].size(), "guess.", "guesses."));
    out.paragraph(proof_status(solution));
    for (const Json& turn : solution["line"]) {
      out.print("  ");
      if (turn["guess"].is_null()) {
        out.print(text_of(turn["guess"]));
      } else {
        show_turn(out, report.position->game(), turn_of(turn));
      }
      out.line();
    }
    return;
  }
  out.line(": " + solution_summary(solution));
  out.paragraph(proof_status(solution));
  if (solution["risk"] == 0 && report.position->guesses_left()) {
    const std::size_t covered = solution["remaining"];
    const std::size_t others = report.position->remaining() - covered;
    const std::string most = counted(solution["worst"], "guess", "guesses");
    out.paragraph(
        others == 0 ? fmt::format("It can always be won, in at most {}.", most)
                    : fmt::format("These {} can always be won, in at most {}. That leaves out {}.",
                                  counted(covered, "secret", "secrets"), most,
                                  counted(others, "rarer word that fits", "rarer words that fit")));
  }
  show_histogram(out, solution["distribution"]);
  if (solution["ranking"].size() == 1) return;
  out.line();
  int rank = 0;
  for (const Json& ranked : solution["ranking"]) {
    const auto figure = [&](const char* cost, const char* total) {
      return solution["weighted"] == true ? fmt::format("{:.4f}", ranked[cost].get<double>())
                                          : ranked[total].dump();
    };
    out.print(fmt::format("{:>3}. {}  {}", ++rank, opening_text(ranked), figure("cost", "total")));
    out.line(solution["proven"] == true ? ""
             : ranked["proven"] == true ? "  proven"
             : ranked["exact"] == true
                 ? "  exact, but another guess may come above it"
                 : "  at most; at least " + figure("cost_lower_bound", "lower_bound"));
  }
}

void show_simulate(Writer& out, const Request& /*request*/, Report& report) {
  const Json& played = report.fields;
  const std::size_t left_out = played["left_out"];
  out.print(Style::bold, counted(played["games"], "game", "games"));
  if (played["games"] > 0) {
    out.print(fmt::format(": total {}, average {:.4f}, worst {}, lost {}", played["total"].dump(),
                          played["average"].get<double>(), played["worst"].dump(),
                          played["lost"].dump()));
  }
  if (left_out > 0) {
    out.print(Style::bold,
              fmt::format(", and {} more that the hints cannot find", fmt::group_digits(left_out)));
  }
  out.line(played["cancelled"] == true ? " (stopped early)" : "");
  if (played["games"] > 0 &&
      std::abs(played["cost"].get<double>() - played["average"].get<double>()) > 1e-6) {
    out.line(fmt::format("Cost {:.4f}, with the secrets' weights and {} for each loss.",
                         played["cost"].get<double>(), loss_penalty));
  }
  show_histogram(out, played["distribution"]);

  if (const std::string hardest = games_text(played["hardest"]); !hardest.empty()) {
    out.paragraph("\nHardest: " + hardest);
  }
  show_unlisted(out, played["unlisted"]);
  auto unknown = played["unknown"].get<std::vector<std::string>>();
  const std::size_t unplayed = unknown.size() - played["unlisted"].size();
  if (unplayed == 0) return;
  std::set<std::string> unlisted;
  for (const Json& game : played["unlisted"]) {
    if (!game["secret"].is_null()) unlisted.insert(text_of(game["secret"]));
  }
  std::erase_if(unknown, [&](const std::string& word) { return unlisted.contains(word); });
  const auto shown = std::span(unknown).first(std::min(unknown.size(), most_named));
  out.paragraph(fmt::format("Not among the secrets that fit, so not played ({}): {}{}", unplayed,
                            fmt::join(shown, ", "), shown.size() < unknown.size() ? ", ..." : ""));
}

void show_verify(Writer& out, const Request& /*request*/, Report& report) {
  const Json& verdict = report.fields;
  if (verdict["valid"] == false) {
    out.line("Not valid:");
    for (const Json& problem : verdict["problems"]) out.line("  " + text_of(problem));
    return;
  }
  out.line(fmt::format("Valid: total {} over {}, worst {}", verdict["total"].dump(),
                       counted(verdict["secrets"], "secret", "secrets"), verdict["worst"].dump()));
  if (verdict["weighted"] == false) return;
  out.line(fmt::format("By weight: cost {:.4f}, risk of loss {}", verdict["cost"].get<double>(),
                       percent(verdict["risk"])));
}

}  // namespace deduce::cli
