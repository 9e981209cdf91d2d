// A hint's numbers come true for a player who goes on taking its first row.

#include <gmock/gmock.h>

#include <deduce/deduce.hpp>

#include "search/naive.hpp"
#include "support/playing.hpp"
#include "support/random_games.hpp"
#include "support/reference_data.hpp"

namespace deduce {
namespace {

constexpr double rounding = 1e-6;

struct Setting {
  GameOptions options;
  std::vector<Turn> turns;

  [[nodiscard]] Position with(Vocabulary vocabulary) const {
    GameOptions rules = options;
    rules.vocabulary = vocabulary;
    Position position{Game(rules)};
    for (const Turn& turn : turns) position = position.after(turn);
    return position;
  }
};

/// Some turns of a careless player on the lexicon, until at most `most` words fit.
Setting random_setting(std::mt19937& random, std::size_t most) {
  Setting setting{{.mode = static_cast<Mode>(random() % 3),
                   .max_guesses = std::array{4, 5, 6, 6, no_limit}[random() % 5]},
                  {}};
  if (random() % 3 == 0) {
    const Position start{Game({})};
    WordList& past = setting.options.past.emplace();
    for (int i = 0; i < 1200; ++i) past.words.push_back({start.candidate(random() % 2400).secret});
  }
  Position position = setting.with(Vocabulary::all);
  const std::string secret = position.candidate(random() % 9000).secret;
  while (position.remaining() > most && position.guesses_left() != 1) {
    const std::string guess = position.candidate(random() % position.remaining()).secret;
    if (guess != secret) position = position.after(respond(position, guess, {secret}));
  }
  setting.turns = position.turns();
  return setting;
}

class SlowPromise : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Seeds, SlowPromise, testing::Range(0, 4));

TEST_P(SlowPromise, FollowedHintsCostWhatTheySay) {
  std::mt19937 random(GetParam());
  for (int game = 0; game < 25; ++game) {
    const Setting setting = random_setting(random, game % 5 == 0 ? 400 : 80);
    std::array<double, 2> followed{};
    for (const Vocabulary vocabulary : {Vocabulary::all, Vocabulary::common}) {
      const Position position = setting.with(vocabulary);
      SCOPED_TRACE(testing::Message()
                   << "game " << game << ", " << position.remaining() << " left");
      const Suggestion first = hint(position, {.top = 1})[0];
      const double cost = followed.at(static_cast<int>(vocabulary)) = simulate(position).cost;
      EXPECT_LE(cost, first.cost + 0.03);
      EXPECT_GE(cost, (first.rarer ? first.rarer->lower_bound : first.lower_bound) - rounding);
    }
    EXPECT_LE(followed[1], followed[0] + 0.08) << game;
  }
}

TEST_P(SlowPromise, FollowedHintsEarnFullSkillUnderEitherVocabulary) {
  std::mt19937 random(100 + GetParam());
  for (int game = 0; game < 6; ++game) {
    // A review of a careless opener takes seconds, so only whole games of hints get one.
    Setting setting = game < 2 ? Setting{{.mode = static_cast<Mode>(GetParam() % 3)}, {}}
                               : random_setting(random, 200);
    const auto followed = static_cast<Vocabulary>(game % 2);
    const auto other = static_cast<Vocabulary>(1 - game % 2);
    Position position = setting.with(followed);
    const std::string secret = position.candidate(random() % position.remaining() / 4).secret;
    while (!position.won() && position.guesses_left() != 0) {
      const std::string guess = hint(position)[0].guess;
      EXPECT_EQ(rate(position, {guess}).ratings[0].regret, 0);
      EXPECT_EQ(rate(setting.with(other), {guess}).ratings[0].skill, 99) << game << ' ' << guess;
      position = position.after(respond(position, guess, {secret}));
      setting.turns = position.turns();
    }
    if (game >= 2) continue;
    for (const GradedTurn& turn : review(setting.with(other), {.secrets = {secret}}).turns) {
      EXPECT_EQ(turn.skill, 99) << game << ' ' << turn.turn.guess;
      EXPECT_EQ(turn.best, turn.turn.guess);
    }
  }
}

TEST(Promise, HoldsWithEverydayWordsInHardMode) {
  const Position position =
      test::played({.mode = Mode::hard, .vocabulary = Vocabulary::common}, "least:bbyby");
  const Suggestion first = hint(position)[0];
  EXPECT_THAT(first.reason, testing::HasSubstr("is a rare word"));
  EXPECT_NEAR(simulate(position).cost, first.cost, 0.01);
  EXPECT_LT(first.cost, 2.85);
}

TEST(Promise, DoesNotCountOnAnOffensiveWord) {
  const Position position =
      test::played({.mode = Mode::hard}, "least:bbyyb scrap:ybbyb basin:bgybb");
  EXPECT_NEAR(simulate(position).cost, hint(position)[0].cost, rounding);
}

TEST(Promise, AnEverydayWordLeadsWhileItGivesUpLittle) {
  const Suggestion first = hint(test::played({.vocabulary = Vocabulary::common}, "crane:bygbb"))[0];
  const Suggestion best = hint(test::played({}, "crane:bygbb"))[0];
  EXPECT_EQ(first.guess, "moist");
  ASSERT_TRUE(first.rarer);
  EXPECT_EQ(first.rarer->guess, best.guess);
  EXPECT_EQ(first.rarer->cost, best.cost);
}

TEST(Promise, EquallyLikelySecretsAreRankedByCostAlone) {
  for (int seed = 0; seed < 300; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    GameOptions options = test::random_small_game(random);
    options.max_guesses = 2 + seed % 2;
    const Position position{Game(options)};
    const State& state = Internals::of(position);
    const Indices legal = playable_guesses(state);
    test::NaiveSearch naive(state, true);
    const auto mean = [&](const std::string& guess) {
      const Index index = *state.definition().find(state.spelling().read(guess));
      return naive.cost_with(state.candidates(), legal, *options.max_guesses, index) /
             naive.weight(state.candidates());
    };
    const std::vector<Suggestion> rows = hint(position, {.top = 4, .effort = max_effort});
    EXPECT_NEAR(rows[0].cost * position.remaining(),
                naive.cost(state.candidates(), legal, *options.max_guesses), rounding);
    EXPECT_TRUE(std::ranges::is_sorted(rows, {}, &Suggestion::cost));
    for (const Suggestion& row : rows) EXPECT_NEAR(row.cost, mean(row.guess), rounding);
    EXPECT_NEAR(solve(position, {.weighted = true}).cost, rows[0].cost, rounding);
  }
}

TEST(Promise, NoRowIsProvenBelowAGuessThatMayBeBetter) {
  for (int seed = 0; seed < 400; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    const Position position{Game(test::random_weighted_game(random))};
    const std::vector<Suggestion> truth = hint(position, {.top = 100, .effort = max_effort});
    const std::vector<Suggestion> rows =
        hint(position, {.top = 8, .effort = 1e-6 * (1 + seed % 80)});
    for (std::size_t i = 0; i < rows.size() && !rows[i].estimate; ++i) {
      const auto is_above = [&](const Suggestion& each) {
        return std::ranges::count(std::span(rows).first(i), each.guess, &Suggestion::guess) > 0;
      };
      const double least = std::ranges::find_if_not(truth, is_above)->cost;
      EXPECT_LE(rows[i].lower_bound, least + rounding);
      if (rows[i].proven) {
        EXPECT_NEAR(rows[i].cost, least, rounding);
      }
    }
  }
}

TEST(Promise, ARegretDoesNotDependOnWhatElseIsRated) {
  const Position position = test::played({}, "annex:bbbyb erode:ybbyg");
  std::vector<std::string> guesses{hint(position)[0].guess, "hilus", "favus", "dagos"};
  const Ratings together = rate(position, guesses);
  for (const Rating& rating : together.ratings) {
    const Ratings alone = rate(position, {rating.guess});
    EXPECT_EQ(alone.ratings[0].regret, rating.regret);
    EXPECT_EQ(alone.best_cost, together.best_cost);
    EXPECT_LE(together.lower_bound, rating.cost);
  }
}

TEST(SlowStops, NeverGiveWorseAdviceThanTheUsualHint) {
  const auto stop = [](const Progress& /*now*/) { return false; };
  for (const char* turns : {"", "crane:bbbbb"}) {
    const Position position = test::played({}, turns);
    EXPECT_LE(hint(position, {.effort = max_effort, .progress = stop})[0].cost,
              hint(position)[0].cost);
  }
  const Position start{Game({})};
  const Suggestion opener = hint(start)[0];
  const Solution stopped =
      solve(start, {.first = opener.guess, .progress = stop, .weighted = true});
  EXPECT_TRUE(stopped.cancelled);
  EXPECT_LE(stopped.cost, opener.cost + 0.003);  // the book has the very best
}

TEST(SlowStops, AreSeenWithinEachHintOfASimulation) {
  for (const GameOptions& options : {GameOptions{.name = "jotto"}, GameOptions{.boards = 32}}) {
    int calls = 0;
    const Simulation played = simulate(Position(Game(options)),
                                       {.progress = [&](const Progress&) { return ++calls < 2; }});
    EXPECT_TRUE(played.cancelled);
    EXPECT_EQ(played.games, 0);  // it did not wait for a game to end
  }
  int calls = 0;
  const Position fibble{Game({.name = "fibble", .length = 10})};
  EXPECT_FALSE(hint(fibble, {.progress = [&](const Progress&) { return ++calls == 0; }}).empty());
  EXPECT_EQ(calls, 1);
}

TEST(SlowOpeners, WithPastAnswersAreNoWorseThanTheBooks) {
  REQUIRE_REFERENCE_DATA();
  WordList past = test::reference_list("answers-2315.txt");
  std::ranges::shuffle(past.words, std::mt19937(1));
  past.words.resize(1800);
  std::vector<std::string> openers;
  for (const Suggestion& row : hint(test::played({.mode = Mode::hard}), {.top = 4})) {
    openers.push_back(row.guess);
  }
  const Ratings rated = rate(test::played({.mode = Mode::hard, .past = past}), openers);
  for (const Rating& rating : rated.ratings) {
    EXPECT_LE(rated.best_cost, rating.cost) << rating.guess;
  }
}

TEST(Openers, HaveABoundOfTheirOwn) {
  const Suggestion opener = hint(test::played({}))[0];
  EXPECT_LT(opener.cost - opener.own_lower_bound, 0.011);
  EXPECT_LT(opener.cost - opener.lower_bound, 0.5);
}

}  // namespace
}  // namespace deduce
