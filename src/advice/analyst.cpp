#include "advice/analyst.hpp"

#include <deduce/error.hpp>
#include <mutex>
#include <unordered_map>

#include "advice/outlook.hpp"
#include "position/legality.hpp"
#include "search/driver.hpp"
#include "search/term_rows.hpp"

namespace deduce::advice {
namespace {

using search::Key;
using search::Ranked;
using search::Work;

// At effort 1: the largest table, and how much of it a scan of the root may have to read.
constexpr double max_table_bytes = 225e6;
constexpr double max_scanned_bytes = 48e6;
constexpr double max_guesses = 120e3;

/// A large table needs this much for five first strategies, which is up to twice the usual budget.
constexpr double budget_per_cell = 10;

/// A list is worked out in blocks, each three times as long as the last.
constexpr std::size_t first_block = 5;

/// What a game keeps from call to call. Neither changes a result: the cache serves only searches
/// that end in a proof.
struct Kept {
  static constexpr std::size_t max_results = 50'000;

  std::mutex mutex;
  std::unordered_map<Key, std::vector<Valued>, search::KeyHash> results;
  std::shared_ptr<Problem> problem;  ///< the largest so far
};

Kept& kept_by(const State& state) {
  Keepsake& keepsake = *state.setup().keepsake;
  std::call_once(keepsake.made, [&] { keepsake.content = std::make_shared<Kept>(); });
  return *static_cast<Kept*>(keepsake.content.get());
}

template <typename Items>
Key key_of(const Items& items, std::uint64_t seed) {
  return Key::of(items.data(), std::span(items).size_bytes(), seed);
}

/// A table has a column for every secret too, though a vocabulary may leave some unoffered.
std::size_t columns_for(const State& state, const Indices& guesses) {
  if (state.definition().everyday.empty()) return guesses.size();
  const auto unoffered = [&](Index secret) { return !std::ranges::binary_search(guesses, secret); };
  return guesses.size() + std::ranges::count_if(state.candidates(), unoffered);
}

bool fits(const State& state, const Indices& guesses, double effort) {
  if (state.rules().traits().lies) return false;  // a table has one feedback for each pair
  const auto columns = static_cast<double>(columns_for(state, guesses));
  const auto rows = static_cast<double>(state.candidates().size());
  double scanned_rows = rows;
  if (!state.equally_likely(state.board(0))) {
    double rest = state.board(0).weight;
    for (scanned_rows = 0; rest * search::unweighed_share >= state.board(0).weight;
         ++scanned_rows) {
      rest -= state.definition().weight(state.candidates()[static_cast<std::size_t>(scanned_rows)]);
    }
  }
  const double bytes = columns * static_cast<double>(search::cell_bytes(state.rules()));
  effort = std::max(effort, 1.0);
  return rows * bytes <= effort * max_table_bytes &&
         scanned_rows * bytes <= effort * max_scanned_bytes && columns <= effort * max_guesses &&
         rows * columns <= limits::solve_pairs;
}

/// Adds those that are new, up to `top` in all.
void extend(std::vector<Valued>& values, const std::vector<Valued>& more, std::size_t top,
            double least_cost = 0) {
  for (const Valued& next : more) {
    if (values.size() < top && next.cost >= least_cost &&
        std::ranges::count(values, next.guess, &Valued::guess) == 0) {
      values.push_back(next);
    }
  }
}

/// With one guess left, there is nothing to search.
std::vector<Valued> last_guesses(const State& state, std::size_t top, std::optional<Code> only) {
  const auto cost = [](double chance) { return 1 + loss_penalty * (1 - chance); };
  const auto value = [&](const Code& guess, double chance) {
    return Valued{guess, cost(chance), 1, 1 - chance, cost(chance), true};
  };
  if (only) return {value(*only, chance_to_win(state, *only))};
  std::vector<Valued> values;
  const Indices offered = playable_guesses(state);
  const games::Definition& game = state.definition();
  const bool shares_wins = game.rules->traits().shares_wins;
  const auto form = [&](Index secret) { return game.rules->winning_form(game.guesses[secret]); };
  std::unordered_map<Code, double, games::CodeHash> won;
  for (const Index secret : shares_wins ? state.candidates() : std::span<const Index>{}) {
    won[form(secret)] += game.weight(secret);
  }
  for (const Index secret : state.candidates()) {
    if (values.size() == top && !shares_wins) break;
    if (!std::ranges::binary_search(offered, secret)) continue;
    const double weight = shares_wins ? won[form(secret)] : game.weight(secret);
    values.push_back(value(game.guesses[secret], weight / state.board(0).weight));
  }
  std::ranges::stable_sort(values, {}, &Valued::cost);
  values.resize(std::min(values.size(), top));
  return values;
}

/// Rows that are fixed stay so. Once one is unproven, later ones get no more than a first strategy.
std::vector<Ranked> rank_in_blocks(search::Driver& driver, std::size_t top, Work budget) {
  std::vector<Ranked> rows;
  for (std::size_t block = first_block; rows.size() < top; block *= 3) {
    if (rows.empty() || rows.back().proven) {
      driver.widen(block, top, budget);
    } else {
      driver.play_out(block + block / 2, budget / first_block * block);
    }
    for (const Ranked& next : driver.best(SIZE_MAX)) {
      if (rows.size() < block && (rows.empty() || next.upper >= rows.back().upper) &&
          std::ranges::count(rows, next.guess, &Ranked::guess) == 0) {
        rows.push_back(next);
      }
    }
    if (rows.size() < block) break;
  }
  rows.resize(std::min(rows.size(), top));
  return rows;
}

}  // namespace

Analyst::Analyst(double effort, ProgressCallback progress)
    : effort_(effort), progress_(std::move(progress)) {
  if (!(effort > 0)) {
    throw Error(ErrorCode::bad_option, "--effort must be above 0, or max", {.option = "effort"});
  }
}

Valued Analyst::value(const State& state, const Code& guess, const Valued& best) {
  return guess == best.guess ? best : values(state, 1, guess).front();
}

std::vector<Valued> Analyst::values(const State& state, std::size_t top, std::optional<Code> only) {
  if (state.open_boards() > 1) return estimate(state, playable_guesses(state), top, only);
  if (state.boards.size() > 1) {
    State last = state;
    std::erase_if(last.boards, [](const Board& board) { return board.solved; });
    return values(last, top, only);
  }
  if (depth_left(state) == 1) return last_guesses(state, top, only);

  std::vector<Valued> found = effort_ <= book_effort ? book(state, only) : std::vector<Valued>{};
  if (found.size() >= top) return {found.begin(), found.begin() + static_cast<std::ptrdiff_t>(top)};

  const Indices guesses = playable_guesses(state);
  if (fits(state, guesses, effort_)) {
    const auto fixed = only ? std::vector{*only} : std::vector<Code>{};
    extend(found, search(state, {state.candidates(), guesses, fixed}, top + found.size()), top,
           found.empty() ? 0 : found.back().cost);
  }
  if (found.empty()) found = estimate(state, guesses, top, only);
  for (Valued& value : depth_left(state) < 1 ? std::span(found) : std::span<Valued>{}) {
    value.cost += loss_penalty;  // the game is lost already, and is played on with no limit
    value.lower_bound += loss_penalty;
    value.risk = 1;
    value.risk_known = true;
  }
  return found;
}

/// Empty if the budget ends before there is any strategy.
std::vector<Valued> Analyst::search(const State& state, Problem::Layout layout, std::size_t top) {
  const std::array<double, 4> question{effort_, static_cast<double>(top),
                                       static_cast<double>(depth_left(state)),
                                       static_cast<double>(state.game.mode())};
  Key key = key_of(question, 0);
  key += key_of(layout.secrets, 1);
  key += key_of(layout.guesses, 2);
  key += key_of(layout.fixed, 3);
  for (const CodedTurn& turn : state.turns) key += key_of(turn.guess, 4);
  Kept& kept = kept_by(state);
  std::unique_lock lock(kept.mutex);
  if (const auto known = kept.results.find(key); known != kept.results.end()) return known->second;
  lock.unlock();

  search::Effort effort([&] {
    cancelled_ = cancelled_ || (progress_ && pace_.due() && !progress_({}));
    return !cancelled_;
  });
  const auto cells =
      static_cast<double>(layout.secrets.size() * columns_for(state, layout.guesses));
  const double wished =
      effort_ * std::max<double>(usual_budget, budget_per_cell * std::min(cells, max_table_bytes));
  Work budget = wished < 1e17 ? static_cast<Work>(wished) : search::no_budget;
  layout.cache_bytes = std::size_t{effort_ > 1 ? 256U : 48U} << 20U;
  layout.weighted = !state.equally_likely(state.board(0));
  std::vector<Valued> values;
  const bool exhausted = rank(state, layout, top, budget, effort, values);
  // With equal weights, guesses that may lose come only after all those that cannot.
  if (!layout.weighted && values.size() < top && depth_left(state) > 0 &&
      depth_left(state) <= std::ssize(layout.secrets)) {
    if (budget != search::no_budget && !values.empty()) {
      budget -= std::min(effort.work(), budget / 2);
    }
    layout.weighted = true;
    std::vector<Valued> risky;
    rank(state, layout, top, budget, effort, risky);
    for (Valued& value : risky) value.proven &= exhausted;
    extend(values, risky, top);
  }
  if (cancelled_) return values;
  lock.lock();
  if (kept.results.size() >= Kept::max_results || top > 100) kept.results.clear();
  return kept.results[key] = values;
}

/// Under one measure. Returns whether it has ruled out every guess that it does not list.
bool Analyst::rank(const State& state, const Problem::Layout& layout, std::size_t top, Work budget,
                   search::Effort& effort, std::vector<Valued>& values) const try {
  Kept& kept = kept_by(state);
  const bool shares = budget == search::no_budget && !layout.weighted;
  std::unique_lock lock(kept.mutex);
  std::shared_ptr<Problem> problem = shares ? kept.problem : nullptr;
  lock.unlock();
  std::vector<search::Secret> rows;
  std::optional<search::Node> root;
  if (problem) root = problem->locate(layout, state.game.mode(), rows);
  const Work before = effort.work();
  if (!root) {
    effort.set_budget(search::no_budget);
    problem = std::make_shared<Problem>(state, layout, effort);
    root = problem->root(search::unlimited);
    const auto size = [](const Problem& each) { return each.space().table().secrets().size(); };
    const bool listed = problem->places().size() == layout.guesses.size();
    const std::scoped_lock keeping(kept.mutex);
    if (shares && listed && fits(state, layout.guesses, 4) &&
        (!kept.problem || size(*kept.problem) < size(*problem))) {
      kept.problem = problem;
    }
  }
  const games::Symmetry symmetry = symmetry_of(state);
  root->symmetry = &symmetry;
  if (depth_left(state) > 0) root->guesses_left = depth_left(state);

  search::Search search = problem->search(effort);
  search::Driver::Request request{.places = problem->places()};
  if (!layout.fixed.empty()) {
    request.only = problem->find(layout.fixed[0]);
  } else if (columns_for(state, layout.guesses) > layout.guesses.size()) {
    request.offered = layout.guesses;
  } else if (const auto plain = best_favourite(search.space, *root);
             top == 1 && plain && plain->exact) {
    request.only = plain->guess;
  }
  search::Driver driver(search, *root, request);
  std::vector<Ranked> best;
  if (budget == search::no_budget) {
    driver.prove(top);
    best = driver.best(top);
  } else {
    best = rank_in_blocks(driver, top, budget - std::min(effort.work() - before, budget / 4));
  }

  const auto mean = [&](search::Cost cost) {
    return static_cast<double>(cost) / static_cast<double>(root->weight);
  };
  for (const Ranked& ranked : best) {
    const bool may_lose = layout.weighted && root->guesses_left <= root->size();
    const search::Cost lost = may_lose ? driver.strategy(ranked, false).lost : 0;
    values.push_back({problem->code(ranked.guess), mean(ranked.upper),
                      mean(ranked.upper - loss_penalty * lost), mean(lost), mean(ranked.lower),
                      ranked.proven});
  }
  return driver.complete();
} catch (const search::Stopped&) {
  return false;
}

}  // namespace deduce::advice
