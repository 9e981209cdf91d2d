#include <gmock/gmock.h>

#include <deduce/deduce.hpp>

#include "support/reference_data.hpp"

namespace deduce {
namespace {

double average(const Simulation& result) {
  return static_cast<double>(result.total) / static_cast<double>(result.games);
}

TEST(Simulate, OneStepStrategiesHaveThePublishedTotals) {
  const Position position{Game({.name = "mastermind"})};
  EXPECT_EQ(simulate(position, {.policy = Policy::worst_case}).total, 5801);
  EXPECT_EQ(simulate(position, {.policy = Policy::expected_size}).total, 5696);
  EXPECT_EQ(simulate(position, {.policy = Policy::entropy}).total, 5722);
  EXPECT_EQ(simulate(position, {.policy = Policy::parts}).total, 5668);
}

TEST(Simulate, PlaysOnPastTheLimitAndNamesTheHardest) {
  const WordList words{"list", {{"fight"}, {"light"}, {"might"}, {"night"}}};
  const Position position{Game({.max_guesses = 2, .answers = words, .guesses = words})};
  const Simulation result = simulate(position);
  EXPECT_THAT(result.distribution, testing::ElementsAre(1, 1, 1, 1));
  EXPECT_EQ(result.lost, 2);
  EXPECT_DOUBLE_EQ(result.cost, (1 + 2 + 42 + 42) / 4.0);
  EXPECT_EQ(result.hardest[0].guesses, 4);

  const WordList some{"some", {{"LIGHT"}, {"light"}, {"crane"}}};
  const Simulation against = simulate(position, {.first = "light", .against = some});
  EXPECT_EQ(against.total, 1);
  EXPECT_THAT(against.unknown, testing::ElementsAre("crane"));
}

TEST(Simulate, CostsWhatTheHintPromises) {
  const Position position = Position(Game({})).after({"crane", "bygbb"});
  EXPECT_NEAR(simulate(position).cost, hint(position)[0].cost, 1e-3);
}

TEST(Simulate, TakesAPlayerOfYourOwn) {
  const Position position{Game({.name = "mastermind", .length = 1})};
  const auto in_turn = [](const Position& now) { return now.candidate(0).secret; };
  EXPECT_EQ(simulate(position, {.player = in_turn}).total, 21);
  EXPECT_THROW(simulate(position, {.player = [](const Position& /*now*/) { return "1"; }}), Error);
  EXPECT_THROW(simulate(position, {.player = [](const Position& /*now*/) { return "9"; }}), Error);
}

TEST(Simulate, SeveralBoardsRepeatWithASeed) {
  const Position position{Game({.name = "nerdle", .length = 6, .boards = 3})};
  const Simulation result = simulate(position, {.games = 40, .seed = 5, .threads = 1});
  EXPECT_EQ(result.games, 40);
  EXPECT_GE(average(result), 3);
  EXPECT_EQ(simulate(position, {.games = 40, .seed = 5, .threads = 3}).distribution,
            result.distribution);
}

TEST(SlowSimulate, HintsReachTheOptimumAfterGoodOpeners) {
  REQUIRE_REFERENCE_DATA();
  const Position position{Game(test::published_wordle())};
  EXPECT_EQ(simulate(position, {.first = "salet"}).total, 7920);
  EXPECT_EQ(simulate(position, {.first = "crane"}).total, 7930);
  EXPECT_EQ(simulate(position, {.first = "slate"}).total, 7928);
}

TEST(SlowSimulate, TheLexiconPlaysThePublishedAnswersWell) {
  REQUIRE_REFERENCE_DATA();
  const Position position{Game({})};
  const Simulation original =
      simulate(position, {.against = test::reference_list("answers-2315.txt")});
  EXPECT_EQ(original.games, 2315);
  EXPECT_LE(average(original), 3.48);
  EXPECT_EQ(original.lost, 0);
  EXPECT_LE(simulate(position, {.against = test::reference_list("answers-3158.txt")}).lost, 3);
}

TEST(SlowSimulate, QuordleIsWon) {
  REQUIRE_REFERENCE_DATA();
  GameOptions options = test::published_wordle();
  options.boards = 4;
  const Simulation result = simulate(Position(Game(options)), {.games = 100});
  EXPECT_EQ(result.games, 100);
  EXPECT_EQ(result.lost, 0);
}

}  // namespace
}  // namespace deduce
