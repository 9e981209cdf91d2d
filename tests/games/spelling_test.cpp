#include "games/spelling.hpp"

#include <gmock/gmock.h>

#include <deduce/game.hpp>
#include <deduce/position.hpp>

namespace deduce::games {
namespace {

using testing::ElementsAre;

TEST(Spelling, ReadsAsciiLikeOtherText) {
  const Spelling spelling{.length = 2, .noun = "letters"};
  for (int byte = 1; byte < 0x80; ++byte) {
    const std::string text{'a', static_cast<char>(byte)};
    EXPECT_EQ(spelling.try_read(text), spelling.try_read("\ufeff" + text)) << byte;
  }
}

TEST(Spelling, ShowsAnAnswerBeforeAGuessWithTheSameTiles) {
  const Game game({.answers = WordList{.words = {{"ÉLEVÉ", 1}, {"Élève", 2}}},
                   .guesses = WordList{.words = {{"eleve"}, {"cœur"}}},
                   .language = "fr"});
  EXPECT_THAT(legal_guesses(Position(game)), ElementsAre("élève", "cœur"));
  EXPECT_THAT(game.tiles("Cœur!"), ElementsAre("c", "o", "e", "u", "r", "!"));
  EXPECT_THAT(game.symbols(), ElementsAre("c", "e", "l", "o", "r", "u", "v"));
}

TEST(Spelling, FindsTheLengthOfAListInTiles) {
  const WordList tamil{.words = {{"முகம்"}, {"முதல்"}}};
  const Position position(Game({.guesses = tamil}));
  EXPECT_EQ(position.game().length(), 3);
  EXPECT_EQ(position.after({"முகம்", "gbb"}).candidate(0).secret, "முதல்");
}

}  // namespace
}  // namespace deduce::games
