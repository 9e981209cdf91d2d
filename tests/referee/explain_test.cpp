#include <gmock/gmock.h>

#include <deduce/explain.hpp>
#include <random>
#include <set>

#include "position/state.hpp"
#include "support/playing.hpp"

namespace deduce::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::FieldsAre;
using testing::HasSubstr;

std::string reason(const Position& position, const char* word) {
  return why_not(position, word).value_or(Exclusion{}).reason;
}

TEST(WhyNot, NamesTheTurnAndTheTile) {
  const Position position = played({}, "soare:bbbbb limit:bybbg");
  EXPECT_FALSE(why_not(position, "input"));
  EXPECT_THAT(*why_not(position, "unfit"), FieldsAre(1, 3, HasSubstr("another copy is coloured")));
  EXPECT_THAT(*why_not(position, "inept"), FieldsAre(0, 4, HasSubstr("has no 'e'")));
}

TEST(WhyNot, ExplainsCountsOfRepeatedLetters) {
  EXPECT_THAT(reason(played({}, "geese:bbbbg"), "elate"), HasSubstr("exactly one 'e'"));
  EXPECT_THAT(reason(played({}, "geese:bybbg"), "crane"), HasSubstr("at least two 'e'"));
  EXPECT_THAT(reason(played({}, "speed:bbbyb"), "crane"), HasSubstr("leftmost"));
  EXPECT_THAT(reason(played({.name = "number"}, "1122:1A3B"), "1234"),
              testing::AllOf(HasSubstr("1 in place and 1 elsewhere"), HasSubstr("repeated")));
}

TEST(WhyNot, ExplainsWhatNoTurnRulesOut) {
  EXPECT_THAT(reason(played(wordle_of("crane")), "those"), HasSubstr("not in the list"));
  EXPECT_THAT(reason(played({.banned = {"those"}}), "those"), HasSubstr("banned"));
  EXPECT_THAT(reason(played({.name = "number"}), "0123"), HasSubstr("--leading-zero"));
  EXPECT_THAT(reason(played({.name = "bulls"}), "1123"), HasSubstr("--repeats"));
}

TEST(Diagnose, OneWrongTile) {
  const Diagnosis diagnosis = diagnose(played({}, "rigor:ygggg"));
  EXPECT_THAT(diagnosis.repairs, Contains(FieldsAre(0, 0, "bgggg", testing::_, "vigor")));
  EXPECT_THAT(diagnosis.causes, Contains(HasSubstr("impossible")));
  EXPECT_TRUE(diagnose(played({}, "rigor:bgggg")).repairs.empty());
}

TEST(Diagnose, OneWrongPeg) {
  const GameOptions options{.name = "mastermind", .length = 5, .symbols = "RGBYOP"};
  const Diagnosis diagnosis = diagnose(played(options, "BYGPR:0A5B PRBGY:1A0B"));
  EXPECT_THAT(diagnosis.repairs, Contains(FieldsAre(1, 0, "1A4B", 18, testing::_)));
  EXPECT_THAT(diagnosis.repairs, Contains(testing::Field(&Repair::turn, 0)));
}

TEST(Diagnose, NamesOtherCauses) {
  const auto causes = [](const GameOptions& options, const char* turns) {
    return diagnose(played(options, turns)).causes;
  };
  EXPECT_THAT(causes({.name = "bulls"}, "1234:0A0B 5678:0A1B 7890:1A2B"),
              ElementsAre(HasSubstr("20 codes would fit with --repeats")));
  EXPECT_THAT(causes({.name = "number"}, "0123:4A0B"),
              ElementsAre(HasSubstr("1 code would fit with --leading-zero")));
  EXPECT_THAT(causes({.name = "number"}, "1234:3A1B"), ElementsAre(HasSubstr("no code can score")));
  EXPECT_THAT(causes(wordle_of("crane those"), "salet:bbbyb mound:yybbb biome:bygyy"),
              Contains(HasSubstr("outside the given list: emoji")));
  EXPECT_THAT(causes(wordle_of("crane"), "crate:bbgbg"), Contains(HasSubstr("crate:gggbg")));
}

TEST(Diagnose, RepairsOnlyTheBoardThatFails) {
  GameOptions options = wordle_of("crane crate those");
  options.boards = 2;
  const Diagnosis diagnosis = diagnose(played(options, "crane:bbbbg,gggyg"));
  EXPECT_THAT(diagnosis.repairs,
              testing::UnorderedElementsAre(FieldsAre(0, 1, "bbbbg,ggggg", 1, "crane"),
                                            FieldsAre(0, 1, "bbbbg,gggbg", 1, "crate")));
  EXPECT_THAT(diagnosis.causes, ElementsAre(testing::StartsWith("Board 2: ")));
}

using Mended = std::set<std::tuple<int, std::string, std::size_t>>;

int tiles_apart(const std::string& one, const std::string& other) {
  int apart = 0;
  for (std::size_t i = 0; i < one.size(); ++i) apart += one[i] != other[i] ? 1 : 0;
  return apart;
}

Mended by_trying_each(const State& failed) {
  const games::Rules& rules = failed.rules();
  Mended all;
  for (int turn = 0; turn < std::ssize(failed.turns); ++turn) {
    for (const Feedback other : rules.feedbacks()) {
      const std::string typed = rules.spell(failed.turns[turn].feedback[0]);
      if (!rules.description().marks.empty() && tiles_apart(typed, rules.spell(other)) != 1) {
        continue;
      }
      State state = failed;
      state.turns[turn].feedback[0] = other;
      const std::size_t left = state.rewound(state.turns.size()).candidates().size();
      if (left > 0) all.emplace(turn, rules.spell(other), left);
    }
  }
  return all;
}

TEST(Diagnose, FindsWhatTryingEachChangeFinds) {
  std::mt19937 random(1);
  for (const GameOptions& options : {GameOptions{.length = 3}, GameOptions{.name = "mastermind"}}) {
    const State start{Game(options)};
    const std::vector<Code>& codes = start.definition().guesses;
    for (int round = 0; round < 40; ++round) {
      State state = start;
      while (!state.candidates().empty()) {
        const Code guess = codes[random() % codes.size()];
        state = state.after(state.scored(guess, {codes[random() % codes.size()]}));
      }
      Mended found;
      for (const Repair& repair : diagnose(Internals::wrap(state)).repairs) {
        found.emplace(repair.turn, repair.feedback, repair.remaining);
      }
      ASSERT_EQ(found, by_trying_each(state));
    }
  }
}

TEST(PossibleFeedback, IsWhatSomeCodeScores) {
  const State all{Game({.name = "mastermind", .colors = 5})};
  const State tiles{Game({.length = 4})};
  const std::vector<Code>& codes = all.definition().guesses;
  for (const games::Rules* rules : {&all.rules(), &tiles.rules()}) {
    for (const Code& guess : codes) {
      std::vector<bool> scored(rules->win() + 1);
      for (const Code& secret : codes) scored[rules->score(guess, secret)] = true;
      for (const Feedback feedback : rules->feedbacks()) {
        ASSERT_EQ(rules->can_occur(guess, feedback), scored[feedback])
            << all.spelling().spell(guess) << ':' << rules->spell(feedback);
      }
    }
  }
}

}  // namespace
}  // namespace deduce::test
