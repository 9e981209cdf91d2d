#include "search/table/table.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <map>
#include <numeric>

#include "position/legality.hpp"
#include "search/one_step.hpp"
#include "search/table/legal.hpp"
#include "support/random_games.hpp"

namespace deduce::search {
namespace {

template <typename Check>
void for_random_games(const Check& check) {
  for (int seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    const State state{Game(test::random_small_game(random))};
    check(state, state.rules(), state.definition().guesses);
  }
}

TEST(Table, HoldsThePlainRulesFeedback) {
  for_random_games(
      [](const State& /*state*/, const games::Rules& rules, const std::vector<Code>& codes) {
        Effort effort;
        const auto table = Table::build(rules, codes, codes.size(), effort);
        std::vector<Feedback> column(codes.size());
        for (Guess guess = 0; guess < codes.size(); ++guess) {
          table->column(table->secrets(), guess, column.data());
          for (std::size_t i = 0; i < codes.size(); ++i) {
            ASSERT_EQ(column[i], rules.score(codes[guess], codes[i]));
          }
        }
      });
}

TEST(Table, MeasuresSomeGuessesAsItDoesAll) {
  const State state{Game({.name = "mastermind"})};
  Effort effort;
  const auto table = Table::build(state.rules(), state.definition().guesses, 30, effort);
  std::vector<std::uint16_t> all;
  table->waste(table->secrets(), {}, 14, all);
  for (const Guess step : {1, 2, 97}) {
    std::vector<Guess> only;
    std::vector<std::uint16_t> expected;
    for (Guess guess = 5; guess < 1296; guess += step) {
      expected.push_back(all[only.emplace_back(guess)]);
    }
    std::vector<std::uint16_t> some;
    const auto wider = table->excerpt(table->secrets(), {table->every_guess()});
    const auto exact = table->excerpt(table->secrets(), {only, wider.get()});
    for (const Excerpt* excerpt :
         std::array<const Excerpt*, 3>{nullptr, wider.get(), exact.get()}) {
      EXPECT_EQ(table->waste(table->secrets(), {only, excerpt}, 14, some),
                std::ranges::min(expected));
      some.resize(only.size());
      EXPECT_EQ(some, expected);
    }
  }
}

TEST(Legality, AgreesWithThePlainRules) {
  for_random_games([](const State& state, const games::Rules& rules,
                      const std::vector<Code>& codes) {
    if (state.game.mode() == Mode::any) return;
    Effort effort;
    const auto table = Table::build(rules, codes, codes.size(), effort);
    const Questions questions(*table);
    const Legality legality(*table, state.game.mode(), &questions);
    for (Guess first = 0; first < codes.size(); ++first) {
      const auto secret = static_cast<Secret>((first * 7 + 1) % codes.size());
      std::vector<Guess> expected = table->every_guess();
      Legal legal;
      for (const Guess guess : {first, static_cast<Guess>((first * 5 + 2) % codes.size())}) {
        const Feedback feedback = rules.score(codes[guess], codes[secret]);
        const Restriction restriction(rules, state.game.mode(), codes[guess], feedback);
        std::erase_if(expected, [&](Guess next) { return !restriction.allows(codes[next]); });
        const Legal before = std::exchange(legal, legality.after(legal, guess, feedback, secret));
        std::vector<Guess> found;
        for_each_guess(legality.columns(legal, nullptr),
                       [&](Guess each) { found.push_back(each); });
        EXPECT_EQ(found, expected);
        EXPECT_TRUE(before.includes(legal));
        EXPECT_TRUE(!legal.includes(before) ||
                    legality.columns(before, nullptr) == legality.columns(legal, nullptr));
      }
    }
  });
}

TEST(OneStep, RatesAsPlainCountingDoes) {
  for_random_games(
      [](const State& /*state*/, const games::Rules& rules, const std::vector<Code>& codes) {
        std::vector<std::uint32_t> rows(codes.size());
        std::iota(rows.begin(), rows.end(), 0);
        const auto one_step = OneStep::build(rules, codes, codes);
        for (std::size_t guess = 0; guess < codes.size(); guess += 3) {
          std::map<Feedback, int> sizes;
          for (const Code& secret : codes) ++sizes[rules.score(codes[guess], secret)];
          int largest = 0;
          int pairs = 0;
          double bits = 0;
          for (const auto& [feedback, size] : sizes) {
            largest = std::max(largest, size);
            pairs += size * (size - 1);
            bits += size * std::log2(size);
          }
          EXPECT_EQ(one_step->rate(rows, Policy::worst_case, false)[guess], largest);
          EXPECT_EQ(one_step->rate(rows, Policy::parts, false)[guess], codes.size() - sizes.size());
          EXPECT_EQ(one_step->rate(rows, Policy::expected_size, false)[guess], pairs);
          EXPECT_NEAR(one_step->rate(rows, Policy::entropy, false)[guess] / 0x1p36, bits, 1e-6);
        }
      });
}

}  // namespace
}  // namespace deduce::search
