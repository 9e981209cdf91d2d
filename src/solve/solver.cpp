#include "solve/solver.hpp"

#include "referee/host.hpp"
#include "search/adversary.hpp"

namespace deduce::solving {
namespace {

/// What a cancelled search may still spend on having any strategy to show.
constexpr search::Work parting_budget = 3'000'000'000;

}  // namespace

Solver::Solver(const State& state, const SolveOptions& options, const Problem::Layout& layout)
    : state_(state), options_(options), layout_(layout), journal_(state, options), effort_([this] {
        return report();
      }) {}

bool Solver::report() {
  if (options_.progress && pace_.due()) {
    Progress progress{.best = {}, .nodes = effort_.nodes()};
    if (running_ != nullptr) {
      progress.done = running_->share_done();
      for (const search::Ranked& best : running_->best(1)) {
        progress.best = {state_.spelling().spell(problem_->code(best.guess)),
                         layout_.weighted ? 0 : best.upper};
        progress.cost = mean(best.upper);
      }
    }
    cancelled_ |= !options_.progress(progress);
  }
  return !cancelled_ || !stoppable_;
}

double Solver::mean(search::Cost cost) const {
  const search::Space& space = problem_->space();
  return static_cast<double>(cost) /
         static_cast<double>(space.measure().weight(space.table().secrets()));
}

void Solver::lay_out(bool weighted) {
  layout_.weighted = weighted;
  problem_.emplace(state_, layout_, effort_);
  if (layout_.extra) first_ = problem_->find(*layout_.extra);
}

Solution Solver::run(int guesses_left) {
  lay_out(options_.weighted && !state_.equally_likely(state_.board(0)));
  if (options_.objective == Objective::adversarial) return shortest_win(guesses_left);
  Solution solution = options_.objective == Objective::worst ? lowest_worst_case(guesses_left)
                                                             : lowest_cost(guesses_left);
  if (options_.weighted && !layout_.weighted && !solution.strategy && !solution.cancelled) {
    // With equal weights, a loss is weighed only once no strategy avoids it.
    const bool unavoidable = solution.proven;
    lay_out(true);
    solution = lowest_cost(guesses_left);
    solution.proven &= unavoidable;
  }
  if (has_gaps_) solution.notes.push_back(journal_.describe_gaps());
  if (!solution.cancelled) journal_.finish();
  return solution;
}

Solution Solver::lowest_cost(int guesses_left) {
  const search::Node root = problem_->root(guesses_left, options_.width);
  search::Search search = problem_->search(effort_);
  search::Driver::Request request{.only = first_,
                                  .places = problem_->places(),
                                  .shard = static_cast<std::size_t>(options_.shard - 1),
                                  .shards = static_cast<std::size_t>(options_.shards),
                                  .known_only = !options_.merge.empty()};
  journal_.attach(*problem_, root, search, request);
  search::Driver driver(search, root, request);
  running_ = &driver;
  stoppable_ = true;
  const bool finished = driver.prove(options_.top);
  stoppable_ = false;

  Solution solution;
  solution.cancelled = !finished;
  solution.proven = driver.complete() && options_.width == 0;
  has_gaps_ |= request.known_only && !driver.complete();
  if (!finished && driver.best(1).empty()) driver.play_out(1, parting_budget);
  fill(solution, driver, options_.top);
  if (const search::Cost floor = driver.lower_bound(); floor < search::impossible) {
    solution.lower_bound = layout_.weighted ? 0 : floor;
    solution.cost_lower_bound = mean(floor);
  }
  solution.nodes = effort_.nodes();
  running_ = nullptr;
  return solution;
}

Solution Solver::lowest_worst_case(int guesses_left) {
  const int most = std::min(guesses_left, static_cast<int>(layout_.secrets.size()) + 1);
  bool fewer_ruled_out = true;
  for (int left = 1;; ++left) {
    Solution solution = lowest_cost(left);
    if (solution.cancelled && !solution.strategy && left < most) {
      solution = lowest_cost(guesses_left);  // it is still cancelled, and finds any strategy
      solution.cancelled = true;
      fewer_ruled_out = false;
    }
    fewer_ruled_out = solution.proven = solution.proven && fewer_ruled_out;
    const bool nothing_more_known =
        !options_.merge.empty() && !solution.proven && !journal_.goes_beyond(left);
    if (solution.strategy || solution.cancelled || nothing_more_known || left >= most) {
      if (!solution.proven) solution.cost_lower_bound = solution.lower_bound = 0;
      return solution;
    }
  }
}

Solution Solver::shortest_win(int guesses_left) {
  const search::Space& space = problem_->space();
  search::Duel duel(
      space, [&](Feedback feedback) { return host_preference(state_.rules(), feedback); },
      layout_.cache_bytes, effort_);
  Solution solution;
  std::vector<search::TableTurn> line;
  stoppable_ = true;
  try {
    for (int left = 1; left <= guesses_left && line.empty(); ++left) {
      solution.cost_lower_bound = solution.lower_bound = left;
      const search::Node root = problem_->root(left);
      line = first_ ? duel.win_with(root, *first_, space.branching()) : duel.win(root);
    }
  } catch (const search::Stopped&) {
    solution.cancelled = true;
  }
  for (const search::TableTurn& turn : line) {
    solution.line.insert(
        solution.line.begin(),
        {state_.spelling().spell(problem_->code(turn.guess)), state_.rules().spell(turn.feedback)});
  }
  if (!line.empty()) {
    solution.ranking.push_back({solution.line[0].guess, std::ssize(line)});
    solution.costs = {solution.cost = solution.cost_lower_bound};
  }
  solution.proven = !solution.cancelled;
  solution.nodes = effort_.nodes();
  return solution;
}

/// Also counts its wins in the solution's distribution.
Strategy Solver::spell(const search::TableStrategy& found, std::size_t depth,
                       Solution& solution) const {
  Strategy strategy{.feedback = depth == 0 ? "" : state_.rules().spell(found.feedback),
                    .guess = state_.spelling().spell(problem_->code(found.guess)),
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

void Solver::fill(Solution& solution, search::Driver& driver, std::size_t top) {
  for (const search::Ranked& ranked : driver.best(top)) {
    const bool is_best = solution.ranking.empty();
    search::TableStrategy found{.total = ranked.upper};
    if (is_best || layout_.weighted) found = driver.strategy(ranked, true);
    solution.ranking.push_back(
        {state_.spelling().spell(problem_->code(ranked.guess)), found.total});
    solution.costs.push_back(mean(ranked.upper));
    if (!is_best) continue;
    solution.strategy = spell(found, 0, solution);
    solution.cost = solution.costs[0];
    solution.risk = mean(found.lost);
  }
}

}  // namespace deduce::solving
