#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <deduce/deduce.hpp>

#include "naive.hpp"
#include "position/state.hpp"
#include "support/random_games.hpp"
#include "support/reference_data.hpp"

namespace deduce {
namespace {

using test::NaiveSearch;
using testing::ElementsAre;

/// The mean cost of each opening by the plain recurrence, or `none`.
class NaiveOpenings {
 public:
  NaiveOpenings(const State& state, bool weighted)
      : state_(state), legal_(playable_guesses(state)), naive_(state, weighted) {}

  double cost(const Indices& opening) {
    const double sum = total(state_.candidates(), opening, state_.guesses_left().value_or(100));
    return sum < NaiveSearch::none ? sum / naive_.weight(state_.candidates()) : NaiveSearch::none;
  }

 private:
  double total(const Indices& secrets, std::span<const Index> opening, int left) {
    if (opening.empty()) return naive_.cost(secrets, legal_, left);
    const games::Definition& game = state_.definition();
    double sum = naive_.weight(secrets);
    for (const auto& [feedback, part] : parts_of(game, game.guesses[opening[0]], secrets)) {
      if (feedback != game.rules->win()) sum += total(part, opening.subspan(1), left - 1);
    }
    return sum;
  }

  const State& state_;
  Indices legal_;
  NaiveSearch naive_;
};

void expect_best(const Solution& solution, std::vector<double> costs, const Position& position,
                 bool weighted) {
  std::ranges::sort(costs);
  ASSERT_EQ(solution.strategy.has_value(), !costs.empty() && costs[0] < NaiveSearch::none);
  EXPECT_TRUE(solution.proven);
  if (!solution.strategy) return;
  // Symmetric openings are ranked once.
  for (std::size_t i = 0; i < (position.game().name() == "wordle" ? solution.ranking.size() : 1);
       ++i) {
    EXPECT_NEAR(solution.ranking[i].cost, costs[i], 1e-6);
  }
  const Verdict verdict = verify(
      read_strategy(write_strategy(*solution.strategy, position, StrategyFormat::json, {weighted})),
      position);
  EXPECT_TRUE(verdict.valid);
  EXPECT_NEAR(verdict.cost, costs[0], 1e-6);
  for (const Strategy& next : solution.strategy->next) {
    EXPECT_EQ(next.guess, solution.ranking[0].opening[1]);
  }
}

TEST(Openings, AgreeWithTheNaiveSearch) {
  for (int seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    GameOptions options = test::random_weighted_game(random);
    options.mode = Mode::any;
    const Position position{Game(options)};
    const State& state = Internals::of(position);
    const bool weighted = seed % 2 == 0 && !state.equally_likely(state.board(0));
    const Indices legal = playable_guesses(state);
    if (legal.size() < 3) continue;
    NaiveOpenings naive(state, weighted);
    const auto solved = [&](const std::string& first) {
      return solve(position,
                   {.first = first, .top = 3, .threads = 1 + seed % 3, .weighted = weighted});
    };
    const auto any = [&] { return legal[random() % legal.size()]; };
    const auto word = [&](Index guess) {
      return state.spelling().spell(state.definition().guesses[guess]);
    };

    const Index a = any();
    const Index b = any();
    const Index c = any();
    expect_best(solved(word(a) + "," + word(b)), {naive.cost({a, b})}, position, weighted);
    if (state.guesses_left().value_or(3) >= 3) {
      expect_best(solved(word(a) + " " + word(b) + ", " + word(c)), {naive.cost({a, b, c})},
                  position, weighted);
    }
    std::vector<double> partners;
    std::vector<double> pairs;
    for (const Index second : legal) {
      if (second != a) partners.push_back(naive.cost({a, second}));
      for (const Index first : legal) {
        if (first >= second) continue;
        pairs.push_back(std::min(naive.cost({first, second}), naive.cost({second, first})));
      }
    }
    expect_best(solved(word(a) + ",_"), partners, position, weighted);
    expect_best(solved("_,_"), pairs, position, weighted);
  }
}

TEST(SlowOpenings, HaveThePublishedTotals) {
  REQUIRE_REFERENCE_DATA();
  const Position position{Game(test::published_wordle(2309, 12972))};
  EXPECT_EQ(solve(position, {.first = "parse,clint"}).ranking[0].total, 8302);
  const Solution partner = solve(position, {.first = "crane,_"});
  EXPECT_THAT(partner.ranking[0].opening, ElementsAre("crane", "spilt"));
  EXPECT_EQ(partner.ranking[0].total, 8313);
  EXPECT_TRUE(partner.proven);
}

TEST(Openings, TheBestPairIsNotProvenIfSomeFirstGuessesWereLeftOut) {
  const Position position = Position(Game({})).after({"raise", "ygbbb"});
  const Solution pair = solve(position, {.first = "_,_"});
  ASSERT_TRUE(pair.strategy);
  EXPECT_FALSE(pair.proven);
  EXPECT_LT(pair.lower_bound, pair.ranking[0].total);
  EXPECT_THAT(pair.notes, testing::Contains(testing::HasSubstr("most promising")));
}

TEST(Openings, AreRefusedWhereTheyCannotBePlayed) {
  const auto code = [](const GameOptions& game, const SolveOptions& options) {
    try {
      solve(Position(Game(game)), options);
    } catch (const Error& error) {
      EXPECT_EQ(error.place().option, "first");
      return error.code();
    }
    return ErrorCode::internal;
  };
  using enum ErrorCode;
  EXPECT_EQ(code({.mode = Mode::hard}, {.first = "crane,spilt"}), option_conflict);
  EXPECT_EQ(code({}, {.objective = Objective::worst, .first = "crane,spilt"}), option_conflict);
  EXPECT_EQ(code({}, {.first = "crane,_", .checkpoint = "unused"}), option_conflict);
  EXPECT_EQ(code({.max_guesses = 2}, {.first = "crane,spilt,dough"}), bad_option);
  EXPECT_EQ(code({}, {.first = "_,crane"}), bad_option);
  EXPECT_EQ(code({}, {.first = "crane,_,_"}), bad_option);
  EXPECT_EQ(code({}, {.first = "crane,spit"}), wrong_length);
}

TEST(Openings, ASimulationPlaysThemAll) {
  const Position position{Game({.name = "mastermind", .length = 3, .symbols = "1234"})};
  const Simulation played = simulate(position, {.first = "112,334"});
  EXPECT_EQ(played.total, solve(position, {.first = "112,334"}).ranking[0].total);
  EXPECT_EQ(played.distribution[1], 1);
  EXPECT_THROW(simulate(position, {.first = "112,_"}), Error);
}

}  // namespace
}  // namespace deduce
