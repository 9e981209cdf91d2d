#include <gmock/gmock.h>

#include <cmath>
#include <deduce/deduce.hpp>

namespace deduce {
namespace {

Position played(const GameOptions& options, const std::vector<std::string>& guesses,
                const std::vector<std::string>& secrets) {
  Position position{Game(options)};
  for (const std::string& guess : guesses) {
    position = position.after(respond(position, guess, secrets));
  }
  return position;
}

GameOptions game_of(const std::vector<Word>& words) { return {.answers = WordList{"list", words}}; }

TEST(Review, GivesEqualGuessesTheSameSkill) {
  const GameOptions options = game_of({{"fight"}, {"might"}});
  const GradedTurn lucky = review(played(options, {"might"}, {"might"})).turns[0];
  const GradedTurn unlucky = review(played(options, {"fight", "might"}, {"might"})).turns[0];
  EXPECT_EQ(lucky.skill, 99);
  EXPECT_EQ(unlucky.skill, 99);
  EXPECT_EQ(lucky.best, "might");
  EXPECT_EQ(lucky.luck, 74);
  EXPECT_EQ(unlucky.luck, 25);
}

TEST(Review, FollowsItsFormulas) {
  // Either candidate takes 1.5 guesses; a probe takes 2.
  const Review result =
      review(played(game_of({{"fight"}, {"might"}}), {"flame", "fight"}, {"fight"}));
  EXPECT_DOUBLE_EQ(result.turns[0].guesses_lost, 0.5);
  EXPECT_EQ(result.turns[0].skill, std::lround(99 / std::exp(1)));
  EXPECT_EQ(result.turns[0].luck, 50);
  EXPECT_EQ(result.turns[0].expected_remaining, 1);
  EXPECT_EQ(result.turns[1].skill, 99);
  EXPECT_TRUE(result.won);
}

TEST(SlowReview, FlagsAGuessThatIgnoredAClue) {
  const Review result = review(played({}, {"crane", "crane", "fizzy", "moist"}, {"moist"}));
  EXPECT_THAT(result.turns[1].ignored_clue, testing::HasSubstr("urn 1"));
  EXPECT_GE(result.turns[1].guesses_lost, 1);
  EXPECT_EQ(result.turns[2].ignored_clue, "");
  EXPECT_GT(result.turns[0].skill, result.turns[2].skill);
  EXPECT_EQ(result.deduce_turns.back(), (Turn{"moist", "ggggg"}));
}

TEST(SlowReview, SeesThatAGuessGaveUpASureWin) {
  const Review result =
      review(played({}, {"brain", "catch", "hatch", "match", "latch", "patch"}, {"watch"}),
             {.secrets = {"watch"}});
  EXPECT_FALSE(result.won);
  EXPECT_LT(result.turns[4].skill, 10);
  EXPECT_EQ(result.turns[4].best_risk, 0);
  EXPECT_THAT(result.turns[4].warning, testing::HasSubstr("gave up a sure win"));
}

TEST(Review, DoesNotPraiseAGuessThatHardModeForbids) {
  GameOptions options = game_of({{"fight"}, {"light"}, {"might"}, {"night"}});
  options.mode = Mode::hard;
  const GradedTurn turn = review(played(options, {"night", "flame"}, {"might"})).turns[1];
  EXPECT_FALSE(turn.legal);
  EXPECT_EQ(turn.skill, 0);
  EXPECT_NE(turn.best, "flame");
  EXPECT_THAT(turn.ignored_clue, testing::HasSubstr("Hard mode"));
}

TEST(Review, TakesAnUnfinishedGameAndAnUnlistedGuess) {
  const Position position = played({.name = "bulls", .colors = 6}, {"1122"}, {"1234"});
  const Review result = review(position);
  EXPECT_FALSE(result.won);
  EXPECT_TRUE(result.deduce_turns.empty());
  EXPECT_EQ(review(position, {.secrets = {"1234"}}).deduce_turns.back().guess, "1234");
  EXPECT_THROW(review(position, {.secrets = {"3456"}}), Error);
}

TEST(Review, GradesSeveralBoards) {
  const Review result = review(played({.name = "nerdle", .length = 6, .boards = 2},
                                      {"4*7=28", "10-1=9", "3*5=15"}, {"10-1=9", "3*5=15"}));
  EXPECT_EQ(result.turns[0].before, 2 * 206);
  EXPECT_EQ(result.turns[2].turn.feedback, ",gggggg");
  EXPECT_TRUE(result.won);
}

}  // namespace
}  // namespace deduce
