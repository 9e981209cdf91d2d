#include <gtest/gtest.h>

#include <deduce/deduce.hpp>

#include "search/driver/plans.hpp"
#include "search/parallel.hpp"
#include "solve/problem.hpp"
#include "support/random_games.hpp"

namespace deduce {
namespace {

/// A proof that pauses early and often.
struct PausedProof {
  explicit PausedProof(const State& state)
      : legal(playable_guesses(state)),
        problem(state, {.secrets = state.candidates(), .guesses = legal, .cache_bytes = 1 << 24},
                effort),
        search(problem.search(effort)),
        driver(search, problem.root(depth_left(state)), problem.places()) {}

  std::function<bool()> watch = [] { return true; };
  search::Effort effort{[this] { return watch(); }};
  Indices legal;
  Problem problem;
  search::Search search;
  search::Driver driver;
};

TEST(Pauses, ChangeNoResult) {
  for (int seed = 0; seed < 24; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    const WordList words = test::random_words(random, 150, 5, 6 + seed % 5);
    const Position position{Game({.mode = static_cast<Mode>(seed % 3),
                                  .max_guesses = 4 + seed % 4,
                                  .answers = words,
                                  .guesses = words})};
    const State& state = Internals::of(position);
    const Solution whole = solve(position, {.top = 3, .threads = 1});
    PausedProof paused(state);
    search::with_threads(1 + seed % 2, [&] {
      EXPECT_TRUE(search::prove(paused.driver, {.top = 3}, search::Work{1000} << seed % 12));
    });
    EXPECT_TRUE(paused.driver.complete());
    const std::vector<search::Ranked> best = paused.driver.best(3);
    ASSERT_EQ(best.size(), whole.ranking.size());
    for (std::size_t i = 0; i < best.size(); ++i) {
      EXPECT_TRUE(best[i].proven);
      EXPECT_EQ(best[i].upper, whole.ranking[i].total);
      EXPECT_EQ(state.spelling().spell(paused.problem.code(best[i].guess)), whole.ranking[i].guess);
    }
  }
}

TEST(SlowPauses, RaiseTheLowerBoundBeforeTheProofEnds) {
  const Position position{Game({.name = "mastermind", .colors = 7})};
  PausedProof paused(Internals::of(position));
  std::vector<search::Cost> bounds;
  paused.watch = [&] {
    bounds.push_back(paused.driver.lower_bound());
    return true;
  };
  EXPECT_TRUE(search::scout(paused.driver) && search::prove(paused.driver, {}, 10'000'000));
  EXPECT_TRUE(std::ranges::is_sorted(bounds));
  EXPECT_LE(bounds.back(), 11228);
  EXPECT_GE(std::set(bounds.begin(), bounds.end()).size(), 4);
}

}  // namespace
}  // namespace deduce
