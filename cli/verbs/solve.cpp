#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "cli/system/files.hpp"
#include "cli/system/progress.hpp"
#include "cli/verbs/inputs.hpp"
#include "cli/verbs/outputs.hpp"
#include "cli/verbs/verbs.hpp"

namespace deduce::cli {
namespace {

std::optional<OutputFile> open_tree_file(const Options& options) {
  if (!options.tree_file) return std::nullopt;
  if (*options.tree_file == "-") {
    throw Error("--tree needs a file. For standard output, give /dev/stdout.");
  }
  if (options.adversarial) {
    throw Error("--adversarial finds one line of play, not a strategy. Leave --tree out.");
  }
  std::vector<std::filesystem::path> inputs = options.solve.merge;
  inputs.push_back(options.solve.checkpoint);
  for (const auto& list : {options.answers_file, options.guesses_file, options.dictionary_file}) {
    if (list) inputs.emplace_back(*list);
  }
  for (const std::filesystem::path& input : inputs) {
    std::error_code absent;
    if (input == *options.tree_file || equivalent(input, *options.tree_file, absent)) {
      throw Error(
          fmt::format("--tree would overwrite \"{}\", which this solve reads. Name another "
                      "file.",
                      input.string()));
    }
  }
  return OutputFile(*options.tree_file, "--tree");
}

Solution search(const Options& options, const Position& position) {
  SolveOptions settings = options.solve;
  if (options.adversarial) settings.objective = Objective::adversarial;
  settings.first = options.first;
  settings.top = options.top.value_or(settings.top);
  settings.threads = options.threads;
  ProgressLine progress;
  settings.progress = progress.callback();
  return solve(position, settings);
}

std::string proof_status(const Solution& solution) {
  if (solution.proven) return "Proven optimal.";
  return fmt::format("Not proven{}. Lower bound: no total is below {}.",
                     solution.cancelled ? " (stopped early)" : "", solution.lower_bound);
}

void show_solution(Writer& out, const Game& game, const Solution& solution) {
  if (solution.ranking.empty()) {
    out.line(solution.proven ? "No strategy exists within the guess limit. That is proven."
                             : "No strategy was found. " + proof_status(solution));
    return;
  }
  const RankedGuess& best = solution.ranking.front();
  out.print(Style::bold, best.guess);
  if (!solution.line.empty()) {
    out.line(" starts a win in " + counted(solution.line.size(), "guess.", "guesses."));
  } else {
    out.line(fmt::format(": total {} over {}, average {:.4f}, worst {}", best.total,
                         counted(solution.secrets, "secret", "secrets"),
                         static_cast<double>(best.total) / static_cast<double>(solution.secrets),
                         solution.distribution.size()));
  }
  out.line(proof_status(solution));
  for (const Turn& turn : solution.line) {
    out.print("  ");
    show_turn(out, game, turn);
    out.line();
  }
  if (solution.line.empty()) show_histogram(out, solution.distribution);
  if (solution.ranking.size() == 1) return;
  out.line();
  int rank = 0;
  for (const RankedGuess& ranked : solution.ranking) {
    out.line(fmt::format("{:>3}. {}  {}", ++rank, ranked.guess, ranked.total));
  }
}

}  // namespace

Exit run_solve(const Options& options) {
  const Position position = load_position(options);
  const std::optional<OutputFile> tree_file = open_tree_file(options);
  const bool stuck = position.game().boards() == 1 && frontend::nothing_fits(position);
  if (stuck) {
    Solution none;
    none.proven = true;
    return report_nothing_fits(options, position, frontend::solve_report(none));
  }
  const Solution solution = search(options, position);
  std::ranges::for_each(solution.notes, note);

  if (tree_file && solution.strategy) {
    try {
      const StrategyFormat format = strategy_format(*options.tree_file);
      tree_file->replace(write_strategy(*solution.strategy, position, format));
    } catch (const Error&) {
      show_solution(standard_error(), position.game(), solution);  // it may have taken hours
      throw;
    }
  } else if (tree_file) {
    note("There is no strategy to save, so --tree was not written.");
  }
  if (options.json) {
    print_json(frontend::solve_report(solution));
  } else {
    show_solution(standard_output(), position.game(), solution);
  }
  if (solution.cancelled) return Exit::interrupted;
  // A shard has done its job even if the strategy lies in another.
  return solution.ranking.empty() && options.solve.shards == 1 ? Exit::negative : Exit::done;
}

}  // namespace deduce::cli
