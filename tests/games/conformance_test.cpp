// What every game must do. A new game adds itself to `variants`.

#include <gtest/gtest.h>

#include <deduce/solve.hpp>
#include <map>
#include <random>

#include "position/state.hpp"
#include "support/playing.hpp"

namespace deduce::test {
namespace {

struct Variant {
  std::string name;
  GameOptions options;
};

std::ostream& operator<<(std::ostream& out, const Variant& variant) { return out << variant.name; }

std::vector<Variant> variants() {
  return {
      {"wordle3", {.length = 3}},
      {"wordle5", {}},
      {"wordle6hard", {.length = 6, .mode = Mode::hard}},
      {"wordle10", {.length = 10}},
      {"cyrillic", wordle_of("книга кошка мышка ёлочк слово голос колос волос около")},
      {"german", wordle_of("größe grüße süßes äpfel esser messe masse")},
      {"nerdle6", {.name = "nerdle", .length = 6}},
      {"nerdle8", {.name = "nerdle"}},
      {"number", {.name = "number"}},
      {"bulls", {.name = "bulls", .mode = Mode::consistent}},
      {"mastermind", {.name = "mastermind"}},
      {"colours", {.name = "mastermind", .length = 5, .symbols = "RGBYOP", .repeats = false}},
      {"longpegs", {.name = "mastermind", .length = 10, .colors = 2}},
      {"manycolours", {.name = "mastermind", .length = 2, .colors = 36}},
  };
}

std::string plain_tiles(std::u16string_view guess, std::u16string_view secret) {
  std::string tiles(guess.size(), 'b');
  std::map<char16_t, int> unmatched;
  for (std::size_t i = 0; i < guess.size(); ++i) {
    if (guess[i] == secret[i]) {
      tiles[i] = 'g';
    } else {
      ++unmatched[secret[i]];
    }
  }
  for (std::size_t i = 0; i < guess.size(); ++i) {
    if (tiles[i] == 'b' && unmatched[guess[i]]-- > 0) tiles[i] = 'y';
  }
  return tiles;
}

std::string plain_pegs(std::u16string_view guess, std::u16string_view secret) {
  std::ptrdiff_t placed = 0;
  std::ptrdiff_t shared = 0;
  for (std::size_t i = 0; i < guess.size(); ++i) {
    placed += guess[i] == secret[i] ? 1 : 0;
    if (guess.find(guess[i]) < i) continue;
    shared += std::min(std::ranges::count(guess, guess[i]), std::ranges::count(secret, guess[i]));
  }
  return std::to_string(placed) + 'A' + std::to_string(shared - placed) + 'B';
}

class Conformance : public testing::TestWithParam<Variant> {
 protected:
  const Code& any_guess() { return lists.guesses[random() % lists.guesses.size()]; }
  const Code& any_secret() { return lists.guesses[lists.secrets[random() % lists.secrets.size()]]; }

  Game game{GetParam().options};
  const games::Definition& lists = *Internals::of(game).definition;
  const games::Rules& rules = *lists.rules;
  std::mt19937 random{1};
};

TEST_P(Conformance, ScoresByThePlainRules) {
  const auto plain = game.has_tiles() ? plain_tiles : plain_pegs;
  for (int i = 0; i < 2000; ++i) {
    const Code& guess = any_guess();
    const Code& secret = any_secret();
    ASSERT_EQ(game.score(lists.spelling.spell(guess), lists.spelling.spell(secret)),
              plain(games::symbols_of(guess), games::symbols_of(secret)));
    ASSERT_EQ(rules.score(guess, secret) == rules.win(), guess == secret);
  }
}

TEST_P(Conformance, TermsSumToTheScore) {
  for (int i = 0; i < 2000; ++i) {
    const Code& guess = any_guess();
    const Code& secret = any_secret();
    int sum = 0;
    games::for_each_symbol(guess, rules.length(), [&](games::Symbol symbol, games::Places places) {
      games::Places in_secret = 0;
      for (int at = 0; at < rules.length(); ++at) in_secret |= secret[at] == symbol ? 1U << at : 0;
      sum += rules.term(places, in_secret);
    });
    ASSERT_EQ(sum, rules.score(guess, secret))
        << lists.spelling.spell(guess) << lists.spelling.spell(secret);
  }
}

TEST_P(Conformance, NotationRoundTrips) {
  const std::vector<Feedback> all = rules.feedbacks();
  EXPECT_TRUE(std::ranges::is_sorted(all));
  EXPECT_EQ(all.back(), rules.win());
  for (const Feedback feedback : all) ASSERT_EQ(rules.read(rules.spell(feedback)), feedback);
  for (const Code& code : lists.guesses) {
    ASSERT_EQ(lists.spelling.read(lists.spelling.spell(code)), code);
  }
}

TEST_P(Conformance, TheSecretStaysALegalCandidate) {
  const std::string secret = lists.spelling.spell(any_secret());
  Position position(game);
  for (int turn = 0; turn < 3; ++turn) {
    const std::string guess = lists.spelling.spell(any_guess());
    position = position.after({guess, game.score(guess, secret)});
    EXPECT_EQ(std::ranges::count(secrets_of(position), secret), 1);
    EXPECT_EQ(position.why_illegal(secret), std::nullopt);
  }
}

TEST_P(Conformance, ASolvedStrategyVerifies) {
  const Code secret = any_secret();
  State state(game);
  while (state.candidates().size() > 40) {
    // Were a guess to leave one candidate, there would be nothing to solve.
    const State next = state.after(state.scored(any_guess(), {secret}));
    if (next.candidates().size() > 2) state = next;
  }
  deduce::Setup unlimited = state.setup();
  unlimited.max_guesses = no_limit;
  state.game = Internals::changed(game, unlimited);
  const Position position = Internals::wrap(state);

  const Solution solution = solve(position);
  ASSERT_TRUE(solution.proven && solution.strategy);
  for (const StrategyFormat format : {StrategyFormat::json, StrategyFormat::tree}) {
    const Verdict verdict =
        verify(write_strategy(*solution.strategy, position, format), position, format);
    EXPECT_EQ(verdict.problems, std::vector<std::string>{});
    EXPECT_EQ(verdict.total, solution.ranking.at(0).total);
    EXPECT_EQ(verdict.secrets, solution.secrets);
  }
}

INSTANTIATE_TEST_SUITE_P(Games, Conformance, testing::ValuesIn(variants()),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace deduce::test
