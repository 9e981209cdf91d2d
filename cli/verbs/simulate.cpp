#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "cli/system/progress.hpp"
#include "cli/verbs/inputs.hpp"
#include "cli/verbs/outputs.hpp"
#include "cli/verbs/verbs.hpp"

namespace deduce::cli {
namespace {

Simulation play_games(const Options& options, const Position& position) {
  SimulateOptions settings = options.simulate;
  settings.first = options.first;
  settings.against = load_list(options.against_file, "--against");
  settings.seed = options.seed.value_or(settings.seed);
  settings.threads = options.threads;
  ProgressLine progress;
  settings.progress = progress.callback();
  return simulate(position, settings);
}

void show_simulation(Writer& out, const Simulation& simulation) {
  out.print(Style::bold, counted(simulation.games, "game", "games"));
  if (simulation.games > 0) {
    const double average =
        static_cast<double>(simulation.total) / static_cast<double>(simulation.games);
    out.print(fmt::format(": total {}, average {:.4f}, worst {}, lost {}", simulation.total,
                          average, simulation.distribution.size(), simulation.lost));
  }
  out.line(simulation.cancelled ? " (stopped early)" : "");
  show_histogram(out, simulation.distribution);

  std::vector<std::string> hardest;
  hardest.reserve(simulation.hardest.size());
  for (const PlayedGame& game : simulation.hardest) {
    hardest.push_back(fmt::format("{} ({})", game.secret, game.guesses));
  }
  if (!hardest.empty()) out.paragraph(fmt::format("\nHardest: {}", fmt::join(hardest, ", ")));
  if (simulation.unknown.empty()) return;
  const auto shown =
      std::span(simulation.unknown).first(std::min<std::size_t>(simulation.unknown.size(), 20));
  out.paragraph(fmt::format("Not among the secrets that fit, so not played ({}): {}{}",
                            simulation.unknown.size(), fmt::join(shown, ", "),
                            shown.size() < simulation.unknown.size() ? ", ..." : ""));
}

}  // namespace

Exit run_simulate(const Options& options) {
  const Position position = load_position(options);
  if (frontend::nothing_fits(position)) {
    return report_nothing_fits(options, position, frontend::simulate_report({}));
  }
  const Simulation simulation = play_games(options, position);
  if (options.json) {
    print_json(frontend::simulate_report(simulation));
  } else {
    show_simulation(standard_output(), simulation);
  }
  return simulation.cancelled ? Exit::interrupted : Exit::done;
}

}  // namespace deduce::cli
