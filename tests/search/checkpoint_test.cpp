#include <gmock/gmock.h>
#include <unistd.h>

#include <deduce/deduce.hpp>
#include <filesystem>

#include "support/playing.hpp"
#include "support/random_games.hpp"

namespace deduce {
namespace {

namespace fs = std::filesystem;

class Checkpoints : public testing::Test {
 protected:
  void SetUp() override { fs::create_directories(folder); }
  void TearDown() override { fs::remove_all(folder); }

  std::vector<fs::path> run_shards(SolveOptions options) {
    std::vector<fs::path> files;
    options.shards = 3;
    for (options.shard = 1; options.shard <= options.shards; ++options.shard) {
      options.checkpoint = files.emplace_back(folder / std::to_string(options.shard));
      EXPECT_FALSE(solve(position, options).cancelled);
    }
    return files;
  }

  fs::path folder = fs::temp_directory_path() / ("deduce-checkpoints-" + std::to_string(getpid()));
  Position position{Game({.name = "nerdle", .length = 6})};
};

TEST_F(Checkpoints, ResumeFromAnyCutGivesTheSameResult) {
  const SolveOptions options{.top = 3, .threads = 1, .checkpoint = folder / "file"};
  const Solution whole = solve(position, options);
  EXPECT_LT(solve(position, options).nodes, whole.nodes);
  for (const int percent : {99, 60, 20, 1}) {
    fs::resize_file(options.checkpoint, fs::file_size(options.checkpoint) * percent / 100);
    const Solution resumed = solve(position, options);
    EXPECT_TRUE(resumed.proven);
    EXPECT_EQ(resumed.strategy, whole.strategy);
    EXPECT_EQ(resumed.ranking[2].guess, whole.ranking[2].guess);
  }
}

TEST_F(Checkpoints, ThoseOfTheLexiconsFirstEditionResumeAndMerge) {
  const Position start = test::played({}, "crane:bybbb moist:bbbbb");
  const fs::path cut = folder / "cut";
  fs::copy("tests/formats/samples/v1-lexicon-1.checkpoint", cut);
  fs::resize_file(cut, fs::file_size(cut) - 10);
  solve(start, {.checkpoint = cut, .shard = 1, .shards = 2});
  const Solution merged =
      solve(start, {.merge = {cut, "tests/formats/samples/v1-lexicon-2.checkpoint"}});
  ASSERT_TRUE(merged.proven);
  EXPECT_EQ(merged.ranking.at(0).total, 12);
  EXPECT_THAT(merged.conditions, testing::Contains("on the lexicon's first edition"));

  const std::string file = write_strategy(*merged.strategy, *merged.position, StrategyFormat::json);
  const Verdict verdict = verify(read_strategy(file), start);
  EXPECT_TRUE(verdict.valid);
  EXPECT_THAT(verdict.notes, testing::ElementsAre(testing::HasSubstr("first edition")));
}

TEST_F(Checkpoints, OneWithOwnAnswersAndTheFirstEditionsGuessesResumes) {
  fs::copy("tests/formats/samples/v1-answers.checkpoint", folder / "file");
  const Game game({.answers = test::listing("crane crate grate mochi"), .banned = {"tight"}});
  const Solution solution = solve(Position(game), {.checkpoint = folder / "file"});
  EXPECT_TRUE(solution.proven);
  EXPECT_EQ(solution.ranking.at(0).total, 7);
}

TEST_F(Checkpoints, MergedShardsAreTheProof) {
  for (const Objective objective : {Objective::average, Objective::worst}) {
    const Solution merged =
        solve(position, {.objective = objective, .merge = run_shards({.objective = objective})});
    EXPECT_TRUE(merged.proven);
    EXPECT_EQ(merged.strategy, solve(position, {.objective = objective}).strategy);
  }
}

TEST_F(Checkpoints, ShardsDivideTheWorkOfAFixedOpener) {
  position = Position(Game({.name = "mastermind"}));
  const SolveOptions options{.first = "1234", .threads = 1};
  const Solution whole = solve(position, options);
  SolveOptions one = options;
  one.checkpoint = folder / "one";
  one.shard = one.shards = 3;
  const Solution share = solve(position, one);
  EXPECT_FALSE(share.proven);
  EXPECT_LT(share.nodes, whole.nodes / 2);

  const std::vector<fs::path> files = run_shards(options);
  const Solution merged = solve(position, {.first = "1234", .merge = files});
  EXPECT_TRUE(merged.proven);
  EXPECT_EQ(merged.strategy, whole.strategy);
  const Solution missing = solve(position, {.first = "1234", .merge = {files[0], files[2]}});
  EXPECT_FALSE(missing.proven);
  EXPECT_LE(missing.lower_bound, whole.lower_bound);
}

TEST_F(Checkpoints, AMergeWithAGapIsNotProven) {
  position = Position(Game({.name = "mastermind"}));
  const std::vector<fs::path> files = run_shards({});
  const Solution missing = solve(position, {.merge = {files[0], files[2]}});
  EXPECT_FALSE(missing.proven);
  EXPECT_THAT(missing.notes, testing::Contains(testing::HasSubstr("shard 2/3 is missing")));

  fs::resize_file(files[1], fs::file_size(files[1]) - 45);
  const Solution unfinished = solve(position, {.merge = files});
  EXPECT_FALSE(unfinished.proven);
  EXPECT_THAT(unfinished.notes, testing::Contains(testing::HasSubstr("did not finish")));
}

TEST_F(Checkpoints, AMergeNamesTheOptionThatDiffers) {
  const auto note_for = [&](const SolveOptions& options) {
    return solve(position, options).notes.at(0);
  };
  const std::vector<fs::path> files = run_shards({});
  EXPECT_THAT(note_for({.top = 9, .merge = files}), testing::HasSubstr("--top is 9 here"));
  EXPECT_THAT(note_for({.first = "10-1=9", .merge = files}), testing::HasSubstr("--first"));
  EXPECT_THAT(note_for({.objective = Objective::worst, .merge = files}),
              testing::HasSubstr("--objective"));
}

TEST_F(Checkpoints, WeightedShardsMergeAndResume) {
  for (const bool alike : {false, true}) {
    std::mt19937 random(1);
    WordList words = test::random_words(random, 80, 5, 9);
    for (Word& word : words.words) word.weight = alike ? 1 : test::random_weight(random);
    position = Position(Game({.max_guesses = 2, .answers = words, .guesses = words}));
    const Solution whole = solve(position, {.weighted = true});
    EXPECT_GT(whole.risk, 0);
    const std::vector<fs::path> files = run_shards({.weighted = true});
    EXPECT_EQ(run_shards({.weighted = true}), files);
    const Solution merged = solve(position, {.merge = files, .weighted = true});
    EXPECT_TRUE(merged.proven);
    EXPECT_EQ(merged.cost, whole.cost);
    EXPECT_EQ(merged.strategy, whole.strategy);
    for (const fs::path& file : files) fs::remove(file);
  }
}

TEST_F(Checkpoints, AnswerAnyQuestionAsAFreshRunDoes) {
  const auto summary = [](const Solution& solution) {
    std::vector<std::pair<std::string, double>> rows;
    rows.reserve(solution.ranking.size());
    for (const RankedGuess& row : solution.ranking) rows.emplace_back(row.guess, row.cost);
    return std::tuple(solution.proven, solution.cost_lower_bound, solution.strategy, rows);
  };
  for (int seed = 0; seed < 120; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    position = Position(Game(test::random_weighted_game(random)));
    const std::vector<std::string> guesses = legal_guesses(position);
    const fs::path file = folder / std::to_string(seed);
    for (int question = 0; question < 10; ++question) {
      SolveOptions options{.threads = 1, .weighted = seed % 3 == 0};
      if (!options.weighted && random() % 3 == 0) options.objective = Objective::worst;
      if (random() % 2 == 0) {
        options.first = guesses[random() % guesses.size()];
      } else {
        options.top = 1 + static_cast<int>(random() % guesses.size());
      }
      const Solution fresh = solve(position, options);
      SolveOptions merging = options;
      merging.merge = {file};
      if (const Solution merged = question > 0 ? solve(position, merging) : fresh; merged.proven) {
        EXPECT_EQ(summary(merged), summary(fresh));
      }
      options.checkpoint = file;
      EXPECT_EQ(summary(solve(position, options)), summary(fresh));
    }
  }
}

TEST(SlowStoppedSolves, SayWhatIsKnownOfEachRowAndOfTheWorstCase) {
  const Position position{Game({.name = "mastermind", .length = 5})};
  const auto stop = [](const Progress& now) { return !now.best; };
  const Solution ranked = solve(position, {.top = 100, .progress = stop});
  ASSERT_TRUE(ranked.cancelled && !ranked.ranking.empty());
  for (const RankedGuess& row : ranked.ranking) {
    EXPECT_FALSE(row.exact || row.proven);
    EXPECT_GE(row.lower_bound, ranked.lower_bound);
    EXPECT_LT(row.lower_bound, row.total);
  }
  const auto stop_soon = [](const Progress& now) { return now.nodes < 200; };
  const Solution worst = solve(position, {.objective = Objective::worst, .progress = stop_soon});
  ASSERT_TRUE(worst.cancelled);
  EXPECT_GT(worst.lower_bound, 3 * 7776);
  EXPECT_LE(worst.lower_bound, 36721);
  EXPECT_GE(worst.worst_lower_bound, 4);
}

TEST_F(Checkpoints, ARunForOneGuessDoesNotProveTheRest) {
  solve(position, {.first = "10-1=9", .checkpoint = folder / "file"});
  EXPECT_FALSE(solve(position, {.merge = {folder / "file"}}).proven);
}

TEST_F(Checkpoints, ANarrowRunIsNotTakenForAnExactOne) {
  solve(position, {.width = 1, .checkpoint = folder / "file"});
  EXPECT_THROW(solve(position, {.checkpoint = folder / "file"}), Error);
}

}  // namespace
}  // namespace deduce
