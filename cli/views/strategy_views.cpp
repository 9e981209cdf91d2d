#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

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

std::string proof_status(const Json& solution) {
  if (solution["proven"] == true) return "Proven optimal.";
  return fmt::format("Not proven{}. Lower bound: no total is below {}.",
                     solution["cancelled"] == true ? " (stopped early)" : "",
                     solution["lower_bound"].dump());
}

}  // namespace

void show_solve(Writer& out, const Request& /*request*/, Report& report) {
  const Json& solution = report.fields;
  if (solution["ranking"].empty()) {
    return out.line(solution["proven"] == true
                        ? "No strategy exists within the guess limit. That is proven."
                        : "No strategy was found. " + proof_status(solution));
  }
  out.print(Style::bold, text_of(solution["guess"]));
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
  out.line(fmt::format(": total {} over {}, average {:.4f}, worst {}", solution["total"].dump(),
                       counted(solution["remaining"], "secret", "secrets"),
                       solution["average"].get<double>(), solution["worst"].dump()));
  out.paragraph(proof_status(solution));
  show_histogram(out, solution["distribution"]);
  if (solution["ranking"].size() == 1) return;
  out.line();
  int rank = 0;
  for (const Json& ranked : solution["ranking"]) {
    out.line(
        fmt::format("{:>3}. {}  {}", ++rank, text_of(ranked["guess"]), ranked["total"].dump()));
  }
}

void show_simulate(Writer& out, const Request& /*request*/, Report& report) {
  const Json& played = report.fields;
  out.print(Style::bold, counted(played["games"], "game", "games"));
  if (played["games"] > 0) {
    out.print(fmt::format(": total {}, average {:.4f}, worst {}, lost {}", played["total"].dump(),
                          played["average"].get<double>(), played["worst"].dump(),
                          played["lost"].dump()));
  }
  out.line(played["cancelled"] == true ? " (stopped early)" : "");
  show_histogram(out, played["distribution"]);

  std::vector<std::string> hardest;
  for (const Json& game : played["hardest"]) {
    if (!game["secret"].is_null())
      hardest.push_back(text_of(game["secret"]) + " (" + game["guesses"].dump() + ")");
  }
  if (!hardest.empty()) out.paragraph(fmt::format("\nHardest: {}", fmt::join(hardest, ", ")));
  const auto unknown = played["unknown"].get<std::vector<std::string>>();
  if (unknown.empty()) return;
  const auto shown = std::span(unknown).first(std::min<std::size_t>(unknown.size(), 20));
  out.paragraph(fmt::format("Not among the secrets that fit, so not played ({}): {}{}",
                            unknown.size(), fmt::join(shown, ", "),
                            shown.size() < unknown.size() ? ", ..." : ""));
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
