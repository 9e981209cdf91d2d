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
std::string conditions_text(const Solution& solution) {
  return fmt::format("{}{}", solution.conditions.empty() ? "" : " ",
                     fmt::join(solution.conditions, ", "));
}

std::string opening_text(const RankedGuess& ranked) {
  std::string text;
  for (const std::string& guess : ranked.opening) text += (text.empty() ? "" : ", ") + shown(guess);
  return text;
}

constexpr std::size_t most_named = 20;

std::string games_text(const std::vector<PlayedGame>& games) {
  std::vector<std::string> named;
  for (const PlayedGame& game : games) {
    if (game.secret.empty() || named.size() > most_named) continue;
    named.push_back(named.size() == most_named ? "..."
                                               : fmt::format("{} ({})", game.secret, game.guesses));
  }
  return fmt::format("{}", fmt::join(named, ", "));
}

void show_unlisted(Writer& out, const std::vector<PlayedGame>& games) {
  if (games.empty()) return;
  double total = 0;
  for (const PlayedGame& game : games) total += game.guesses;
  out.paragraph(fmt::format(
      "\nNot in the list, and so counted apart: {}, average {:.2f}. Each counts as guessed once "
      "nothing else fits. {}",
      counted(games.size(), "game"), total / static_cast<double>(games.size()), games_text(games)));
}

std::string proof_status(const SolveReport& solution) {
  if (solution.proven) return "Proven optimal" + conditions_text(solution) + ".";
  // Rounded down, so that it is still a bound.
  const double least = std::floor(solution.cost_lower_bound * 1e4) / 1e4;
  const int fewest = solution.worst_lower_bound;
  return fmt::format(
      "Not proven{}. Lower bound{}: no {}{}.", solution.cancelled ? " (stopped early)" : "",
      conditions_text(solution),
      solution.weighted ? fmt::format("cost is below {:.4f}", least)
                        : fmt::format("total is below {}", solution.lower_bound),
      fewest > 1 ? fmt::format(", and some secret takes {} guesses or more", fewest) : "");
}

std::string certain_loss_text(const Solution& solution) {
  std::string text = "It cannot always be won. No strategy exists within the guess limit" +
                     conditions_text(solution) + ". That is proven.";
  if (!solution.forcing.empty()) {
    text += fmt::format("\nHowever you play, one of these {} secrets is lost: {}.",
                        solution.forcing.size(), fmt::join(solution.forcing, ", "));
  }
  return text;
}

std::string solution_summary(const SolveReport& solution) {
  const std::string secrets = counted(solution.remaining, "secret");
  if (solution.weighted) {
    return fmt::format("cost {:.4f} over {} by weight, risk of loss {}, worst {}", *solution.cost,
                       secrets, percent(*solution.risk), *solution.worst);
  }
  return fmt::format("total {} over {}, average {:.4f}, worst {}", *solution.total, secrets,
                     *solution.average, *solution.worst);
}

void show_ranking(Writer& out, const SolveReport& solution, std::size_t most) {
  const auto figure = [&](double cost, std::int64_t total) {
    return solution.weighted ? fmt::format("{:.4f}", cost) : std::to_string(total);
  };
  out.line();
  int rank = 0;
  for (const RankedGuess& ranked : solution.ranking) {
    if (std::cmp_equal(rank, most)) return out.line("The table has the rest.");
    out.print(fmt::format("{:>3}. {}  {}", ++rank, opening_text(ranked),
                          figure(ranked.cost, ranked.total)));
    out.line(solution.proven ? ""
             : ranked.proven ? "  proven"
             : ranked.exact
                 ? "  exact, but another guess may come above it"
                 : "  at most; at least " + figure(ranked.cost_lower_bound, ranked.lower_bound));
  }
}

}  // namespace

void show(const Scene& scene, const SolveReport& solution) {
  Writer& out = scene.out;
  const Position& position = *scene.report.position;
  if (solution.ranking.empty()) {
    return out.paragraph(solution.proven ? certain_loss_text(solution)
                                         : "No strategy was found. " + proof_status(solution));
  }
  out.print(Style::bold, opening_text(solution.ranking.front()));
  if (solution.line) {
    out.line(" starts a win in " + counted(solution.line->size(), "guess.", "guesses."));
    out.paragraph(proof_status(solution));
    for (const Turn& turn : *solution.line) {
      out.print("  ");
      turn.guess.empty() ? out.print(shown("")) : show_turn(out, position.game(), turn);
      out.line();
    }
    return;
  }
  out.line(": " + solution_summary(solution));
  out.paragraph(proof_status(solution));
  if (solution.risk == 0 && position.guesses_left()) {
    const std::size_t others = position.remaining() - solution.remaining;
    const std::string most = counted(*solution.worst, "guess", "guesses");
    out.paragraph(
        others == 0
            ? fmt::format("It can always be won, in at most {}.", most)
            : fmt::format("It can always be won against {}, in at most {}. That leaves out {}.",
                          counted(solution.remaining, "secret"), most,
                          counted(others, "rarer word that fits", "rarer words that fit")));
  }
  show_histogram(out, solution.distribution);
  if (solution.ranking.size() > 1) {
    show_ranking(out, solution, scene.request.options.table_file ? most_named : SIZE_MAX);
  }
}

void show(const Scene& scene, const SimulateReport& played) {
  Writer& out = scene.out;
  out.print(Style::bold, counted(played.games, "game"));
  if (played.games > 0) {
    out.print(fmt::format(": total {}, average {:.4f}, worst {}, lost {}", played.total,
                          *played.average, played.worst, played.lost));
  }
  if (played.left_out > 0) {
    out.print(Style::bold, fmt::format(", and {} more that the hints cannot find",
                                       fmt::group_digits(played.left_out)));
  }
  out.line(played.cancelled ? " (stopped early)" : "");
  if (played.games > 0 && std::abs(*played.cost - *played.average) > 1e-6) {
    out.line(fmt::format("Cost {:.4f}, with the secrets' weights and {} for each loss.",
                         *played.cost, loss_penalty));
  }
  show_histogram(out, played.distribution);

  if (const std::string hardest = games_text(played.hardest); !hardest.empty()) {
    out.paragraph("\nHardest: " + hardest);
  }
  show_unlisted(out, played.unlisted);
  std::vector<std::string> unknown = played.unknown;
  const std::size_t unplayed = unknown.size() - played.unlisted.size();
  if (unplayed == 0) return;
  std::set<std::string> unlisted;
  for (const PlayedGame& game : played.unlisted) unlisted.insert(game.secret);
  std::erase_if(unknown, [&](const std::string& word) { return unlisted.contains(word); });
  const auto named = std::span(unknown).first(std::min(unknown.size(), most_named));
  out.paragraph(fmt::format("Not among the secrets that fit, so not played ({}): {}{}", unplayed,
                            fmt::join(named, ", "), named.size() < unknown.size() ? ", ..." : ""));
}

void show(const Scene& scene, const VerifyReport& verdict) {
  Writer& out = scene.out;
  if (!verdict.valid) {
    out.line("Not valid:");
    for (const std::string& problem : verdict.problems) out.line("  " + problem);
    return;
  }
  out.line(fmt::format("Valid: total {} over {}, worst {}", verdict.total,
                       counted(verdict.secrets, "secret"), verdict.worst));
  if (!verdict.weighted) return;
  out.line(fmt::format("By weight: cost {:.4f}, risk of loss {}", *verdict.cost,
                       percent(*verdict.risk)));
}

}  // namespace deduce::cli
