#include "solve/solver.hpp"

#include <stdexcept>

#include "search/adversary.hpp"

namespace deduce::solving {
namespace {

/// What a cancelled search may still spend on having any strategy to show.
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
  if (options_.progress && pace_.due()) {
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
  progress.best = {state_.spelling().spell(problem_->code(guess)), layout_.weighted ? 0 : cost};
  progress.cost = mean(cost);
}

double Solver::mean(search::Cost cost) const {
  const search::Space& space = problem_->space();
  return static_cast<double>(cost) /
         static_cast<double>(space.measure().weight(space.table().secrets()));
}

void Solver::lay_out(bool weighted) {
  layout_.weighted = weighted;
  problem_.emplace(state_, layout_, effort_);
  fixed_.clear();
  for (const Code& code : layout_.fixed) fixed_.push_back(*problem_->find(code));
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
  if (solution.proven && !solution.strategy) solution.forcing = forcing_secrets(guesses_left);
  if (has_gaps_) solution.notes.push_back(journal_.describe_gaps());
  if (!solution.cancelled) journal_.finish();
  return solution;
}

Solution Solver::lowest_cost(int guesses_left) {
  if (fixed_.size() + blanks_ > 1) return best_opening(guesses_left);
  const search::Node root = problem_->root(guesses_left, options_.width);
  search::Search search = problem_->search(effort_);
  search::Driver::Request request{.only = fixed_.empty() ? std::nullopt : std::optional(fixed_[0]),
                                  .places = problem_->places(),
                                  .shard = static_cast<std::size_t>(options_.shard - 1),
                                  .shards = static_cast<std::size_t>(options_.shards),
                                  .known_only = !options_.merge.empty()};
  // A shard cannot tell from its own parts how many guesses are the fewest.
  request.shard_parts = request.only && options_.objective == Objective::average &&
                        (options_.shards > 1 || request.known_only);
  const std::unique_ptr<search::Decider> decider = new_decider(root);
  // With few feedbacks, the sizes of the parts refute a guess sooner than traps do.
  if (!problem_->space().table().few_feedbacks()) request.decider = decider.get();
  journal_.attach(*problem_, root, search, request);
  search::Driver driver(search, root, request);
  running_ = [&](Progress& progress) {
    progress.done = driver.share_done();
    const search::Cost floor = driver.lower_bound();
    if (!layout_.weighted && floor < search::impossible) progress.lower_bound = floor;
    for (const search::Ranked& best : driver.best(1)) describe(progress, best.guess, best.upper);
  };
  stoppable_ = true;
  const bool finished = driver.prove(options_.top);
  stoppable_ = false;

  Solution solution;
  solution.cancelled = !finished;
  solution.proven = driver.complete() && options_.width == 0;
  has_gaps_ |= request.known_only && !driver.complete();
  if (!finished && driver.best(1).empty()) driver.play_out(1, parting_budget);
  for (const search::Ranked& ranked : driver.best(options_.top)) {
    add(solution, {&ranked.guess, 1}, ranked.upper, [&] { return driver.strategy(ranked, true); });
  }
  conclude(solution, driver.lower_bound());
  return solution;
}

/// Null where the guess limit is not a matter of yes or no.
std::unique_ptr<search::Decider> Solver::new_decider(const search::Node& root) {
  const search::Measure& measure = problem_->space().measure();
  if (!measure.unit() || measure.shares_wins() || root.width > 0 ||
      root.guesses_left > root.size()) {
    return nullptr;
  }
  return std::make_unique<search::Decider>(problem_->space(), decider_bytes_, effort_);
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
  search::Search search = problem_->search(effort_);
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
  for (const search::Opening& opening : best) {
    add(solution, opening.guesses, opening.cost,
        [&] { return search.strategy(root, opening.guesses, true); });
  }
  conclude(solution, solution.proven && !best.empty()
                         ? best[0].cost
                         : search.space.measure().floor(root.secrets, search.space.branching(),
                                                        guesses_left));
  return solution;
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
    solution.ranking.push_back({solution.line[0].guess, std::ssize(line)});
    solution.openings = {{solution.line[0].guess}};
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

/// Adds a row to the ranking. The first row also gives the solution its strategy.
void Solver::add(Solution& solution, std::span<const search::Guess> opening, search::Cost cost,
                 const std::function<search::TableStrategy()>& read_strategy) {
  const bool is_best = solution.ranking.empty();
  writing_ = true;
  const auto found =
      is_best || layout_.weighted ? read_strategy() : search::TableStrategy{.total = cost};
  writing_ = false;
  std::vector<std::string>& words = solution.openings.emplace_back();
  for (const search::Guess guess : opening) {
    words.push_back(state_.spelling().spell(problem_->code(guess)));
  }
  solution.ranking.push_back({words[0], found.total});
  solution.costs.push_back(mean(cost));
  if (!is_best) return;
  solution.strategy = spell(found, 0, solution);
  solution.cost = solution.costs[0];
  solution.risk = mean(found.lost);
}

}  // namespace deduce::solving
