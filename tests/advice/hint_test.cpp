#include <gmock/gmock.h>

#include <algorithm>
#include <deduce/deduce.hpp>
#include <map>

#include "support/random_games.hpp"

namespace deduce {
namespace {

Position after(const GameOptions& options, const std::vector<Turn>& turns) {
  Position position{Game(options)};
  for (const Turn& turn : turns) position = position.after(turn);
  return position;
}

WordList list_of(const std::vector<Word>& words) { return {"list", words}; }

TEST(Hint, OffersAProbeInATrapAndSaysWhy) {
  const auto hints = hint(after({}, {{"crane", "bbbbb"}, {"pudgy", "bbbyb"}, {"eight", "bgggg"}}));
  EXPECT_EQ(hints[0].probability, 0);
  EXPECT_THAT(hints[0].reason, testing::HasSubstr("cannot win now"));
  EXPECT_LT(hints[0].risk, 0.01);
}

TEST(Hint, PlaysTheLikeliestSecretWithTheLastGuess) {
  const Position position = after({.max_guesses = 2}, {{"eight", "bgggg"}});
  const Suggestion best = hint(position)[0];
  EXPECT_EQ(best.guess, position.candidate(0).secret);
  EXPECT_NEAR(best.risk, 1 - best.probability, 1e-9);
}

TEST(Hint, FindsAnAnswerOutsideThePublishedList) {
  const auto hints = hint(after({}, {{"salet", "bbbyb"}, {"mound", "yybbb"}, {"biome", "bygyy"}}));
  EXPECT_EQ(hints[0].guess, "emoji");
}

TEST(Hint, FollowsTheWeights) {
  const WordList words = list_of({{"fight", 1}, {"might", 30}, {"night", 1}, {"sight", 1}});
  const Suggestion best = hint(after({.max_guesses = no_limit, .answers = words}, {}))[0];
  EXPECT_EQ(best.guess, "might");
  EXPECT_NEAR(best.probability, 30.0 / 33, 1e-9);
  EXPECT_FALSE(best.proven);
}

TEST(Hint, IsEmptyWhenNothingFitsOrTheGameIsWon) {
  EXPECT_TRUE(hint(after({}, {{"rigor", "ygggg"}})).empty());
  EXPECT_TRUE(hint(after({}, {{"crane", "ggggg"}})).empty());
}

TEST(Hint, StartsWithTheSameGuessWhateverTheOptions) {
  for (const Position& position :
       {after({}, {{"tarse", "bybbb"}}), after({.name = "bulls"}, {{"1234", "1A1B"}})}) {
    const Suggestion first = hint(position, {.top = 1, .threads = 1})[0];
    const auto many = hint(position, {.top = 12, .threads = 3});
    EXPECT_EQ(many[0].guess, first.guess);
    EXPECT_EQ(many[0].expected_guesses, first.expected_guesses);
  }
}

TEST(Hint, ListsTheQuickerGuessFirst) {
  for (const Position& position :
       {after({}, {{"crane", "bbybb"}, {"moist", "bbbyb"}}), after({.mode = Mode::hard}, {})}) {
    EXPECT_TRUE(std::ranges::is_sorted(hint(position), {}, &Suggestion::expected_guesses));
  }
}

TEST(Hint, SuggestsOnlyLegalGuesses) {
  for (const Mode mode : {Mode::hard, Mode::consistent}) {
    for (const auto& turns : {std::vector<Turn>{}, {{"tarse", "bgbby"}}}) {
      const Position position = after({.mode = mode, .banned = {"cable"}}, turns);
      const auto hints = hint(position, {.top = 10});
      EXPECT_EQ(hints.size(), 10);
      for (const Suggestion& each : hints) {
        EXPECT_EQ(position.why_illegal(each.guess), std::nullopt);
      }
    }
  }
}

TEST(Hint, IsTheOptimumWithEquallyLikelySecrets) {
  for (int seed = 0; seed < 200; ++seed) {
    std::mt19937 random(seed);
    const Position position{Game(test::random_small_game(random))};
    const Solution solution = solve(position, {.threads = 1});
    const Suggestion best = hint(position, {.threads = 1})[0];
    if (!solution.strategy) {
      EXPECT_GT(best.risk, 0) << seed;
      continue;
    }
    EXPECT_TRUE(best.proven) << seed;
    EXPECT_EQ(best.guess, solution.ranking[0].guess) << seed;
    EXPECT_NEAR(best.expected_guesses * position.remaining(), solution.ranking[0].total, 1e-9);
  }
}

/// The least expected guesses under the weights, by trying everything.
double naive_expected(const Position& position, const std::vector<std::string>& guesses) {
  double best = 1e9;
  for (const std::string& guess : guesses) {
    std::map<std::string, double> chances;
    for (std::size_t i = 0; i < position.remaining(); ++i) {
      const Candidate candidate = position.candidate(i);
      if (candidate.secret != guess) {
        chances[position.game().score(guess, candidate.secret)] += candidate.probability;
      }
    }
    double expected = 1;
    for (const auto& [feedback, chance] : chances) {
      const Position next = position.after({guess, feedback});
      expected +=
          next.remaining() == position.remaining() ? 1e9 : chance * naive_expected(next, guesses);
    }
    best = std::min(best, expected);
  }
  return best;
}

TEST(Hint, WithWeightsIsNeverBelowTheOptimumAndSeldomAbove) {
  double excess = 0;
  for (int seed = 0; seed < 40; ++seed) {
    std::mt19937 random(seed);
    WordList words = test::random_words(random, 8, 3, 5);
    std::vector<std::string> guesses;
    for (Word& word : words.words) {
      word.weight = 1 + random() % 20;
      guesses.push_back(word.text);
    }
    const Position position{Game({.max_guesses = no_limit, .answers = words, .guesses = words})};
    const double optimum = naive_expected(position, guesses);
    const Suggestion best = hint(position, {.threads = 1})[0];
    EXPECT_GE(best.expected_guesses, optimum - 1e-9);
    EXPECT_TRUE(!best.proven || best.expected_guesses < optimum + 1e-9);
    excess += best.expected_guesses - optimum;
  }
  EXPECT_LT(excess, 0.05);
}

TEST(Hint, WeighsAllBoards) {
  const Position position =
      after({.boards = 2}, {{"crane", "ggggb,bbbbb"}, {"light", "bbbbb,bbbbb"}});
  const Position known = position.after({"crank", "ggggg,bbbbb"});
  EXPECT_GT(hint(position)[0].expected_guesses, 2);
  EXPECT_EQ(hint(known)[0].guess,
            hint(after({.max_guesses = 7},
                       {{"crane", "bbbbb"}, {"light", "bbbbb"}, {"crank", "bbbbb"}}))[0]
                .guess);
}

TEST(Hint, IgnoresTilesTypedForASolvedBoard) {
  const Position position =
      after({.boards = 2}, {{"crane", "ggggg,bygbb"}, {"start", "bbbbb,bbggb"}});
  EXPECT_EQ(position.candidate(0, 0).secret, "crane");
  EXPECT_FALSE(hint(position).empty());
}

TEST(SlowHint, WorksInEveryLengthAndInHugeGames) {
  std::vector<GameOptions> games{
      {.name = "nerdle"}, {.name = "number"}, {.name = "mastermind", .length = 7, .colors = 10}};
  for (int length = 3; length <= 10; ++length) games.push_back({.length = length});
  for (const GameOptions& options : games) {
    const Position start{Game(options)};
    const Suggestion opener = hint(start)[0];
    EXPECT_FALSE(opener.proven);
    const Position next = start.after(respond(start, opener.guess, draw_secrets(start.game(), 1)));
    EXPECT_LT(next.remaining() * 2, start.remaining());
    EXPECT_LT(hint(next)[0].expected_guesses, opener.expected_guesses + 1);
  }
}

}  // namespace
}  // namespace deduce
