#include "solve/solver.hpp"

#include <stdexcept>

#include "search/adversary.hpp"
#include "search/driver/plans.hpp"
#include "solve/shards.hpp"

namespace deduce::solving {
namespace {

/// What a cancelled search may still spend on having a good strategy to show.
constexpr search::Work parting_budget = 3'000'000'000;

/// A set that forces a loss is worth a moment's search, and only if a player can read it.
constexpr search::Work explaining_budget = 400'000'000;
constexpr std::size_t most_forcing_secrets = 40;

}  // namespace

Solver::Solver(const State& state, const SolveOptions& options, const Problem::Layout& layout,
               std::size_t blanks)
    : state_(state),
      options_(options),
      layout_(layout),
      journal_(state, options, layout.fixed),
      effort_([this] { return report(); }),
      blanks_(blanks),
      decider_bytes_(layout.cache_bytes / 8) {
  layout_.cache_bytes -= decider_bytes_;
}

bool Solver::report() {
  if (options_.progress && throttle_.due()) {
    Progress progress{.best = {}, .nodes = effort_.nodes()};
    if (running_) running_(progress);
    if (writing_) {
      const auto secrets = static_cast<double>(layout_.secrets.size());
      progress.written = std::min(static_cast<double>(effort_.written()) / secrets, 1.0);
    }
    cancelled_ |= !options_.progress(progress);
  }
  return !cancelled_ || !stoppable_;
}

void Solver::describe(Progress& progress, search::Guess guess, search::Cost cost) const {
  progress.best = {state_.spelling().spell(problem_->code(guess)), layout_.weighted ? 0 : cost,
                   mean(cost)};
}

double Solver::mean(search::Cost cost) const {
  const search::Space& space = problem_->space();
  return static_cast<double>(cost) /
         static_cast<double>(space.measure().weight(space.table().secrets()));
}

Solution Solver::run(int guesses_left) {
  problem_.emplace(state_, layout_, effort_);
  for (const Code& code : layout_.fixed) fixed_.push_back(*problem_->find(code));
  if (options_.objective == Objective::adversarial) return shortest_win(guesses_left);
  Solution solution = options_.objective == Objective::worst ? lowest_worst_case(guesses_left)
                                                             : lowest_cost(guesses_left);
  if (solution.proven && !solution.strategy) solution.forcing = forcing_secrets(guesses_left);
  if (has_gaps_) solution.notes.push_back(journal_.describe_gaps());
  if (!solution.cancelled) journal_.finish();
  return solution;
}

Solution Solver::lowest_cost(int guesses_left) {
  if (fixed_.size() + blanks_ > 1) return best_opening(guesses_left);
  const search::Node root = problem_->root(guesses_left, options_.width);
  const std::unique_ptr<search::Decider> decider = helping_decider(root);
  search::Search search = problem_->search(effort_, decider.get());
  search::Driver driver(search, root, problem_->places(),
                        fixed_.empty() ? std::nullopt : std::optional(fixed_[0]));
  const search::Observer observer = journal_.attach(*problem_, search, driver);
  driver.observe(observer);
  Shard shard(options_);
  running_ = [&](Progress& progress) {
    progress.done = std::max(driver.share_done(), shard.share_done());
    const search::Cost floor = driver.lower_bound();
    if (!layout_.weighted && floor < search::impossible) progress.lower_bound = floor;
    for (const search::Ranked& best : driver.best(1)) describe(progress, best.guess, best.upper);
  };

  const auto top = static_cast<std::size_t>(options_.top);
  const bool exhaustive = options_.width == 0;
  search::Pass proof{.width = options_.width, .top = top, .sieves = true, .tracks_progress = true};
  if (!exhaustive) proof.count = std::max<std::size_t>(options_.width, top);
  const auto run_proof = [&] {
    if (exhaustive && !shard.merges() && !search::scout(driver)) return false;
    if (!shard.is_whole()) return shard.run(search, driver, proof, observer);
    return exhaustive ? search::prove(driver, proof) : driver.run(proof);
  };

  effort_.set_budget(search::no_budget);
  stoppable_ = true;
  const bool finished = run_proof();
  stoppable_ = false;

  Solution solution;
  solution.cancelled = !finished;
  solution.proven = driver.complete() && exhaustive;
  has_gaps_ |= shard.merges() && !driver.complete();
  if (!finished) search::polish(driver, parting_budget);
  for (const search::Ranked& ranked : driver.best(top)) {
    add(solution, {&ranked.guess, 1}, ranked, [&] { return driver.strategy(ranked, true); });
  }
  if (options_.with_table) tabulate(solution, driver);
  conclude(solution, driver.lower_bound());
  return solution;
}

/// The search tries one guess of each symmetric class, and the table lists them all.
void Solver::tabulate(Solution& solution, const search::Driver& driver) const {
  const auto mean_of = [&](search::Cost cost) {
    return cost < search::impossible ? std::optional(mean(cost)) : std::nullopt;
  };
  const games::Symmetry& symmetry = driver.only() ? games::no_symmetry : *driver.root().symmetry;
  for (const search::Ranked& row : driver.all()) {
    for (const Code& guess : symmetry.class_of(problem_->code(row.guess))) {
      solution.table.push_back({state_.spelling().spell(guess), mean_of(row.upper),
                                mean_of(row.lower), row.lower >= row.upper});
    }
  }
}

/// Null where the guess limit is not a matter of yes or no.
std::unique_ptr<search::Decider> Solver::new_decider(const search::Node& root) {
  const search::Measure& measure = problem_->space().measure();
  if (measure.may_lose() || measure.shares_wins() || root.width > 0 ||
      root.guesses_left > root.size()) {
    return nullptr;
  }
  return std::make_unique<search::Decider>(problem_->space(), decider_bytes_, effort_);
}

/// With few feedbacks and no tiles, the sizes of the parts refute a guess sooner than traps do.
std::unique_ptr<search::Decider> Solver::helping_decider(const search::Node& root) {
  const bool helps =
      state_.rules().traits().gives_clues || !problem_->space().table().few_feedbacks();
  return helps ? new_decider(root) : nullptr;
}

/// Why no strategy exists, if a few secrets are enough to say so. It decides afresh on one thread,
/// so that the answer is always the same.
std::vector<std::string> Solver::forcing_secrets(int guesses_left) try {
  const search::Node root = problem_->root(guesses_left);
  const std::unique_ptr<search::Decider> decider = new_decider(root);
  if (!decider || fixed_.size() + blanks_ > 1) return {};
  effort_.set_budget(effort_.work() + explaining_budget);
  const search::Decider::Reason trap =
      fixed_.empty() ? decider->trap_in(root) : decider->trap_after(root, fixed_[0]);
  if (!trap) throw std::logic_error("the two searches disagree on whether a strategy exists");
  const search::Node among{.secrets = {}, .guesses_left = trap->guesses, .legal = trap->legal};
  const std::vector<search::Secret> secrets = decider->shrink(among, trap->secrets);
  std::vector<std::string> words;
  if (secrets.size() > most_forcing_secrets) return words;
  for (const search::Secret secret : secrets) {
    words.push_back(state_.spelling().spell(problem_->code(secret)));
  }
  return words;
} catch (const search::Stopped&) {
  return {};
}

Solution Solver::best_opening(int guesses_left) {
  const search::Node root = problem_->root(guesses_left, options_.width);
  const std::unique_ptr<search::Decider> decider = helping_decider(root);
  search::Search search = problem_->search(effort_, decider.get());
  search::OpeningSearch openings(search, root, problem_->places(), options_.top);
  running_ = [&](Progress& progress) {
    progress.done = openings.share_done();
    if (const auto best = openings.best(); !best.empty()) {
      describe(progress, best[0].guesses[0], best[0].cost);
    }
  };
  Solution solution;
  stoppable_ = true;
  try {
    solution.proven = openings.run(fixed_, blanks_) && options_.width == 0;
  } catch (const search::Stopped&) {
    solution.cancelled = true;
  }
  stoppable_ = false;
  effort_.set_budget(search::no_budget);
  const std::vector<search::Opening> best = openings.best();
  const search::Cost floor = size_floor(guesses_left);
  for (const search::Opening& opening : best) {
    const search::Ranked ranked{.lower = options_.width == 0 ? opening.cost : floor,
                                .upper = opening.cost,
                                .proven = solution.proven};
    add(solution, opening.guesses, ranked,
        [&] { return search.strategy(root, opening.guesses, true); });
  }
  conclude(solution, solution.proven && !best.empty() ? best[0].cost : floor);
  return solution;
}

search::Cost Solver::size_floor(int guesses_left) const {
  const search::Space& space = problem_->space();
  return space.measure().floor(space.table().secrets(), space.branching(), guesses_left);
}

void Solver::conclude(Solution& solution, search::Cost floor) {
  if (floor < search::impossible) {
    solution.lower_bound = layout_.weighted ? 0 : floor;
    solution.cost_lower_bound = mean(floor);
  }
  solution.nodes = effort_.nodes();
  running_ = nullptr;
}

Solution Solver::lowest_worst_case(int guesses_left) {
  const int most = std::min(guesses_left, static_cast<int>(layout_.secrets.size()) + 1);
  int fewest = 1;  // fewer guesses than these are ruled out
  for (int left = 1;; ++left) {
    Solution solution = lowest_cost(left);
    if (fewest == left && solution.proven && !solution.strategy) ++fewest;
    // A bound under one limit says nothing of a strategy that needs a looser one.
    bool bound_holds = solution.strategy && fewest == left;
    if (solution.cancelled && !solution.strategy && left < most) {
      solution = lowest_cost(guesses_left);  // it is still cancelled, and finds any strategy
      solution.cancelled = bound_holds = true;
      solution.proven = false;
    }
    solution.proven &= fewest >= left;
    const bool nothing_more_known =
        !options_.merge.empty() && !solution.proven && !journal_.goes_beyond(left);
    if (solution.strategy || solution.cancelled || nothing_more_known || left >= most) {
      solution.worst_lower_bound = fewest;
      if (!bound_holds && !solution.proven) conclude(solution, size_floor(guesses_left));
      for (RankedGuess& row : solution.ranking) row.proven &= solution.proven;
      return solution;
    }
  }
}

Solution Solver::shortest_win(int guesses_left) {
  const search::Space& space = problem_->space();
  search::AdversarySearch duel(
      space, [&](Feedback feedback) { return state_.rules().preference(feedback); },
      layout_.cache_bytes, effort_);
  Solution solution;
  std::vector<search::TableTurn> line;
  stoppable_ = true;
  try {
    for (int left = 1; left <= guesses_left && line.empty(); ++left) {
      solution.cost_lower_bound = solution.lower_bound = left;
      const search::Node root = problem_->root(left);
      line = fixed_.empty() ? duel.win(root) : duel.win_with(root, fixed_[0], space.branching());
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
    const std::string& first = solution.line[0].guess;
    solution.cost = solution.cost_lower_bound;
    solution.ranking.push_back({first,
                                std::ssize(line),
                                solution.cost,
                                {first},
                                true,
                                true,
                                solution.cost,
                                std::ssize(line)});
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

/// Adds a row to the ranking. The first row also gives the solution its strategy.
void Solver::add(Solution& solution, std::span<const search::Guess> opening,
                 const search::Ranked& ranked,
                 const std::function<search::TableStrategy()>& read_strategy) {
  const bool is_best = solution.ranking.empty();
  writing_ = true;
  const auto found =
      is_best || layout_.weighted ? read_strategy() : search::TableStrategy{.total = ranked.upper};
  writing_ = false;
  std::vector<std::string> words;
  for (const search::Guess guess : opening) {
    words.push_back(state_.spelling().spell(problem_->code(guess)));
  }
  solution.ranking.push_back({.guess = words[0],
                              .total = found.total,
                              .cost = mean(ranked.upper),
                              .opening = words,
                              .exact = ranked.lower == ranked.upper,
                              .proven = ranked.proven,
                              .cost_lower_bound = mean(ranked.lower),
                              .lower_bound = layout_.weighted ? 0 : ranked.lower});
  if (!is_best) return;
  solution.strategy = spell(found, 0, solution);
  solution.cost = mean(ranked.upper);
  solution.risk = mean(found.lost);
}

}  // namespace deduce::solving
