#include <gmock/gmock.h>

#include <deduce/deduce.hpp>

#include "support/playing.hpp"
#include "support/reference_data.hpp"

namespace deduce {
namespace {

/// Solves, checks the strategy with the plain rules, and returns its total.
std::int64_t proven_total(const Position& position, const SolveOptions& options = {}) {
  const Solution solution = solve(position, options);
  EXPECT_TRUE(solution.proven);
  if (!solution.strategy) return -1;
  const Verdict verdict = verify(
      read_strategy(write_strategy(*solution.strategy, position, StrategyFormat::json)), position);
  EXPECT_TRUE(verdict.valid);
  EXPECT_EQ(verdict.total, solution.ranking.at(0).total);
  EXPECT_EQ(verdict.total, solution.lower_bound);
  return verdict.total;
}

Position start(const GameOptions& options) { return Position(Game(options)); }

Position published(Mode mode, int max_guesses = 6) {
  GameOptions options = test::published_wordle();
  options.mode = mode;
  options.max_guesses = max_guesses;
  return start(options);
}

TEST(Mastermind, HasThePublishedOptima) {
  EXPECT_EQ(proven_total(start({.name = "mastermind"})), 5625);
  EXPECT_EQ(proven_total(start({.name = "mastermind", .max_guesses = 5})), 5626);
  EXPECT_EQ(proven_total(start({.name = "mastermind", .mode = Mode::consistent})), 5660);
  EXPECT_EQ(proven_total(start({.name = "mastermind", .length = 3})), 854);
  EXPECT_EQ(proven_total(start({.name = "mastermind", .colors = 4})), 905);
}

TEST(Mastermind, HasWienersOptimumWithoutTheSecretsOfOneColour) {
  GameOptions options{.name = "mastermind", .answers = WordList{"mixed", {}}};
  const Position whole = start({.name = "mastermind"});
  for (std::size_t i = 0; i < whole.remaining(); ++i) {
    const std::string secret = whole.candidate(i).secret;
    if (secret != std::string(4, secret[0])) options.answers->words.push_back({secret});
  }
  EXPECT_EQ(proven_total(start(options)), 5600);
}

TEST(SlowThreeLetters, CannotAlwaysBeWon) { EXPECT_EQ(proven_total(start({.length = 3})), -1); }

// Hardly any guess wins all of these in time.
TEST(SlowEveryWord, HasAStrategyForThePluralsAfterLants) {
  REQUIRE_REFERENCE_DATA();
  GameOptions options = test::published_wordle();
  options.answers = options.guesses;
  EXPECT_EQ(proven_total(start(options).after({"lants", "bgbbg"}), {.first = "dreck"}), 1410);
}

TEST(Mastermind, NeedsFiveGuesses) {
  EXPECT_EQ(proven_total(start({.name = "mastermind", .max_guesses = 4})), -1);
  EXPECT_EQ(proven_total(start({.name = "mastermind"}), {.objective = Objective::worst}), 5626);
}

TEST(Mastermind, HasTheSameStrategyOnAnyThreadsAndMemory) {
  const Position position = start({.name = "mastermind"});
  for (const int width : {0, 3}) {
    const Solution alone = solve(position, {.width = width, .threads = 1});
    EXPECT_EQ(solve(position, {.width = width, .threads = 4}).strategy, alone.strategy);
    EXPECT_EQ(solve(position, {.width = width, .threads = 2, .memory_mb = 1}).strategy,
              alone.strategy);
  }
}

// A change that should only tidy the search must leave this number as it is.
TEST(Signature, OneThreadNodeCount) {
  EXPECT_EQ(solve(start({.name = "mastermind"}), {.threads = 1}).nodes, 3139);
}

TEST(SlowSignature, OneThreadNodeCountWithTiles) {
  const Position position = start({.length = 4, .offensive = true}).after({"sale", "bbbb"});
  EXPECT_EQ(solve(position, {.threads = 1}).nodes, 4190);
}

// The root is large enough for batches, which threads share.
TEST(Wordle, HasTheSameStrategyWithBatchesOnAnyThreads) {
  const Position all = start({.length = 5});
  WordList words{"likeliest", {}};
  for (std::size_t rank = 0; rank < 620; ++rank) {
    words.words.push_back({all.candidate(rank).secret});
  }
  const Position position = start({.answers = words, .guesses = words});
  EXPECT_EQ(solve(position, {.threads = 1}).strategy, solve(position, {.threads = 3}).strategy);
}

TEST(Cancel, GivesAValidStrategyThatIsNotProven) {
  const Position position = start({.name = "mastermind", .colors = 7});
  const Solution solution =
      solve(position, {.progress = [](const Progress& /*now*/) { return false; }});
  EXPECT_TRUE(solution.cancelled);
  EXPECT_FALSE(solution.proven);
  EXPECT_LE(solution.lower_bound, 11228);
  const Verdict verdict = verify(
      read_strategy(write_strategy(*solution.strategy, position, StrategyFormat::json)), position);
  EXPECT_TRUE(verdict.valid);
  EXPECT_EQ(verdict.total, solution.ranking[0].total);
}

TEST(Nerdle, LengthSixIsSolved) {
  const Position position = start({.name = "nerdle", .length = 6});
  EXPECT_EQ(proven_total(position), solve(position, {.width = 206}).ranking[0].total);
}

TEST(SlowPegs, HaveThePublishedOptima) {
  EXPECT_EQ(proven_total(start({.name = "mastermind", .colors = 7})), 11228);
  EXPECT_EQ(proven_total(start({.name = "mastermind", .length = 5, .colors = 5})), 13496);
}

TEST(SlowWordle, OpenersHaveThePublishedTotals) {
  REQUIRE_REFERENCE_DATA();
  EXPECT_EQ(proven_total(published(Mode::any), {.first = "salet"}), 7920);
  EXPECT_EQ(proven_total(published(Mode::any), {.first = "crane", .memory_mb = 1}), 7930);
  EXPECT_EQ(proven_total(published(Mode::any), {.first = "adieu"}), 8370);
  EXPECT_EQ(proven_total(published(Mode::hard), {.first = "salet"}), 8122);
  EXPECT_EQ(proven_total(published(Mode::hard, 5), {.first = "palet"}), 8206);
  EXPECT_EQ(proven_total(published(Mode::consistent), {.first = "salet"}), 8125);
  EXPECT_EQ(proven_total(start(test::published_wordle(2309, 14855)), {.first = "tarse"}), 7883);
  EXPECT_EQ(proven_total(start(test::published_wordle(3158, 14855)), {.first = "tarse"}), 11219);
}

TEST(SlowWordle, AllOpenersRankAsPublished) {
  REQUIRE_REFERENCE_DATA();
  const Solution solution = solve(published(Mode::any), {.top = 5});
  EXPECT_TRUE(solution.proven);
  std::string ranking;
  for (const RankedGuess& row : solution.ranking) {
    ranking += row.guess + ' ' + std::to_string(row.total) + ", ";
  }
  EXPECT_EQ(ranking, "salet 7920, reast 7923, crate 7926, trace 7926, slate 7928, ");
}

TEST(Wordle, HardModeDependsOnThePath) {
  REQUIRE_REFERENCE_DATA();
  const Position opening = published(Mode::hard, no_limit);
  EXPECT_EQ(proven_total(opening.after({"salet", "ygbyy"})), 18);
  EXPECT_EQ(proven_total(opening.after({"slate", "ybygg"})), 21);
}

TEST(Wordle, HasTheSameStrategyOnAnyThreads) {
  REQUIRE_REFERENCE_DATA();
  for (const Mode mode : {Mode::any, Mode::hard}) {
    const Position position = published(mode).after({"salet", "bbbyb"});
    EXPECT_EQ(solve(position, {.threads = 1}).strategy, solve(position, {.threads = 3}).strategy);
  }
}

TEST(SlowWordle, AbsurdleTakesFourGuesses) {
  REQUIRE_REFERENCE_DATA();
  const Solution solution = solve(published(Mode::any), {.objective = Objective::adversarial});
  EXPECT_EQ(solution.line.size(), 4);
  EXPECT_TRUE(solution.proven);
}

TEST(Solve, TakesTheLikelyWordsOfTheLexicon) {
  const Position position = start({}).after({"crane", "bygbb"});
  const Solution solution = solve(position);
  EXPECT_LT(solution.secrets, position.remaining());
  EXPECT_THAT(solution.notes, testing::Contains(testing::HasSubstr("likely words")));
  EXPECT_THAT(solution.conditions, testing::Contains(testing::HasSubstr("likely words only")));
}

TEST(Solve, NamesAForcedGuess) {
  const Position position = start({.name = "mastermind", .length = 3});
  EXPECT_THAT(solve(position).conditions, testing::IsEmpty());
  EXPECT_THAT(solve(position, {.first = "111"}).conditions, testing::ElementsAre("after 111"));
}

TEST(Solve, SaysThatItIgnoresWeightsUnlessAsked) {
  const WordList words{"list",
                       {{"bills", 1}, {"fills", 1}, {"hills", 1}, {"kills", 1}, {"mills", 1000}}};
  const Solution alike = solve(start({.answers = words}));
  EXPECT_THAT(alike.notes, testing::Contains(testing::HasSubstr("weights were ignored")));
  EXPECT_THAT(alike.conditions, testing::Contains("with every secret equally likely"));
  const Solution weighted = solve(start({.answers = words}), {.weighted = true});
  EXPECT_EQ(weighted.ranking[0].guess, "mills");
  EXPECT_TRUE(weighted.proven);
  EXPECT_THAT(weighted.conditions, testing::ElementsAre(testing::HasSubstr("doubtful")));
}

TEST(Solve, CountsAFamilyOffAtOnce) {
  std::string family;
  for (const char letter : std::string("abcdefjklmnopqrsuvwxyz")) (family += letter) += "ight ";
  GameOptions options = test::wordle_of(family);
  options.max_guesses = no_limit;
  const Solution alike = solve(start(options));
  EXPECT_EQ(alike.ranking[0].total, 253);
  EXPECT_LT(alike.nodes, 100);
  EXPECT_TRUE(hint(start(options))[0].proven);

  double weight = 100;
  for (Word& word : options.answers->words) word.weight = --weight;
  const Solution weighted = solve(start(options), {.weighted = true});
  EXPECT_EQ(weighted.ranking[0].total, 253);
  EXPECT_LT(weighted.nodes, 1000);
}

TEST(SlowWordle, TheLexiconIsSolvedUnderItsWeightsAfterCrane) {
  const Position position = start({.max_guesses = no_limit});
  const Solution solution = solve(position, {.first = "crane", .weighted = true});
  EXPECT_TRUE(solution.proven);
  const Verdict verdict =
      verify(read_strategy(write_strategy(*solution.strategy, position, StrategyFormat::json,
                                          {.weighted = true})),
             position);
  EXPECT_TRUE(verdict.valid);
  EXPECT_EQ(verdict.secrets, position.remaining());
  EXPECT_NEAR(verdict.cost, solution.cost, 1e-6);
}

TEST(Solve, RefusesWhatItCannotDo) {
  EXPECT_THROW(solve(start({.boards = 2})), Error);
  EXPECT_THROW(solve(start({.name = "mastermind", .length = 6, .colors = 8})), Error);
  EXPECT_THROW(solve(start({.name = "bulls"}), {.first = "1123"}), Error);
  EXPECT_THROW(solve(start({.name = "bulls"}), {.shards = 2}), Error);
}

}  // namespace
}  // namespace deduce
