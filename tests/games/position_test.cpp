#include <gmock/gmock.h>

#include <deduce/error.hpp>

#include "support/playing.hpp"

namespace deduce::test {
namespace {

using testing::ElementsAre;

TEST(Parts, HoldEachCandidateUnderItsFeedback) {
  const Position start = played({.guesses = read_word_list("fight 1\nlight 2\nthose 5", "list")});
  const std::vector<Part> split = parts(start, "might");
  ASSERT_EQ(split.size(), 2);
  EXPECT_THAT(split[0].secrets, ElementsAre("those"));
  EXPECT_EQ(split[1].feedback, "bgggg");
  EXPECT_THAT(split[1].secrets, ElementsAre("light", "fight"));
  EXPECT_DOUBLE_EQ(split[1].probability, 3.0 / 8);
}

TEST(LegalGuesses, AreThoseThatTheGameDoesNotRefuse) {
  for (const Mode mode : {Mode::any, Mode::hard, Mode::consistent}) {
    const Position position = played({.length = 3, .mode = mode}, "eat:ybg");
    std::vector<std::string> accepted = legal_guesses(Position(position.game()));
    std::erase_if(accepted, [&](const std::string& guess) {
      return position.why_illegal(guess).has_value();
    });
    EXPECT_FALSE(accepted.empty());
    EXPECT_EQ(legal_guesses(position), accepted);
  }
}

TEST(Errors, NameTheirKindAndPlace) {
  try {
    played({}, "crane:bbbbb mois:bbbbb");
    ADD_FAILURE();
  } catch (const Error& error) {
    EXPECT_EQ(error.code(), ErrorCode::wrong_length);
    EXPECT_EQ(error.place().turn, 2);
    EXPECT_EQ(error.place().word, "mois");
  }
}

}  // namespace
}  // namespace deduce::test
