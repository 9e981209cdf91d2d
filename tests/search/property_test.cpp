#include <gtest/gtest.h>

#include <deduce/deduce.hpp>

#include "naive.hpp"
#include "other_games.hpp"

namespace deduce {
namespace {

using test::NaiveSearch;

/// A random game, sometimes one turn in.
Position random_position(std::mt19937& random, int group, bool weighted = false) {
  const auto make = group < 4   ? test::random_small_game
                    : group < 8 ? test::random_other_game
                                : test::random_family_game;
  Position start{Game(weighted ? test::random_weighted_game(random, make) : make(random))};
  const std::string guess = start.candidate(random() % start.remaining()).secret;
  const std::string secret = start.candidate(random() % start.remaining()).secret;
  const Position next = start.after({guess, start.game().score(guess, secret)});
  return next.won() || random() % 4 > 0 ? start : next;
}

double total_of(const Solution& solution) {
  return solution.ranking.empty() ? NaiveSearch::none
                                  : static_cast<double>(solution.ranking[0].total);
}

bool tells_nothing(const State& state, const std::string& guess) {
  const Parts parts =
      parts_of(state.definition(), state.spelling().read(guess), state.candidates());
  return parts.size() == 1 && !parts.contains(state.rules().win());
}

void expect_valid(const Solution& solution, const Position& position) {
  if (!solution.strategy) return;
  const Verdict verdict = verify(
      read_strategy(write_strategy(*solution.strategy, position, StrategyFormat::json)), position);
  EXPECT_TRUE(verdict.valid) << verdict.problems.front();
  EXPECT_EQ(verdict.total, total_of(solution));
  EXPECT_EQ(verdict.worst, std::ssize(solution.distribution));
}

class RandomGames : public testing::TestWithParam<int> {};

TEST_P(RandomGames, AgreeWithTheNaiveSearch) {
  for (int seed = GetParam() * 300; seed < (GetParam() + 1) * 300; seed += GetParam() < 8 ? 1 : 5) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    const Position position = random_position(random, GetParam());
    const State& state = Internals::of(position);
    const Indices legal = playable_guesses(state);
    const int left = state.guesses_left().value_or(100);
    NaiveSearch naive(state);
    const double best = naive.cost(state.candidates(), legal, left);

    const Solution solution = solve(position, {.top = 3, .threads = 1 + seed % 3});
    ASSERT_EQ(total_of(solution), best);
    EXPECT_TRUE(solution.proven);
    expect_valid(solution, position);
    EXPECT_EQ(solution.strategy, solve(position, {.threads = 1 + (seed + 1) % 3}).strategy);

    std::vector<double> totals;
    for (const Index guess : legal) {
      totals.push_back(naive.cost_with(state.candidates(), legal, left, guess));
    }
    for (std::size_t i = 0; i < solution.ranking.size(); ++i) {
      const Index guess =
          *state.definition().find(state.definition().spelling.read(solution.ranking[i].guess));
      EXPECT_EQ(solution.ranking[i].total, naive.cost_with(state.candidates(), legal, left, guess));
      if (!state.definition().symmetry.trivial()) continue;  // symmetric guesses are ranked once
      std::ranges::sort(totals);
      EXPECT_EQ(solution.ranking[i].total, totals[i]);
    }

    const Solution tabled =
        solve(position, {.top = seed % 2 == 0 ? 2 : all_guesses, .with_table = true});
    std::set<std::string> listed;
    for (const FirstGuess& row : tabled.table) {
      const Index guess = *state.definition().find(state.spelling().read(row.guess));
      const double total = naive.cost_with(state.candidates(), legal, left, guess);
      const auto in_all = [&](std::optional<double> mean) {
        return mean ? std::round(*mean * static_cast<double>(tabled.secrets)) : NaiveSearch::none;
      };
      EXPECT_TRUE(listed.insert(row.guess).second);
      EXPECT_LE(in_all(row.lower_bound), total);
      EXPECT_GE(in_all(row.cost), total);
      EXPECT_EQ(row.exact, row.cost == row.lower_bound);
      EXPECT_TRUE(row.exact || seed % 2 == 0);
    }
    for (const Index guess : legal) {
      const std::string text = state.spelling().spell(state.definition().guesses[guess]);
      EXPECT_TRUE(listed.contains(text) || tells_nothing(state, text)) << text;
    }

    const Index first = legal[random() % legal.size()];
    const Solution fixed =
        solve(position,
              {.first = state.spelling().spell(state.definition().guesses[first]), .threads = 1});
    EXPECT_EQ(total_of(fixed), naive.cost_with(state.candidates(), legal, left, first));
    expect_valid(fixed, position);

    int fewest = 1;
    while (fewest < left && naive.cost(state.candidates(), legal, fewest) == NaiveSearch::none) {
      ++fewest;
    }
    const Solution safest = solve(position, {.objective = Objective::worst, .threads = 1});
    EXPECT_EQ(total_of(safest), naive.cost(state.candidates(), legal, fewest));
    EXPECT_TRUE(safest.proven);

    const Solution narrow = solve(position, {.width = 1, .threads = 1});
    EXPECT_GE(total_of(narrow), best);
    EXPECT_LE(narrow.lower_bound, best);
    EXPECT_FALSE(narrow.proven);
    expect_valid(narrow, position);
  }
}

/// The mean cost of each guess.
struct NaiveValues {
  explicit NaiveValues(const State& state) {
    const Indices legal = playable_guesses(state);
    const Indices& secrets = state.candidates();
    NaiveSearch naive(state, true);
    for (const Index guess : legal) {
      const double cost =
          naive.cost_with(secrets, legal, state.guesses_left().value_or(100), guess) /
          naive.weight(secrets);
      of[state.spelling().spell(state.definition().guesses[guess])] = cost;
      best = std::min(best, cost);
    }
  }

  std::map<std::string, double> of;
  double best = NaiveSearch::none;
};

TEST_P(RandomGames, AgreeWithTheNaiveSearchUnderWeights) {
  constexpr double rounding = 1e-7;
  for (int seed = GetParam() * 100; seed < (GetParam() + 1) * 100; seed += GetParam() < 8 ? 1 : 2) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    const Position position = random_position(random, GetParam(), true);
    const NaiveValues naive(Internals::of(position));
    const double best = naive.best;

    const Solution solution =
        solve(position, {.top = 3, .threads = 1 + seed % 3, .weighted = true});
    ASSERT_NEAR(solution.cost, best, rounding);
    EXPECT_TRUE(solution.proven);
    EXPECT_EQ(solution.cost_lower_bound, solution.cost);
    EXPECT_EQ(solution.strategy,
              solve(position, {.threads = 1 + (seed + 1) % 3, .weighted = true}).strategy);
    const Verdict verdict =
        verify(read_strategy(write_strategy(*solution.strategy, position, StrategyFormat::json,
                                            {.weighted = true})),
               position);
    EXPECT_TRUE(verdict.valid);
    EXPECT_NEAR(verdict.cost, best, rounding);
    EXPECT_NEAR(verdict.risk, solution.risk, rounding);
    EXPECT_EQ(verdict.total, solution.ranking[0].total);

    const Solution narrow = solve(position, {.width = 1, .threads = 1, .weighted = true});
    EXPECT_GE(narrow.cost, best - rounding);
    EXPECT_FALSE(narrow.proven);

    const auto hints = hint(position, {.top = 7, .threads = 1});
    EXPECT_EQ(hints[0].guess, solution.ranking[0].guess);
    for (const Suggestion& each : hints) {
      EXPECT_TRUE(each.proven);
      EXPECT_NEAR(each.cost, naive.of.at(each.guess), rounding);
      EXPECT_NEAR(each.cost, each.expected_guesses + 40 * each.risk, rounding);
    }
    std::set<std::string> tied;
    for (const auto& [guess, cost] : naive.of) {
      if (cost < best + 1e-10) tied.insert(guess);
    }
    const auto ties = hint(position, {.threads = 1, .ties = true});
    EXPECT_EQ(ties[0].guess, hints[0].guess);
    for (const Suggestion& each : ties) EXPECT_TRUE(each.proven && tied.erase(each.guess) == 1);
    // With one guess left and no hope, a guess that tells nothing ties too.
    for (const std::string& guess : tied) {
      EXPECT_TRUE(tells_nothing(Internals::of(position), guess)) << guess;
    }

    const std::string other = std::next(naive.of.begin(), random() % naive.of.size())->first;
    const Rating rating = rate(position, {other}, {.effort = max_effort}).ratings[0];
    EXPECT_TRUE(rating.proven);
    EXPECT_NEAR(rating.cost, naive.of.at(other), rounding);

    // However small the budget, the bounds hold.
    const Suggestion hurried = hint(position, {.threads = 1, .effort = 2e-5})[0];
    EXPECT_LE(hurried.lower_bound, best + rounding);
    EXPECT_TRUE(hurried.estimate || hurried.cost >= naive.of.at(hurried.guess) - rounding);
    EXPECT_TRUE(!hurried.proven || hurried.guess == hints[0].guess);
  }
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomGames, testing::Range(0, 9));

// These sets are too large for the naive search, and large enough for overlaps to refute guesses. A
// guess that is solved alone meets few of the sets that the others scanned.
TEST(LargerGames, RankGuessesAsSolvingEachAloneDoes) {
  for (int seed = 0; seed < 15; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    const WordList words = test::random_words(random, 110, 5, 7 + seed % 4);
    const Position position{Game({.name = seed < 9 ? "wordle" : "peaks",
                                  .mode = static_cast<Mode>(seed < 9 ? seed % 3 : seed % 2 * 2),
                                  .answers = words,
                                  .guesses = words})};
    double best = NaiveSearch::none;
    for (const Word& word : words.words) {
      best = std::min(best, total_of(solve(position, {.first = word.text, .threads = 1})));
    }
    EXPECT_EQ(total_of(solve(position, {.threads = 2})), best);
  }
}

// Likewise with weights, in sets so large that a scan passes over their lightest secrets.
TEST(LargerGames, RankGuessesAsSolvingEachAloneDoesUnderWeights) {
  for (int seed = 0; seed < 6; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    WordList words = test::random_words(random, 90, 5, 7 + seed % 4);
    for (Word& word : words.words) word.weight = test::random_weight(random);
    const Position position{Game({.mode = static_cast<Mode>(seed % 3),
                                  .max_guesses = seed < 3 ? 4 : no_limit,
                                  .answers = words,
                                  .guesses = words})};
    double best = NaiveSearch::none;
    for (const Word& word : words.words) {
      best = std::min(best,
                      solve(position, {.first = word.text, .threads = 1, .weighted = true}).cost);
    }
    EXPECT_EQ(solve(position, {.threads = 2, .weighted = true}).cost, best);
  }
}

// With so many light secrets, most guesses are ruled out by the others alone.
TEST(LargerGames, RankGuessesAsSolvingEachAloneDoesWithALightTail) {
  for (int seed = 0; seed < 3; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    WordList words = test::random_words(random, 110, 5, 8);
    for (std::size_t i = 0; i < words.words.size(); ++i) {
      words.words[i].weight = i < 25 ? test::random_weight(random) : 0.0005;
    }
    const Position position{Game({.max_guesses = 3 + seed, .answers = words, .guesses = words})};
    std::vector<double> costs;
    costs.reserve(words.words.size());
    for (const Word& word : words.words) {
      costs.push_back(solve(position, {.first = word.text, .threads = 1, .weighted = true}).cost);
    }
    std::ranges::sort(costs);
    const Solution solution = solve(position, {.top = 4, .threads = 2, .weighted = true});
    for (std::size_t i = 0; i < 4; ++i) EXPECT_EQ(solution.ranking.at(i).cost, costs[i]);
  }
}

/// The fewest guesses that beat the host, by trying every legal guess against it.
bool naive_duel(const Position& position, int left) {
  if (position.won() || left == 0) return position.won();
  const State& state = Internals::of(position);
  return std::ranges::any_of(playable_guesses(state), [&](Index guess) {
    const std::string text = state.spelling().spell(state.definition().guesses[guess]);
    return naive_duel(position.after(respond_adversarially(position, text)), left - 1);
  });
}

TEST(Adversary, AgreesWithPlayingEveryLineAgainstTheHost) {
  for (int seed = 0; seed < 120; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    GameOptions options = (seed < 60 ? test::random_small_game : test::random_other_game)(random);
    if (options.target) continue;  // the search refuses shared wins
    options.max_guesses = 3;
    Position position{Game(options)};
    const Solution solution = solve(position, {.objective = Objective::adversarial});
    const int length = solution.line.empty() ? 4 : static_cast<int>(solution.line.size());
    EXPECT_FALSE(naive_duel(position, length - 1));
    for (const Turn& turn : solution.line) {
      EXPECT_EQ(position.why_illegal(turn.guess), std::nullopt);
      EXPECT_EQ(respond_adversarially(position, turn.guess), turn);
      position = position.after(turn);
    }
    EXPECT_EQ(position.won(), length <= 3);
  }
}

}  // namespace
}  // namespace deduce
