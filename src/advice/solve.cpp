#include <fmt/format.h>

#include <deduce/error.hpp>
#include <deduce/solve.hpp>

#include "advice/solver.hpp"
#include "position/assumed_secrets.hpp"
#include "position/legality.hpp"
#include "search/parallel.hpp"

namespace deduce {
namespace {

void check(const State& state, const SolveOptions& options) {
  const auto require = [](bool holds, const char* message) {
    if (!holds) throw Error(message);
  };
  require(state.boards.size() == 1, "solve handles one board; use hint or simulate for several");
  require(!state.won(), "the game is already won; leave out the last turn");
  require(options.top >= 1, "--top must be 1 or more");
  require(options.width >= 0, "--width must be 1 or more");
  require(options.memory_mb >= 1, "--memory must be 1 MB or more");
  require(options.shard >= 1 && options.shard <= options.shards, "--shard I/N needs I from 1 to N");
  require(options.shards == 1 || !options.checkpoint.empty(),
          "a shard keeps its results in a file; add --checkpoint FILE");
  require(options.merge.empty() || options.checkpoint.empty(),
          "--merge only reads the shards' files; leave out --checkpoint and --shard");
  require(
      options.objective != Objective::adversarial ||
          (options.checkpoint.empty() && options.merge.empty() && options.width == 0 &&
           options.top == 1),
      "--adversarial finds one shortest win; leave out --top, --width, --checkpoint and --merge");
}

void check_size(std::size_t secrets, std::size_t guesses) {
  if (std::uint64_t{secrets} * guesses <= limits::solve_pairs) return;
  throw Error(
      fmt::format("{} candidates times {} guesses is past the limit of {} for solve; play a turn "
                  "first, or use hint",
                  secrets, guesses, limits::solve_pairs));
}

}  // namespace

Solution solve(const Position& position, const SolveOptions& options) {
  const State& state = Internals::of(position);
  check(state, options);
  std::vector<Code> first;
  if (!options.first.empty()) first.push_back(advice::read_legal_guess(position, options.first));

  const bool adversarial = options.objective == Objective::adversarial;
  const Indices secrets = assumed_secrets(state);
  const int left = advice::depth_left(state);

  Solution solution;
  solution.proven = true;  // if there is nothing to search, that no strategy exists
  if (!secrets.empty() && left > 0) {
    const Indices guesses = playable_guesses(state);
    check_size(secrets.size(), guesses.size());
    search::with_threads(options.threads, [&] {
      const advice::Problem problem(state, secrets, guesses, first);
      advice::Solver solver(state, problem, options,
                            first.empty() ? std::nullopt : problem.find(first[0]));
      solution = adversarial                             ? solver.shortest_win(left)
                 : options.objective == Objective::worst ? solver.lowest_worst_case(left)
                                                         : solver.lowest_total(left);
    });
  }
  solution.secrets = secrets.size();
  if (secrets.size() < state.candidates().size()) {
    solution.notes.push_back(fmt::format("The secrets are the {} likely words of the {} that fit.",
                                         secrets.size(), state.candidates().size()));
  }
  if (options.shards > 1 && !solution.cancelled) {
    solution.notes.push_back(fmt::format("Shard {}/{} is done. Merge all {} for the proof.",
                                         options.shard, options.shards, options.shards));
  }
  return solution;
}

}  // namespace deduce
