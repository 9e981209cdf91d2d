#include <gmock/gmock.h>

#include <deduce/limits.hpp>

#include "support/playing.hpp"
#include "support/reference_data.hpp"

namespace deduce::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;
using testing::UnorderedElementsAre;

Reading read(const GameOptions& options, const std::string& text,
             const std::vector<std::string>& guesses = {}) {
  std::istringstream input(text);
  return read_position(Game(options), input, guesses);
}

auto at_line(int line, const char* cause) {
  return AllOf(StartsWith("line " + std::to_string(line) + ": "), HasSubstr(cause));
}

std::string why(const char* game, const std::string& text) {
  return refusal([&] { return read({.name = game}, text); });
}

void check_block_examples(const GameOptions& options) {
  EXPECT_THAT(secrets_of(read(options, "p 3\nEND\ne 4\nEND\nc\na\nr\ny\ns\nl\no\nEND\n").position),
              UnorderedElementsAre("inept", "nempt", "tempi", "tempt", "dempt", "kempt"));
  EXPECT_THAT(
      secrets_of(
          read(options, "p 3\nt 4\nEND\ne 4\ne 1\nEND\nc\na\nr\ny\ns\nl\nm\no\nEND").position),
      ElementsAre("inept"));
}

TEST(ColourBlocks, ExamplesOnTheLexicon) { check_block_examples({}); }

TEST(ColourBlocks, ExamplesOnThePublishedList) {
  REQUIRE_REFERENCE_DATA();
  check_block_examples({.guesses = reference_list("guesses-12972.txt")});
}

TEST(ColourBlocks, SayNothingOfCountsAndIgnoreAGreyThatWasSeen) {
  const Reading reading = read(wordle_of("crane geese eerie"), "e 4\nEND\ne 0\nEND\ne\ns\nEND\n");
  EXPECT_THAT(secrets_of(reading.position), ElementsAre("crane"));
  EXPECT_THAT(reading.notes, ElementsAre(HasSubstr("grey 'e'")));
}

TEST(ColourBlocks, ReadAsPeopleSaveThem) {
  for (const char* text :
       {"\uFEFFP 3\r\n\r\nend\r\n E\t４ \r\nEnd\r\nM\r\nEND\r\n", "p3\rEND\re4\rEND\rm\rEND",
        "My game today\nletter,position\n\"p\",3\nEND,\n,\ne;4\nEND\nm,\nEND\n"}) {
    EXPECT_THAT(secrets_of(read(wordle_of("inept tempt crane"), text).position),
                ElementsAre("inept"))
        << text;
  }
}

TEST(ColourBlocks, ErrorsNameTheLine) {
  EXPECT_THAT(why("wordle", "p 3\n\nt 5\n"), at_line(3, "0 to 4"));
  EXPECT_THAT(why("wordle", "p -1\n"), at_line(1, "0 to 4"));
  EXPECT_THAT(why("wordle", "p three\nEND\nEND\nEND\n"), at_line(1, "0 to 4"));
  EXPECT_THAT(why("wordle", "p 3\nEND\ne 4\nc\nEND\n"), at_line(4, "END"));
  EXPECT_THAT(why("wordle", "END\nEND\ne 4\nEND\n"), at_line(3, "grey block"));
  EXPECT_THAT(why("wordle", "END\nEND\nc\n"), at_line(3, "stops inside the grey block"));
}

TEST(CountedTurns, Example) {
  const char* text = "6\n4815 1A1B\n5716 0A1B\n7842 0A1B\n4901 0A0B\n8585 3A0B\n8555 2A1B\n";
  EXPECT_THAT(secrets_of(read({.name = "number"}, text).position), ElementsAre("3585"));
  EXPECT_EQ(read({.name = "number"}, "0\n").position.remaining(), 9000);
}

TEST(CountedTurns, ErrorsNameTheLine) {
  EXPECT_THAT(why("number", "3\n4815 1A1B\n"), at_line(2, "1 of the 3"));
  EXPECT_THAT(why("number", "2\n4815 1A1B\n571 0A1B\n"), at_line(3, "3 digits"));
  EXPECT_THAT(why("number", "99999999999999999999\n"), at_line(1, "above 10000"));
}

TEST(ClassicFormats, TakeHeadingsInsideAndEmptyRowsAfter) {
  const Reading counted = read({.name = "number"}, "1\nGuess,Result\n4815,4A0B\r\n,\r\n");
  EXPECT_THAT(secrets_of(counted.position), ElementsAre("4815"));
  EXPECT_THAT(counted.notes, ElementsAre(HasSubstr("title")));
  const Reading blocks =
      read(wordle_of("inept tempt"), "```\np 3\nEND\nYellows:\nEND\nGray\nm\nEND\n\n```\n");
  EXPECT_THAT(secrets_of(blocks.position), ElementsAre("inept"));
  EXPECT_THAT(blocks.notes, ElementsAre());
  EXPECT_THAT(why("wordle", "END\nGreys\n"), StartsWith("line 2: "));
  EXPECT_THAT(why("wordle", "END\nyellow: e 4\nEND\nEND\n"), StartsWith("line 2: "));
  EXPECT_THAT(why("wordle", "```crane:bygbb```\n"), StartsWith("line 1: "));
}

TEST(ClassicFormats, ReadNothingPastTheirEndAndSaySo) {
  for (const auto& [game, text] :
       {std::pair{"wordle", "END\nEND\nEND\nrest"}, std::pair{"number", "1\n1234 0A0B\nrest"}}) {
    std::istringstream input(text);
    EXPECT_THAT(read_position(Game({.name = game}), input).notes,
                ElementsAre(HasSubstr("ignored the input after line")));
    EXPECT_EQ(std::string(std::istreambuf_iterator<char>(input), {}), "rest");
  }
}

TEST(TurnLines, ReadAsPeopleSaveThem) {
  for (const char* text :
       {"crane:bygbb\nmoist bbbby", "\uFEFFCRANE ： BYGBB\r\n\r\n moist\tb b b b y \r\n",
        "Monday's game\nguess,feedback\n\"crane\",\"bygbb\",\n,,\nmoist;bbbby\n",
        "crane ⬜🟨🟩⬜⬜\n# then\nmoist:⬜⬜⬜⬜:yellow_square:"}) {
    EXPECT_THAT(read({}, text).position.turns(),
                ElementsAre(Turn{"crane", "bygbb"}, Turn{"moist", "bbbby"}))
        << text;
  }
  EXPECT_TRUE(read({}, " \n\n").position.turns().empty());
}

TEST(TurnLines, AMistypedFirstTurnIsNoTitle) {
  for (const std::string first :
       {"crane", "cran bygbb", "crane bygb", "crane bqgbb", "cran bygb", "crane b q g b b",
        "planet bbbbbb", "crane bygbb first try", "cra ne,bygbb"}) {
    EXPECT_THAT(why("wordle", first + "\nmoist bbbby\n"), StartsWith("line 1: ")) << first;
  }
  EXPECT_THAT(why("wordle", "hello there, all\n"), HasSubstr("without a turn"));
}

TEST(TurnLines, OtherColumnsAreNamed) {
  EXPECT_THAT(why("wordle", "bygbb,crane"), at_line(1, "put the guess first"));
  EXPECT_THAT(why("wordle", "crane,bygbb,monday"), at_line(1, "remove what follows"));
}

TEST(TurnLines, InputPastTheLimitsIsRefused) {
  EXPECT_THAT(why("wordle", std::string(9, '\0')), at_line(1, "not text"));
  EXPECT_THAT(why("wordle", "\n\xFF\n"), at_line(2, "UTF-8"));
  EXPECT_THAT(why("wordle", std::string(limits::turn_line_bytes + 1, 'a')), at_line(1, "longer"));
}

TEST(ShareText, ALostGameInBothThemes) {
  const Reading reading =
      read({}, "Wordle 1,010 X/6\n\n⬜🟩🟨⬜⬜\n⬛🟩🟨⬛⬛\n", {"crane", "brash"});
  EXPECT_THAT(reading.position.turns(),
              ElementsAre(Turn{"crane", "bgybb"}, Turn{"brash", "bgybb"}));
  EXPECT_FALSE(reading.position.won());
  EXPECT_THAT(reading.notes, ElementsAre(HasSubstr("lost")));
}

TEST(ShareText, AStarMeansHardMode) {
  const auto mode = [](const std::string& header) {
    return read({}, header + "\n🟩🟩🟩🟩🟩 crane").position.game().mode();
  };
  for (const char* header :
       {"Wordle 1,590 1/6*", "Wordle 1.590 1/6\\*", "Wordle 1\u202F590 1/6*"}) {
    EXPECT_EQ(mode(header), Mode::hard) << header;
  }
  EXPECT_EQ(mode("Wordle 1,590 1/6"), Mode::any);
  EXPECT_EQ(mode("**Wordle 1,590 1/6**"), Mode::any);
}

TEST(ShareText, ReadsAsForumsPasteIt) {
  using Guesses = std::vector<std::string>;
  const Guesses both{"crane", "those"};
  const std::vector<std::pair<std::string, Guesses>> pastes{
      {"Wordle 12 2/6\n⬛️⬛️⬛️⬛️🟧 >!CRANE!< (123)\n🟧🟧🟧🟧🟧 ||those||", {}},
      {"So close today\nWordle 12 2/6\n⬜⬜⬜⬜🟩 12 words left\n🟩🟩🟩🟩🟩 1\ngreat game\n#wordle",
       both},
      {"Wordle 12 2/6 ⬜⬜⬜⬜🟩 🟩🟩🟩🟩🟩", both},
      {":white_large_square::black_large_square:⬜⬜:large_green_square:\n"
       ":green_square:🟩🟩🟩🟩 those",
       {"crane"}},
  };
  for (const auto& [text, guesses] : pastes) {
    EXPECT_THAT(read({}, text, guesses).position.turns(),
                ElementsAre(Turn{"crane", "bbbbg"}, Turn{"those", "ggggg"}))
        << text;
  }
}

TEST(ShareText, ErrorsNameTheLine) {
  EXPECT_THAT(why("wordle", "Wordle 1 1/6\n🟩🟩🟩🟩🟩"), at_line(2, "no guess"));
  EXPECT_THAT(why("wordle", "Wordle 1 1/6\n🟩🟩🟩🟩 crane"), at_line(2, "4 marks"));
  EXPECT_THAT(why("wordle", "Wordle 1 1/6\n🟩🟩🟩🟩🟩 crane\nWordle 2 1/6\n🟩🟩🟩🟩🟩 those"),
              at_line(3, "second game"));
  EXPECT_THAT(why("wordle", "Wordle 1 1/6\n"), at_line(1, "no rows"));
  EXPECT_THAT(why("wordle", "crane ⬜⬜⬜⬜🟩\nthos bbbbg"), at_line(2, "4 letters"));
  EXPECT_THAT(refusal([] { return read({}, "🟩🟩🟩🟩🟩", {"crane", "those"}); }),
              HasSubstr("'those'"));
}

}  // namespace
}  // namespace deduce::test
