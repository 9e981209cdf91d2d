#include "position/unlisted.hpp"

#include <gmock/gmock.h>

#include <random>

#include "referee/causes.hpp"
#include "support/playing.hpp"

namespace deduce::test {
namespace {

using testing::ElementsAre;
using enum Likelihood;

std::optional<Cause> outside_list(const Position& position) {
  for (const Cause& cause : diagnose_in_detail(Internals::of(position)).details) {
    if (cause.kind == CauseKind::outside_list) return cause;
  }
  return std::nullopt;
}

TEST(Unlisted, JoinsTheGameAsItsRarestWord) {
  const Position start = played({}, "crane:gbgbb moist:bbbbg");
  const Position wider = with_unlisted(start, {"CHAAT", "chaat", "chalk", "zzzzz"}).value();
  std::vector<std::string> expected = secrets_of(start);
  expected.emplace_back("chaat");
  EXPECT_EQ(secrets_of(wider), expected);
  EXPECT_EQ(wider.turns(), start.turns());
  EXPECT_FALSE(wider.why_illegal("chaat"));
  EXPECT_TRUE(start.why_illegal("chaat"));
}

TEST(Unlisted, IsNeitherBannedNorAgainstTheRules) {
  EXPECT_FALSE(with_unlisted(played({.banned = {"crane"}}), {"crane"}));
  EXPECT_FALSE(with_unlisted(played({.name = "bulls"}), {"1122"}));
  EXPECT_FALSE(with_unlisted(played({.name = "nerdle", .length = 6}), {"1+1=33"}));
}

TEST(Unlisted, AWinOnAnyBoardAddsItsWord) {
  const Position wider = with_unlisted(played({.boards = 2}, "chaat:bbbbb,ggggg"), {}).value();
  EXPECT_THAT(secrets_of(wider, 1), ElementsAre("chaat"));
}

TEST(NothingFits, ShowsWhatIsKnownOfAnUnlistedWord) {
  GameOptions options{.banned = {"mochi", "mochs", "mochy"}};
  const Cause cause = outside_list(played(options, "crane:ybbbb moist:ggybb mocha:ggggb")).value();
  EXPECT_THAT(cause.known.value().pattern, ElementsAre("m", "o", "c", "h", ""));
  EXPECT_THAT(cause.known.value().present, ElementsAre("i"));
  EXPECT_THAT(cause.known.value().absent, ElementsAre("a", "e", "n", "r", "s", "t"));
  EXPECT_NE(cause.likelihood, unlikely);
}

TEST(NothingFits, BlamesTheTilesForWhatNoWordLooksLike) {
  EXPECT_EQ(outside_list(played({}, "quick:gbggg")).value().likelihood, unlikely);
  EXPECT_FALSE(outside_list(played({}, "crane:gbbbb moist:bbbbb chalk:bbbbb")));
  EXPECT_EQ(outside_list(played({}, "qxzzy:ggggg")).value().likelihood, likely);
}

TEST(NothingFits, SomeWordIsPossibleJustWhereTryingEverySpellingFindsOne) {
  const Game game({.length = 4, .answers = listing("abba cabb"), .guesses = listing("abba")});
  std::mt19937 random(1);
  const auto drawn = [&](std::string_view letters) {
    std::string text(4, ' ');
    for (char& letter : text) letter = letters[random() % letters.size()];
    return text;
  };
  int possible_ones = 0;
  for (int round = 0; round < 400; ++round) {
    const Position position =
        Position(game).after({drawn("abc"), drawn("bbyg")}).after({drawn("abc"), drawn("bbyg")});
    const State& state = Internals::of(position);
    bool some_fits = false;
    for (unsigned number = 0; number < 256; ++number) {
      Code code{};
      for (unsigned place = 0; place < 4; ++place) code[place] = u'a' + (number >> 2 * place & 3U);
      some_fits = some_fits || fits_turns(state, 0, code);
    }
    ASSERT_EQ(chance_that_a_new_word_fits(state, 0) > 0, some_fits) << round;
    possible_ones += some_fits ? 1 : 0;
  }
  EXPECT_GT(possible_ones, 10);
}

}  // namespace
}  // namespace deduce::test
