// Prints the opening book: the best first guesses on the embedded lexicon, in each mode.

#include "advice/ranker.hpp"
#include "book_file.hpp"
#include "position/legality.hpp"
#include "search/driver/plans.hpp"
#include "search/parallel.hpp"

namespace deduce {
namespace {

constexpr std::size_t openers = 20;
constexpr std::size_t contenders = 12;  // they get the widest passes
constexpr std::size_t proven = 5;       // where any guess is legal
constexpr std::size_t bounded = 3;      // in the other modes, these get a bound of their own
constexpr std::array mode_names{"any", "hard", "consistent"};

/// A position's table, and a driver for its guesses.
struct Bench {
  explicit Bench(const State& state)
      : guesses(playable_guesses(state)),
        problem(state, {state.candidates(), guesses, {}, true, std::size_t{1} << 30U, true},
                effort),
        search(problem.search(effort)) {}

  search::Driver driver(int guesses_left, std::optional<search::Guess> only = {}) {
    return {search, problem.root(guesses_left), problem.places(), only};
  }

  /// With no guess limit a game costs no more, since a loss adds far more than playing on does.
  /// That search is much the quicker to bound.
  search::Cost bound_without_limit(search::Guess guess, search::Work budget) {
    search::Driver unlimited = driver(search::unlimited, guess);
    search::rank_within(unlimited, budget, 1, 1);
    return unlimited.lower_bound();
  }

  search::Effort effort;
  Indices guesses;
  Problem problem;
  search::Search search;
};

struct Row {
  std::string guess;
  double cost, risk, own_lower_bound, lower_bound;
};

struct Page {
  std::vector<Row> rows = {};
  search::Work work = 0;  ///< of the steps that one thread takes
};

Page page_of(const State& state, double budgets, bool proves) {
  const auto budget = static_cast<search::Work>(budgets * advice::usual_budget);
  Bench bench(state);
  search::Driver driver = bench.driver(depth_left(state));
  search::rank_within(driver, proves ? budget : 2 * budget, contenders, contenders,
                      search::widest_pass);
  std::vector<search::Ranked> ranking = driver.best(openers);
  for (std::size_t i = 0; !proves && i < std::min(bounded, ranking.size()); ++i) {
    ranking[i].lower = bench.bound_without_limit(ranking[i].guess, budget / 8);
  }
  Page page{.work = bench.effort.work()};
  if (proves) {
    bench.effort.set_budget(search::no_budget);
    search::with_threads(0, [&] { driver.run({.top = proven}); });
    // What the proof learns of the other guesses depends on its threads, so that is left out.
    std::vector<search::Ranked> best = driver.best(proven);
    const search::Cost floor = best.back().upper;
    for (search::Ranked& ranked : best) ranked.lower_from_here = ranked.upper;
    for (search::Ranked ranked : ranking) {
      ranked.lower = ranked.lower_from_here = floor;
      if (std::ranges::count(best, ranked.guess, &search::Ranked::guess) == 0) {
        best.push_back(ranked);
      }
    }
    ranking = best;
  }
  const auto mean = [&](search::Cost cost) {
    return static_cast<double>(cost) / static_cast<double>(driver.root().weight);
  };
  for (const search::Ranked& ranked : ranking) {
    page.rows.push_back({state.spelling().spell(bench.problem.code(ranked.guess)),
                         mean(ranked.upper), mean(driver.strategy(ranked, false).lost),
                         mean(ranked.lower), mean(ranked.lower_from_here)});
  }
  return page;
}

using Pages = std::array<Page, mode_names.size()>;

/// The pages of the start of a game, or of the position after a turn. Only the proof shares
/// threads.
Pages pages_of(const std::optional<Turn>& turn, double budgets, bool proves) {
  Pages pages;
  search::with_threads(0, [&] {
    search::share_all(pages.size(), [&](std::size_t mode) {
      const Position start(Game({.mode = static_cast<Mode>(mode)}));
      const Position position = turn ? start.after(*turn) : start;
      search::with_threads(
          1, [&] { pages[mode] = page_of(Internals::of(position), budgets, proves && mode == 0); });
    });
  });
  return pages;
}

/// Fewer legal guesses never cost less, so the first mode's bound holds for the others.
std::string lines_of(const Pages& pages) {
  const double floor = pages[0].rows.at(0).lower_bound;
  std::string lines;
  for (std::size_t mode = 0; mode < pages.size(); ++mode) {
    for (const Row& row : pages[mode].rows) {
      lines += fmt::format("{{Mode::{}, \"{}\", {:.9f}, {:.9f}, {:.9f}, {:.9f}}},\n",
                           mode_names.at(mode), row.guess, row.cost, row.risk,
                           std::max(row.own_lower_bound, floor), std::max(row.lower_bound, floor));
    }
  }
  return lines;
}

std::string short_runs() {
  std::string all = fmt::format("{}", advice::book_effort);
  // From the start a short run gets no further than its first pass. After a turn it does.
  for (const Pages& pages : {pages_of({}, 2, false), pages_of(Turn{"slate", "bbbbb"}, 2, true)}) {
    all += lines_of(pages);
    for (const Page& page : pages) all += fmt::format("{}\n", page.work);
  }
  return all;
}

std::string book() {
  return "// Made by scripts/make-opening-book. Mode, guess, cost, risk, and lower bounds for\n"
         "// that guess and for all but those above it.\n" +
         lines_of(pages_of({}, advice::book_effort, true));
}

}  // namespace
}  // namespace deduce

int main(int argc, char** argv) {
  return deduce::run_book_tool({argv, argv + argc}, deduce::book, deduce::short_runs);
}
