#include "proof/certificate.hpp"

#include <gmock/gmock.h>

#include "judge.hpp"
#include "position/state.hpp"
#include "support/playing.hpp"
#include "support/random_games.hpp"

namespace deduce::test {
namespace {

struct Certified {
  std::string text;
  check::Cost total;  ///< -1 if no strategy exists
};

Certified certified(const Position& position, const SolveOptions& options) {
  const Solution solution = solve(position, options);
  std::string text = proof::write_certificate(position, options, solution);
  const check::Verdict verdict = judged(text);
  EXPECT_TRUE(verdict.valid) << verdict.sentence << "\n" << text;
  if (!solution.strategy) {
    EXPECT_EQ(verdict.total, -1);
  } else if (verdict.valid) {
    const std::string mean = verdict.sentence.substr(verdict.sentence.rfind("mean ") + 5);
    EXPECT_NEAR(std::stod(mean), solution.cost, 1e-6);
  }
  return {std::move(text), verdict.total};
}

/// Every claim of a forced opener is true, but says nothing of the other openers.
std::string without_opening(std::string text) {
  const std::size_t start = text.find("\nopening ");
  return text.replace(start, text.find("\ntotal ") - start, "\nopening 0");
}

TEST(Certificate, OfARandomGameIsAcceptedAndOneOfAWorseOpenerIsNot) {
  std::mt19937 random(19);
  int forged = 0;
  int hopeless = 0;
  for (int round = 0; round < 300 && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    SolveOptions options{.threads = 1 + round % 2, .memory_mb = 16, .weighted = round % 3 == 0};
    Position position =
        played(options.weighted ? random_weighted_game(random) : random_small_game(random));
    const State start = Internals::of(position);
    const std::vector<Code>& codes = start.definition().guesses;
    const auto any_guess = [&] { return start.spelling().spell(codes[random() % codes.size()]); };
    if (round % 4 == 0) {
      const Code secret = codes[start.candidates()[random() % start.candidates().size()]];
      position =
          position.after(start.spell(start.scored(codes[random() % codes.size()], {secret})));
    }
    if (position.won()) continue;
    const Certified best = certified(position, options);
    hopeless += best.total < 0 ? 1 : 0;

    options.first = any_guess();
    if (position.why_illegal(options.first)) continue;
    if (position.game().mode() == Mode::any && position.guesses_left() != 1 && round % 5 < 2) {
      options.first += "," + any_guess();
    }
    const Certified forced = certified(position, options);
    const auto weighs = [](const Certified& one) { return one.text.find("penalty none") > 100; };
    if (forced.total == best.total || weighs(forced) != weighs(best)) continue;
    EXPECT_FALSE(judged(without_opening(forced.text)).valid) << forced.text;
    ++forged;
  }
  EXPECT_GT(forged, 50);
  EXPECT_GT(hopeless, 10);
}

TEST(Certificate, OfARandomGameThatNeedsClaimsFailsWithoutThem) {
  std::mt19937 random(20);
  for (int round = 0; round < 6; ++round) {
    SCOPED_TRACE(round);
    GameOptions game{.length = 4, .mode = static_cast<Mode>(round % 3), .max_guesses = 7};
    game.answers = random_words(random, 150, 4, 9);
    game.guesses = random_words(random, 30, 4, 9);
    for (Word& word : game.answers->words) word.weight = random_weight(random);
    const std::string text = certified(played(game), {.weighted = round >= 3}).text;
    EXPECT_FALSE(judged(text.substr(0, text.find("\n0 ")) + "\nend\n").valid);
  }
}

TEST(Certificate, OfAPegGameNamesItsSymmetries) {
  const Certified plain = certified(played({.name = "mastermind", .length = 3, .colors = 5}), {});
  EXPECT_EQ(plain.total, 451);
  EXPECT_THAT(plain.text, testing::HasSubstr("\nsymmetry "));
  certified(played({.name = "number", .length = 3, .symbols = "01234"}), {});
  certified(played({.name = "mastermind", .colors = 4}, "1123:1A1B"), {});
}

TEST(Certificate, OfARandomPegGameIsAccepted) {
  std::mt19937 random(21);
  int symmetric = 0;
  for (int round = 0; round < 60 && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    GameOptions game{.name = round % 2 == 0 ? "mastermind" : "number",
                     .length = 3,
                     .mode = random() % 3 == 0 ? Mode::consistent : Mode::any,
                     .max_guesses = 3 + static_cast<int>(random() % 4),
                     .symbols = "32015",
                     .repeats = random() % 2 == 0};
    if (random() % 3 == 0) game.banned = {"215"};
    SolveOptions options{.threads = 1 + round % 3, .weighted = random() % 2 == 0};
    if (random() % 2 == 0) options.first = game.mode == Mode::any ? "123,132" : "123";
    const std::string text = certified(played(game), options).text;
    symmetric += text.find("\nsymmetry ") != std::string::npos ? 1 : 0;
  }
  EXPECT_GT(symmetric, 20);
}

TEST(Certificate, SpellsLettersOfAnyScript) {
  const Certified made = certified(played(wordle_of("кот кит рот été")), {});
  EXPECT_THAT(made.text, testing::HasSubstr("\né,t,é 1\n"));
}

TEST(Certificate, IsNotWrittenForAWrongResult) {
  const Position position = played(wordle_of("bat cat hat bch"));
  const Solution worse = solve(position, {.first = "bat,cat"});
  EXPECT_THAT(refusal([&] { return proof::write_certificate(position, {}, worse); }),
              testing::HasSubstr("contradicts"));
}

}  // namespace
}  // namespace deduce::test
