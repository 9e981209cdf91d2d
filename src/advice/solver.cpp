#include "advice/solver.hpp"

#include "referee/host.hpp"

namespace deduce::advice {
namespace {

using search::Ranked;
using search::Ranking;

// In a large position, a narrow search first finds a few good guesses to start from.
constexpr search::Cost min_scouted_size = 1500;
constexpr std::size_t scouted_guesses = 6;
constexpr int scout_width = 1;

std::size_t cache_bytes(const SolveOptions& options) {
  return std::min(options.memory_mb, SIZE_MAX >> 20U) << 20U;
}

}  // namespace

Solver::Solver(const State& state, const Problem& problem, const SolveOptions& options,
               std::optional<search::Guess> first)
    : state_(state),
      problem_(problem),
      options_(options),
      first_(first),
      journal_(state, options),
      effort_(search::Effort::no_budget, [this] { return report(); }),
      search_(problem.space(), options.width, cache_bytes(options), effort_),
      scout_(problem.space(), scout_width, cache_bytes(options) / 8, effort_) {}

bool Solver::report() {
  if (!options_.progress || !pace_.due()) return true;
  Progress progress{.best = {}, .nodes = effort_.nodes()};
  std::optional<Ranked> best = scouted_;
  if (running_ != nullptr) {
    progress.done = running_->share_done();
    const std::vector<Ranked> found = running_->best();
    if (!found.empty() && (!best || found[0].cost <= best->cost)) best = found[0];
  }
  if (best) progress.best = spell(*best);
  return options_.progress(progress);
}

Solution Solver::lowest_total(int guesses_left) {
  const search::Node root = problem_.root(guesses_left);
  Ranking::Request request{.top = static_cast<std::size_t>(options_.top),
                           .only = first_,
                           .shard = static_cast<std::size_t>(options_.shard - 1),
                           .shards = static_cast<std::size_t>(options_.shards),
                           .known_only = !options_.merge.empty()};
  journal_.attach(problem_, root, search_, request);

  Solution solution;
  std::optional<Ranking> ranking;
  scouted_.reset();
  try {
    if (!first_ && options_.width == 0 && !request.known_only && root.size() >= min_scouted_size) {
      Ranking scouting(scout_, root, {.top = scouted_guesses});
      scouting.run();
      for (const Ranked& ranked : scouting.best()) request.try_first.push_back(ranked.guess);
      if (!request.try_first.empty()) scouted_ = scouting.best().front();
    }
    running_ = &ranking.emplace(search_, root, request);
    ranking->run();
  } catch (const search::Stopped&) {
    solution.cancelled = true;
  }
  running_ = nullptr;

  const std::vector<Ranked> best = ranking ? ranking->best() : std::vector<Ranked>{};
  const bool complete = ranking && ranking->complete();
  solution.proven = complete && options_.width == 0;
  if (!complete && request.known_only) solution.notes.push_back(journal_.describe_gaps());
  if (solution.cancelled || !best.empty()) effort_.finish_regardless();
  if (solution.cancelled && (best.empty() || (scouted_ && scouted_->cost < best[0].cost))) {
    fill_quickly(solution, root);
  } else {
    fill(solution, best, search_, root);
  }

  // A narrow search bounds only the strategies that it would try.
  const search::Cost floor =
      ranking && options_.width == 0
          ? ranking->lower_bound()
          : search::size_floor(root.size(), problem_.space().branching(), search::unlimited);
  solution.lower_bound = floor < search::impossible ? floor : 0;
  solution.nodes = effort_.nodes();
  return solution;
}

Solution Solver::lowest_worst_case(int guesses_left) {
  const int most =
      static_cast<int>(std::min<search::Cost>(guesses_left, problem_.root(1).size() + 1));
  bool fewer_ruled_out = true;
  for (int left = 1;; ++left) {
    Solution solution = lowest_total(left);
    fewer_ruled_out = solution.proven = solution.proven && fewer_ruled_out;
    if (solution.cancelled && !solution.strategy) {
      fill_quickly(solution, problem_.root(guesses_left));
    }
    const bool nothing_more_known =
        !options_.merge.empty() && !solution.proven && !journal_.goes_beyond(left);
    if (solution.strategy || solution.cancelled || nothing_more_known || left >= most) {
      if (!solution.proven) solution.lower_bound = 0;
      return solution;
    }
  }
}

Solution Solver::shortest_win(int guesses_left) {
  search::Duel duel(
      problem_.space(),
      [&](Feedback feedback) { return host_preference(state_.rules(), feedback); },
      cache_bytes(options_), effort_);
  Solution solution;
  std::vector<search::TableTurn> line;
  try {
    for (int left = 1; left <= guesses_left && line.empty(); ++left) {
      solution.lower_bound = left;
      const search::Node root = problem_.root(left);
      line = first_ ? duel.win_with(root, *first_, problem_.space().branching()) : duel.win(root);
    }
  } catch (const search::Stopped&) {
    solution.cancelled = true;
  }
  for (const search::TableTurn& turn : line) {
    solution.line.insert(solution.line.begin(), {games::spell(problem_.code(turn.guess)),
                                                 state_.rules().spell(turn.feedback)});
  }
  if (!line.empty()) solution.ranking.push_back({solution.line[0].guess, std::ssize(line)});
  solution.proven = !solution.cancelled;
  solution.nodes = effort_.nodes();
  return solution;
}

RankedGuess Solver::spell(const Ranked& ranked) const {
  return {games::spell(problem_.code(ranked.guess)), ranked.cost};
}

/// Also counts its wins in the solution's distribution.
Strategy Solver::spell(const search::TableStrategy& found, std::size_t depth,
                       Solution& solution) const {
  Strategy strategy{.feedback = depth == 0 ? "" : state_.rules().spell(found.feedback),
                    .guess = games::spell(problem_.code(found.guess)),
                    .remaining = found.secrets,
                    .next = {}};
  solution.distribution.resize(std::max(solution.distribution.size(), depth + 1));
  solution.distribution[depth] += found.secrets;
  for (const search::TableStrategy& next : found.next) {
    solution.distribution[depth] -= next.secrets;
    strategy.next.push_back(spell(next, depth + 1, solution));
  }
  return strategy;
}

void Solver::fill(Solution& solution, const std::vector<Ranked>& best, search::Search& search,
                  const search::Node& root) const {
  if (best.empty()) return;
  for (const Ranked& ranked : best) solution.ranking.push_back(spell(ranked));
  solution.strategy = spell(search.strategy(root, best[0].guess), 0, solution);
}

/// With what the narrow search finds: something to show for a search that was cut short.
void Solver::fill_quickly(Solution& solution, const search::Node& root) {
  Ranking quick(scout_, root, {.only = scouted_ ? scouted_->guess : first_});
  quick.run();
  fill(solution, quick.best(), scout_, root);
}

}  // namespace deduce::advice
