#include <gmock/gmock.h>

#include <deduce/host.hpp>

#include "position/state.hpp"
#include "support/playing.hpp"
#include "support/reference_data.hpp"

namespace deduce::test {
namespace {

TEST(Drawing, FollowsTheWeights) {
  const Game game({.answers = read_word_list("crane 1\nthose 3\n", "list")});
  int heavier = 0;
  for (int seed = 0; seed < 2000; ++seed) heavier += draw_secrets(game, seed)[0] == "those" ? 1 : 0;
  EXPECT_NEAR(heavier, 1500, 60);
}

TEST(Drawing, ASeedIsTheSameEverywhere) {
  // The standard engine's first output for this seed is 0.78682 of its range.
  EXPECT_EQ(draw_secrets(Game({.name = "number", .leading_zero = true}), 5489)[0], "7868");
}

TEST(Drawing, GivesEachBoardItsOwnLikelyWord) {
  GameOptions options = wordle_of("crane those geese");
  options.boards = 3;
  const State lexicon{Game({})};
  const games::Definition& lists = lexicon.definition();
  for (int seed = 0; seed < 100; ++seed) {
    EXPECT_THAT(draw_secrets(Game(options), seed),
                testing::UnorderedElementsAre("crane", "those", "geese"));
    EXPECT_TRUE(
        lists.likely[*lists.find(lists.spelling.read(draw_secrets(lexicon.game, seed)[0]))]);
  }
}

TEST(Adversary, KeepsTheLargestPart) {
  REQUIRE_REFERENCE_DATA();
  const Position start = played(published_wordle());
  const Turn turn = respond_adversarially(start, "TERNS");
  EXPECT_EQ(turn, (Turn{"terns", "bbbbb"}));
  EXPECT_EQ(start.after(turn).remaining(), 256);
}

TEST(Adversary, BreaksTiesByGreensThenYellowsThenPattern) {
  const auto kept = [](const char* words) {
    return respond_adversarially(played(wordle_of(words)), "abcde").feedback;
  };
  EXPECT_EQ(kept("zzzze bcdez"), "byyyy");
  EXPECT_EQ(kept("dezzz zazzz"), "ybbbb");
  EXPECT_EQ(kept("azzzz zzzze"), "bbbbg");
  EXPECT_EQ(kept("abcde"), "ggggg");
}

Position hosted(const GameOptions& options, const std::vector<std::string>& guesses,
                const std::vector<std::string>& secrets) {
  Position position = played(options);
  for (const std::string& guess : guesses) {
    position = position.after(respond(position, guess, secrets));
  }
  return position;
}

TEST(ShareText, ShowsTheResultAndNoGuess) {
  const std::vector<std::string> guesses{"crane", "those"};
  EXPECT_EQ(share_text(hosted({.mode = Mode::hard}, guesses, {"those"})),
            "Deduce wordle 2/6*\n\n⬜⬜⬜⬜🟩\n🟩🟩🟩🟩🟩\n");
  EXPECT_EQ(share_text(hosted({.max_guesses = 1}, {"crane"}, {"react"}), Palette::high_contrast),
            "Deduce wordle X/1\n\n🟦🟦🟧⬜🟦\n");
  EXPECT_EQ(share_text(hosted({.name = "bulls"}, {"1234"}, {"1325"})),
            "Deduce bulls ?/∞\n\n⚫⚪⚪➖\n");
}

TEST(ShareText, IsReadBack) {
  const auto check = [](const GameOptions& options, const std::vector<std::string>& guesses,
                        const std::vector<std::string>& secrets) {
    const Position position = hosted(options, guesses, secrets);
    for (const Palette palette : {Palette::usual, Palette::high_contrast}) {
      std::istringstream text(share_text(position, palette));
      EXPECT_EQ(read_position(position.game(), text, guesses).position.turns(), position.turns());
    }
  };
  check({}, {"react", "crane"}, {"crane"});
  check({.boards = 3}, {"those", "crane", "geese"}, {"crane", "those", "geese"});
  check({.name = "nerdle"}, {"12/8*2=3"}, {"1-9+11=3"});
  check({.name = "number"}, {"1122", "9999", "1234"}, {"1234"});
}

}  // namespace
}  // namespace deduce::test
