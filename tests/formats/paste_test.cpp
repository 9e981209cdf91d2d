// Whole pastes: the talk around the data, and the share texts of other games.

#include <gmock/gmock.h>

#include <deduce/host.hpp>
#include <deduce/riddle.hpp>
#include <random>

#include "support/playing.hpp"
#include "support/slow_pipe.hpp"

namespace deduce::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;
using Guesses = std::vector<std::string>;

const GameOptions few_words = wordle_of("crane those shirt lucky grape plumb moist bulky inept");

Position pasted(const std::string& text, const Guesses& guesses = {},
                const GameOptions& options = few_words) {
  SlowPipe pipe(text);
  std::istream input(&pipe);
  return read_position(Game(options), input, guesses).position;
}

std::string refused(const std::string& text, const Guesses& guesses = {}) {
  return refusal([&] { return pasted(text, guesses); });
}

const std::vector<std::string> talk{"https://example.org/?game=17",
                                    "www.example.org/2022/10/01",
                                    "Archive October 1, 2022",
                                    "March 1 2022",
                                    "March 12",
                                    "March 2022",
                                    "2022-10-01",
                                    "1/10/22 12:01",
                                    "[01.10.22, 09:12] Sam: here is mine",
                                    "Puzzle 1,210",
                                    "3 guesses so far, any ideas?",
                                    "I won",
                                    "Round 2",
                                    "March 3rd 2022",
                                    "Daily Wordle 2024-01-02",
                                    "Today 2024-01-02",
                                    "Today Jan 2",
                                    "Score: 3/6",
                                    "what's a good third guess?",
                                    "Today's game",
                                    "输入",
                                    "题",
                                    "Моя игра сегодня",
                                    "המשחק שלי",
                                    "🔥🔥🔥🔥🔥",
                                    "so many 🟩 today ❤️",
                                    "=====",
                                    "-----",
                                    "#wordle #daily"};

TEST(Pastes, TalkAroundTurnsAndGridsChangesNothing) {
  for (const std::string& line : talk) {
    for (const char* data : {"crane bbbbg\nthose ggggg\n", "⬜⬜⬜⬜🟩 crane\n🟩🟩🟩🟩🟩 those\n",
                             "1. crane 00002\n2. those 22222\n"}) {
      for (const std::string& text : {line + '\n' + data, data + line}) {
        EXPECT_EQ(refused(text), "(accepted)") << text;
        if (refused(text) != "(accepted)") continue;
        EXPECT_THAT(pasted(text).turns(),
                    ElementsAre(Turn{"crane", "bbbbg"}, Turn{"those", "ggggg"}))
            << text;
      }
    }
  }
}

TEST(Pastes, TalkAroundTheClassicFormatsChangesNothing) {
  for (const std::string& line : talk) {
    SCOPED_TRACE(line);
    const auto around = [&](const char* data) { return (line + '\n').append(data).append(line); };
    EXPECT_THAT(secrets_of(pasted(around("p 3\nEND\nEND\ng\nEND\n"))), ElementsAre("inept"));
    EXPECT_THAT(secrets_of(pasted(around("1\n2022 4A0B\n"), {}, {.name = "number"})),
                ElementsAre("2022"));
  }
}

TEST(Pastes, RiddlesAreReadAlikeHoweverTheBytesArrive) {
  const std::string data = "conection,today\nconnection,wrong,today\n";
  std::vector<std::string> texts{"\n" + data,
                                 "谜面\nconection,today\n\n谜底库\nconnection,wrong,today\n",
                                 "Example 1\nInput:\n" + data, "He said \"try, then ask\n" + data};
  for (const std::string& line : talk) texts.push_back((line + '\n').append(data));
  for (const std::string& text : texts) {
    SlowPipe pipe(text);
    std::stringbuf file(text + "Thanks!\n");
    for (std::streambuf* source : std::initializer_list<std::streambuf*>{&pipe, &file}) {
      std::istream input(source);
      const RiddleInput riddles = read_riddles(input);
      EXPECT_THAT(riddles.words, ElementsAre("conection", "today")) << text;
      EXPECT_EQ(riddles.dictionary.words.size(), 3) << text;
    }
    EXPECT_FALSE(pipe.was_read_to_its_end) << text;
  }
}

TEST(Pastes, ACommentMayFollowATurn) {
  EXPECT_EQ(pasted("crane bygbb # first").turns(), pasted("crane bygbb").turns());
}

TEST(Pastes, AWordAloneIsAHeadingOnlyWhereItCannotBeAForgottenTurn) {
  EXPECT_TRUE(pasted("Today\n🟩🟩🟩🟩🟩", {"crane"}).won());
  EXPECT_TRUE(pasted("crane ggggg\nGreat").won());
  EXPECT_THAT(refused("crane\nthose 🟩🟩🟩🟩🟩"), StartsWith("line 1: "));
  for (const std::string line :
       {"those", "those all grey today", "thos 00002", "those 2022", "those 00002 2022-10-01",
        ",00002", "my word,00002", "❌❌❌❌❌ those"}) {
    EXPECT_THAT(refused("crane bbbbg\n" + line), StartsWith("line 2: ")) << line;
  }
  EXPECT_THAT(refusal([] { return pasted("4815 1A1B\n5716 none at all", {}, {.name = "number"}); }),
              StartsWith("line 2: "));
}

TEST(Pastes, AnAddedLineIsReadAsATurnOrRefusedUnlessItHoldsNone) {
  std::mt19937 random(1);
  const auto any = [&](const Guesses& choices) { return choices[random() % choices.size()]; };
  const std::vector<Guesses> notations{{"b", "y", "g"},
                                       {"0", "1", "2"},
                                       {"-", "y", "G"},
                                       {"N", "M", "C"},
                                       {"_", "?", "!"},
                                       {"⬛", "🟨", "🟩"},
                                       {"❌", "❓", "✅"},
                                       {"grey ", "yellow ", "green "},
                                       {"wrong ", "close ", "right "}};
  for (int round = 0; round < 3000; ++round) {
    const bool holds_a_turn = round % 4 != 0;
    std::string line = any(talk);
    std::string feedback;
    if (holds_a_turn) {
      const Guesses& marks = notations[random() % notations.size()];
      const std::string gap = any({"", "", "", " ", ","});
      line = any({"", "", "2) ", "I tried ", "Turn 2: ", "2024-01-31 "}) +
             any({"moist", "MOIST", "'moist'"}) +
             any({":", " ", "=", " = ", "-", " -> ", "/", "\t", " (", " gave me ", "|", " → "});
      for (int tile = 0; tile < 5; ++tile) {
        const std::size_t mark = random() % 3;
        feedback += "byg"[mark];
        line += (tile > 0 ? gap : "") + marks[mark];
      }
      line += any({"", "", ")", " so close", "."});
    }
    std::vector<Turn> turns{{"crane", "bbbbb"}, {"plumb", "bbbyb"}};
    Guesses lines{any({"crane:bbbbb", "crane ⬜⬜⬜⬜⬜"}), "plumb bbbyb"};
    const auto place = static_cast<std::ptrdiff_t>(random() % 3);
    lines.insert(lines.begin() + place, line);
    if (holds_a_turn) turns.insert(turns.begin() + place, {"moist", feedback});
    const std::string text =
        any({"", "", "Wordle 12 X/6\n"}) + lines[0] + '\n' + lines[1] + '\n' + lines[2];
    if (holds_a_turn && refused(text) != "(accepted)") continue;
    ASSERT_EQ(refused(text), "(accepted)") << text;
    ASSERT_EQ(pasted(text).turns(), turns) << text;
  }
}

TEST(Pastes, ATurnInAnUnknownFormIsRefusedWithAFormThatWorks) {
  for (const std::string line : {"moist=bbgyg", "MOIST=..Ist", "moistbbgyg",
                                 "moist 🟩🟩 oops a typo", "Wordle 9 2/6 moist:bbgyg"}) {
    EXPECT_THAT(refused("crane bybbb\n" + line), StartsWith("line 2: ")) << line;
  }
  EXPECT_THAT(refused("moist=bbgyg"), HasSubstr("as in crane:bygbb"));
  EXPECT_EQ(pasted("crane bybbb\nmoist:bbgyg").turns().size(), 2);
  for (const std::string line : {"5716=0A1B", "5716-0A1B", "then 5716 got 1 and 2"}) {
    EXPECT_THAT(refusal([&] { return pasted("4815 1A1B\n" + line, {}, {.name = "number"}); }),
                StartsWith("line 2: "))
        << line;
  }
}

TEST(Pastes, SpacesMayPartBoardsAndAnErrorNamesTheBoard) {
  GameOptions four = few_words;
  four.boards = 4;
  EXPECT_THAT(pasted("slate bbbbb bybbb ybybb bbbbg", {}, four).turns(),
              ElementsAre(Turn{"slate", "bbbbb,bybbb,ybybb,bbbbg"}));
  EXPECT_THAT(refusal([&] { return pasted("slate bbbbb bybbb ybyb bbbbg", {}, four); }),
              HasSubstr("board 3: "));
}

TEST(OtherGames, ScoresAloneAreRefusedAsSuch) {
  for (const char* text : {"Daily Octordle #5\n5️⃣🟥\n🔟🕚\n7️⃣8️⃣\n9️⃣🕛\nScore: 76",
                           "Daily #359\n1️⃣8️⃣⬛0️⃣4️⃣\n🟥🟥⬛0️⃣7️⃣\n🟥🟥⬛🟥🟥\n#sedecordle"}) {
    EXPECT_THAT(refused(text), HasSubstr("only scores")) << text;
  }
  EXPECT_EQ(pasted("Daily #359\ncrane bbbbg").turns().size(), 1);
}

TEST(Pastes, CapitalsFollowTheLanguage) {
  GameOptions turkish = wordle_of("sınır sinir");
  turkish.language = "tr";
  EXPECT_EQ(pasted("SINIR BBBBB", {}, turkish).turns().at(0).guess, "sınır");
  EXPECT_EQ(read_turn("SINIR:BBBBB", Game(turkish)).guess, "sınır");
}

TEST(Pastes, NerdlesPurpleIsYellow) {
  EXPECT_THAT(pasted("4*7=28 pbgpbb", {}, {.name = "nerdle", .length = 6}).turns(),
              ElementsAre(Turn{"4*7=28", "ybgybb"}));
}

TEST(OtherGames, EachHasItsColoursAndItsMarkOfHardMode) {
  using enum Mode;
  const std::vector<std::pair<std::string, Mode>> texts{
      {"#SUTOM #88 2/6 01:12\n\n🟥🟡🟦🟦🟥\n🟥🟥🟥🟥🟥\n\nhttps://example.org", any},
      {"SUTOM #88 2/6\n:large_red_square::large_yellow_circle::large_blue_square:🟦🟥\n🟥🟥🟥🟥🟥",
       any},
      {"joguei term.ooo #90 *2/6 🔥 3\n\n🟩🟨⬛⬛🟩\n🟩🟩🟩🟩🟩", hard},
      {"Le Mot (@WordleFR) #12 2/6\n\n🟩🟨⬛⬛🟩\n🟩🟩🟩🟩🟩", any},
      {"Wördl 212 2/6* 🔥20\n🟢🟡⚫⚫🟢\n🟢🟢🟢🟢🟢", hard},
      {"Игра Wordle (RU) День #201 2/6\n🟩🟨⬜️⬜️🟩\n🟩🟩🟩🟩🟩\n#вордли", any},
      {"La palabra del día #120 2/6\n\n🟧🟦⬛⬛🟧\n🟧🟧🟧🟧🟧", any},
      {"Katla 21 2/6*\n\n🟩🟨⬛⬛🟩\n🟩🟩🟩🟩🟩\nyesterday's wordle was 5/6", hard},
      {"Quordle 5 was hard\nWordle 12 2/6 🟩🟨⬜⬜🟩 🟩🟩🟩🟩🟩", any},
      {"TUSMO #88\n🟥🟨⬛⬛🟥\n🟥🟥🟥🟥🟥", any},
      {"Sanuli #4 2/6\n🟩🟧⬜⬜🟩\n🟩🟩🟩🟩🟩", any},
      {"Lingo 7 2/5\n🟩🟨🟥🟥🟩\n🟩🟩🟩🟩🟩", any},
      {"💚💛🤍🤍💚\n💚💚💚💚💚\nWordle 12 2/6*", hard},
      {"Woord 9 2/6\n🟣🟠⚪⚪🟣\n🟣🟣🟣🟣🟣", any},
  };
  for (const auto& [text, mode] : texts) {
    const Position position = pasted(text, {"plane", "prude"});
    EXPECT_THAT(position.turns(), ElementsAre(Turn{"plane", "gybbg"}, Turn{"prude", "ggggg"}))
        << text;
    EXPECT_EQ(position.game().mode(), mode) << text;
  }
  EXPECT_EQ(pasted("SUTOM #9 -/6\n🟥🟦🟦🟦🟦 crane").turns().at(0).feedback, "gbbbb");
  EXPECT_THAT(refused("Wordle 1 X/6\n🟩🟨🟧⬜⬜ crane"), HasSubstr("not clear what 🟧 means"));
}

/// As Quordle draws a game: the boards in pairs, each pair as long as it was played.
std::string stacked(const std::vector<Turn>& turns, int boards, const char* between) {
  const std::map<char, std::string> squares{{'b', "⬜"}, {'y', "🟨"}, {'g', "🟩"}};
  std::string text;
  for (int left = 0; left < boards; left += 2) {
    for (const Turn& turn : turns) {
      std::istringstream feedback(turn.feedback);
      std::string row;
      int board = 0;
      bool open = false;
      for (std::string tiles; board < left + 2; ++board, tiles.clear()) {
        std::getline(feedback, tiles, ',');
        if (board < left) continue;
        open = open || !tiles.empty();
        for (const char tile : tiles) row += squares.at(tile);
        row += tiles.empty() ? "⬛⬛⬛⬛⬛ " : " ";
      }
      if (open) text += row + between;
    }
  }
  return text;
}

TEST(OtherGames, StackedBoardsReadAsTheyWerePlayed) {
  std::mt19937 random(1);
  Guesses words{"crane", "those", "shirt", "lucky", "grape", "plumb", "moist", "bulky", "inept"};
  for (int round = 0; round < 150; ++round) {
    const auto [boards, name] = std::array<std::pair<int, std::string>, 3>{
        {{2, "Daily Dordle #12 4&6/7\n"},
         {4, "🙂 Daily Quordle 700\n3️⃣🟥\n6️⃣7️⃣\nexample.org/quordle\n"},
         {8, "Daily Octordle #5\n🟥🟥\n🔟🕚\n"}}}[round % 3];
    GameOptions options = few_words;
    options.boards = boards;
    Position game{Game(options)};
    std::ranges::shuffle(words, random);
    const Guesses secrets(words.begin(), words.begin() + boards);
    Guesses guesses;
    while (!game.won() && game.guesses_left() > 0) {
      guesses.push_back(words[random() % (boards + 1)]);
      game = game.after(respond(game, guesses.back(), secrets));
    }
    const std::string grid = stacked(game.turns(), boards, "\n");
    SCOPED_TRACE(grid);
    const Position named = pasted(name + grid, guesses);
    ASSERT_EQ(named.turns(), game.turns());
    EXPECT_EQ(named.guesses_left(), game.guesses_left());
    EXPECT_EQ(pasted(name + stacked(game.turns(), boards, ""), guesses).turns(), game.turns());
    EXPECT_EQ(pasted(grid, guesses, options).turns(), game.turns());
    EXPECT_EQ(pasted(share_text(game), guesses).turns(), game.turns());
    if (game.won()) {
      EXPECT_EQ(pasted(grid, guesses).turns(), game.turns());
    }
  }
}

TEST(OtherGames, AStackThatIsCutShortIsRefused) {
  const std::string pair = "🟩🟩🟩🟩🟩 ⬜⬜⬜⬜🟩\n⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟩\n";
  const Guesses guesses{"crane", "those"};
  EXPECT_THAT(refused("Quordle 1\n" + pair, guesses), HasSubstr("2 of its 4 boards"));
  EXPECT_THAT(refused("Quordle 1\n" + pair + "⬜⬜⬜⬜⬜ ⬜⬜⬜⬜⬜", guesses),
              HasSubstr("stop before"));
  EXPECT_THAT(refused("Quordle 1\n" + pair + pair + pair, guesses), HasSubstr("goes on after"));
  EXPECT_THAT(refused("Quordle 1\n3️⃣5️⃣\n6️⃣7️⃣", guesses), HasSubstr("no rows"));
}

}  // namespace
}  // namespace deduce::test
