#include "search/decider.hpp"

#include <gmock/gmock.h>

#include <deduce/deduce.hpp>

#include "naive.hpp"
#include "solve/problem.hpp"
#include "support/playing.hpp"
#include "support/random_games.hpp"
#include "support/reference_data.hpp"

namespace deduce {
namespace {

using test::NaiveSearch;

Indices indices_of(const State& state, const std::vector<std::string>& words) {
  Indices all;
  for (const std::string& word : words) {
    all.push_back(*state.definition().find(state.spelling().read(word)));
  }
  return all;
}

TEST(ForcingSecrets, LoseByThemselvesAndNoneIsSpare) {
  int losses = 0;
  for (int seed = 0; seed < 600; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    GameOptions options = test::random_small_game(random);
    const int left = *(options.max_guesses = 2 + seed % 3);
    const Position position{Game(options)};
    const State& state = Internals::of(position);
    const Indices legal = playable_guesses(state);
    NaiveSearch naive(state);

    const Index first = legal[random() % legal.size()];
    const Solution fixed =
        solve(position,
              {.first = state.spelling().spell(state.definition().guesses[first]), .threads = 1});
    ASSERT_EQ(fixed.forcing.empty(), fixed.strategy.has_value());
    if (!fixed.strategy) {
      EXPECT_EQ(naive.cost_with(indices_of(state, fixed.forcing), legal, left, first),
                NaiveSearch::none);
    }

    const Solution solution = solve(position, {.threads = 1 + seed % 2});
    ASSERT_EQ(solution.forcing.empty(), solution.strategy.has_value());
    if (solution.strategy) continue;
    ++losses;
    const Indices forcing = indices_of(state, solution.forcing);
    EXPECT_EQ(naive.cost(forcing, legal, left), NaiveSearch::none);
    for (const Index spare : forcing) {
      Indices rest = forcing;
      std::erase(rest, spare);
      EXPECT_LT(naive.cost(rest, legal, left), NaiveSearch::none);
    }
  }
  EXPECT_GT(losses, 100);
}

// These sets are large enough for families, and for traps to be met again under other guesses.
TEST(Decider, AgreesWithTheSearchForTotalsOnEveryOpener) {
  std::array<int, 2> outcomes{};
  for (int seed = 0; seed < 18; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    const WordList words = test::random_words(random, 60 + 8 * seed, 5, 6 + seed % 5);
    const Position position{
        Game({.mode = static_cast<Mode>(seed % 3), .answers = words, .guesses = words})};
    const State& state = Internals::of(position);
    const Indices legal = playable_guesses(state);
    search::Effort effort;
    Problem problem(
        state, {.secrets = state.candidates(), .guesses = legal, .cache_bytes = 1 << 22}, effort);
    search::Search search = problem.search(effort);
    search::Decider decider(problem.space(), seed % 6 == 5 ? 1 << 14 : 1 << 22, effort);
    for (const int left : {3, 4, 5}) {
      const search::Node root = problem.root(left);
      for (search::Guess guess = 0; guess < legal.size(); guess += 3) {
        const search::Cost cost =
            search.cost_with(root, guess, problem.space().branching(), search::impossible, {});
        const bool loses = cost >= search::impossible;
        ASSERT_EQ(decider.trap_after(root, guess) != nullptr, loses) << left << ' ' << guess;
        ++outcomes.at(loses ? 1 : 0);
      }
    }
  }
  EXPECT_THAT(outcomes, testing::Each(testing::Gt(100)));
}

TEST(ForcingSecrets, AreAFamilyThatHardModeMustTryOneByOne) {
  REQUIRE_REFERENCE_DATA();
  GameOptions options = test::published_wordle(3158, 14855);
  options.mode = Mode::hard;
  const Solution solution = solve(Position(Game(options)), {.first = "caddy"});
  EXPECT_TRUE(solution.proven);
  EXPECT_THAT(solution.forcing,
              testing::ElementsAre("caked", "caned", "caped", "cased", "caved", "cawed"));
}

}  // namespace
}  // namespace deduce
