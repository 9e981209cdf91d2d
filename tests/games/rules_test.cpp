#include <gmock/gmock.h>

#include <algorithm>

#include "support/playing.hpp"
#include "support/reference_data.hpp"

namespace deduce::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsSupersetOf;

TEST(Scoring, RepeatedLettersAreMatchedOnce) {
  const Game game({});
  EXPECT_EQ(game.score("sease", "essay"), "yyyyb");
  EXPECT_EQ(game.score("geese", "those"), "bbbgg");
  EXPECT_EQ(game.score("error", "elder"), "gbbbg");
  EXPECT_EQ(game.score("added", "dread"), "yybyg");
}

TEST(Scoring, PegsAreCountedOnce) {
  const Game game({.name = "number"});
  EXPECT_EQ(game.score("1122", "1234"), "1A1B");
  EXPECT_EQ(game.score("1234", "4321"), "0A4B");
  EXPECT_EQ(game.score("0111", "1123"), "1A1B");
}

TEST(Scoring, AnAccentMakesALetterUnlessFolded) {
  for (const char* guess : {"tölli", "to\u0308lli", "TÖLLI"}) {
    EXPECT_EQ(Game({}).score(guess, "kolme"), "bbgbb");
    EXPECT_EQ(Game({.accents = {.fold = true}}).score(guess, "kolme"), "bggbb");
    EXPECT_EQ(Game({.accents = {.fold = true, .keep = "ö"}}).score(guess, "kolme"), "bbgbb");
  }
}

TEST(Notation, EveryWayToTypeFeedbackReadsAlike) {
  for (const char* turn : {"CRANE:BYGBB", "crane:.1g-x", "crane:01200", "crane:⬛🟨🟩⬜⬜",
                           "crane:⬛️🟦🟧⬛⬛", "ｃｒａｎｅ：ｂｙｇｂｂ"}) {
    EXPECT_THAT(played({}, turn).turns(), ElementsAre(Turn{"crane", "bygbb"})) << turn;
  }
  for (const char* turn : {"1234:1a2b", "1234:1b2w", "1234:1B2C", "１２３４:１Ａ２Ｂ"}) {
    EXPECT_THAT(played({.name = "bulls"}, turn).turns(), ElementsAre(Turn{"1234", "1A2B"})) << turn;
  }
  EXPECT_EQ(played({.name = "nerdle"}, "12x3-1=5:bbbbbbbb").turns()[0].guess, "12*3-1=5");
}

TEST(Notation, BadTurnsNameTheirCause) {
  const auto why = [](const char* name, const char* turn) {
    return refusal([&] { return played({.name = name}, turn); });
  };
  EXPECT_THAT(why("wordle", "crane:bygb"), HasSubstr("4 tiles"));
  EXPECT_THAT(why("wordle", "crane:bygbq"), HasSubstr("'q'"));
  EXPECT_THAT(why("wordle", "cran:bygbb"), HasSubstr("4 letters"));
  EXPECT_THAT(why("wordle", "crane:bbbbb,bbbbb"), HasSubstr("--boards"));
  EXPECT_THAT(why("mastermind", "1237:0A0B"), HasSubstr("'7'"));
  EXPECT_THAT(why("number", "1234:3A2B"), HasSubstr("more pegs"));
}

TEST(Filtering, AGreyCopyRulesOutItsPlace) {
  EXPECT_THAT(secrets_of(played(wordle_of("input unfit"), "limit:bybbg")), ElementsAre("input"));
}

TEST(Filtering, CountsCarryAcrossTurns) {
  REQUIRE_REFERENCE_DATA();
  EXPECT_THAT(secrets_of(played(published_wordle(), "slate:bybbb broil:bbyby lolly:bgggg")),
              ElementsAre("dolly", "folly", "golly", "holly", "jolly"));
}

TEST(Filtering, TheLexiconIsOpenToLaterAnswersAndUnlistedGuesses) {
  EXPECT_THAT(secrets_of(played({}, "salet:bbbyb mound:yybbb biome:bygyy")), Contains("emoji"));
  EXPECT_GT(played({}, "tarse:bbbbb").remaining(), 100);
}

TEST(Filtering, ExcludedDigitsStayOut) {
  EXPECT_EQ(played({.name = "bulls"}, "4089:0A0B").remaining(), 360);
}

TEST(Filtering, ASolvedBoardTakesNoMoreFeedback) {
  GameOptions options = wordle_of("crane those geese");
  options.boards = 2;
  const Position position = played(options, "crane:ggggg,bbbbg geese:,bbbgg");
  EXPECT_TRUE(position.solved(0));
  EXPECT_FALSE(position.won());
  EXPECT_THAT(secrets_of(position, 1), ElementsAre("those"));
  EXPECT_TRUE(position.after({"those", ",ggggg"}).won());
  EXPECT_EQ(position.game().max_guesses(), 7);
}

TEST(Legality, HardModeCountsCopies) {
  GameOptions options = wordle_of("candy cecum comic");
  options.mode = Mode::hard;
  const Position position = played(options, "cecum:gbybb");
  EXPECT_THAT(position.why_illegal("candy").value_or(""), HasSubstr("'c' 2 times"));
  EXPECT_EQ(position.why_illegal("comic"), std::nullopt);
  EXPECT_THAT(position.why_illegal("cocoa").value_or(""), HasSubstr("not among"));
}

TEST(Legality, HardModeIsLooserThanConsistent) {
  GameOptions options = wordle_of("pagle cameo");
  options.mode = Mode::hard;
  EXPECT_EQ(played(options, "tarse:bgbby").why_illegal("pagle"), std::nullopt);
  options.mode = Mode::consistent;
  EXPECT_THAT(played(options, "tarse:bgbby").why_illegal("pagle").value_or(""),
              HasSubstr("turn 1"));
}

TEST(Lists, AFileSavedOnWindowsEqualsTheCleanOne) {
  const WordList list = read_word_list(
      "\xEF\xBB\xBF"
      "CRANE\r\n\r\nthose\r\n",
      "list");
  EXPECT_THAT(secrets_of(played({.answers = list})), ElementsAre("crane", "those"));
}

TEST(Lists, UnsuitableLinesAreSkippedAndCounted) {
  const Position position = played(wordle_of("abbey abbey's abbot ace ant's"));
  EXPECT_THAT(secrets_of(position), ElementsAre("abbey", "abbot"));
  EXPECT_THAT(position.game().notes(), ElementsAre(HasSubstr("skipped 3 lines")));
}

TEST(Lists, AnswersAreLegalAndBannedWordsAreNot) {
  const Position position =
      played({.answers = listing("crane those"), .guesses = listing("geese"), .banned = {"CRANE"}});
  EXPECT_THAT(secrets_of(position), ElementsAre("those"));
  EXPECT_EQ(position.why_illegal("those"), std::nullopt);
  EXPECT_NE(position.why_illegal("crane"), std::nullopt);
}

TEST(Lists, WeightsOrderTheCandidates) {
  const Position position = played({.answers = read_word_list("crane 1\nthose 3\n", "list")});
  EXPECT_EQ(position.candidate(0).secret, "those");
  EXPECT_DOUBLE_EQ(position.candidate(0).probability, 0.75);
}

TEST(PegGames, HaveTheirSecrets) {
  EXPECT_EQ(played({.name = "number"}).remaining(), 9000);
  EXPECT_EQ(played({.name = "number", .leading_zero = true}).remaining(), 10000);
  EXPECT_EQ(played({.name = "number", .repeats = false}).remaining(), 9 * 9 * 8 * 7);
  EXPECT_EQ(played({.name = "bulls"}).remaining(), 5040);
  EXPECT_EQ(played({.name = "mastermind"}).remaining(), 1296);
  EXPECT_EQ(played({.name = "number"}).why_illegal("0012"), std::nullopt);
  EXPECT_NE(played({.name = "bulls"}).why_illegal("1123"), std::nullopt);
  EXPECT_THAT(secrets_of(played({.name = "mastermind", .length = 1, .colors = 11})),
              ElementsAre("1", "2", "3", "4", "5", "6", "7", "8", "9", "0", "A"));
}

TEST(PegGames, RefuseWhatTheyCannotBe) {
  const auto why = [](const GameOptions& options) {
    return refusal([&] { return Game(options); });
  };
  EXPECT_THAT(why({.name = "bulls", .mode = Mode::hard}), HasSubstr("--consistent"));
  EXPECT_THAT(why({.name = "number", .length = 8}), HasSubstr("10000000"));
  EXPECT_THAT(why({.name = "bulls", .colors = 3}), HasSubstr("--repeats"));
}

TEST(Nerdle, GeneratesItsEquations) {
  const std::vector<std::string> equations = secrets_of(played({.name = "nerdle"}));
  EXPECT_EQ(equations.size(), 17723);
  EXPECT_THAT(equations, IsSupersetOf({"12/8*2=3", "1-9+11=3"}));
  for (const char* barred : {"01+02=03", "0+1+2=03", "10+0=010", "-1+12=11", "1-10=-09"}) {
    EXPECT_EQ(std::ranges::count(equations, barred), 0) << barred;
  }
  EXPECT_EQ(played({.name = "nerdle", .length = 6}).remaining(), 206);
}

}  // namespace
}  // namespace deduce::test
