#include <gmock/gmock.h>

#include <deduce/deduce.hpp>

#include "support/playing.hpp"
#include "support/random_games.hpp"

namespace deduce {
namespace {

TEST(Rate, MeasuresEachGuessAgainstTheBest) {
  const Position position = test::played({.answers = test::listing("fight might")});
  const Ratings result = rate(position, {"MIGHT", "flame", "crane", "fffff"});
  EXPECT_EQ(result.best_cost, 1.5);
  const auto regrets = [](auto... values) {
    return testing::ElementsAre(testing::Field(&Rating::regret, values)...);
  };
  EXPECT_THAT(result.ratings, regrets(0, 0.5, 1, 0.5));
  const Rating& probe = result.ratings[1];
  EXPECT_TRUE(probe.legal && probe.proven);
  EXPECT_EQ(probe.parts, 2);
  EXPECT_EQ(probe.largest_part, 1);
  EXPECT_EQ(probe.entropy, 1);
  EXPECT_EQ(probe.expected_remaining, 1);
  EXPECT_FALSE(result.ratings[3].legal);
}

TEST(Rate, RefusesAGameThatIsOver) {
  EXPECT_THROW(rate(test::played({}, "crane:ggggg"), {"crane"}), Error);
  EXPECT_THROW(rate(test::played({.max_guesses = 1}, "crane:bbbbb"), {"moist"}), Error);
  EXPECT_THROW(rate(test::played({}, "rigor:ygggg"), {"crane"}), Error);
}

TEST(Rate, GivesTheSameWithWhatAGameHasKept) {
  for (int seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    const GameOptions options = test::random_small_game(random);
    Position warm{Game(options)};
    const std::string secret = warm.candidate(random() % warm.remaining()).secret;
    while (!warm.won() && warm.guesses_left() != 0) {
      Position cold{Game(options)};
      for (const Turn& turn : warm.turns()) cold = cold.after(turn);
      const std::string guess = warm.candidate(random() % warm.remaining()).secret;
      const Ratings kept = rate(warm, {guess}, {.effort = max_effort});
      const Ratings fresh = rate(cold, {guess}, {.effort = max_effort});
      EXPECT_EQ(kept.best_cost, fresh.best_cost);
      EXPECT_EQ(kept.ratings[0].cost, fresh.ratings[0].cost);
      const auto kept_hints = hint(warm, {.effort = max_effort});
      EXPECT_TRUE(
          std::ranges::equal(kept_hints, hint(cold), {}, &Suggestion::guess, &Suggestion::guess));
      warm = warm.after(respond(warm, guess, {secret}));
    }
  }
}

}  // namespace
}  // namespace deduce
