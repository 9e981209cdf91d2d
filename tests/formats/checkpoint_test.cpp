#include "formats/checkpoint.hpp"

#include <gmock/gmock.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

#include "support/playing.hpp"
#include "support/reference_data.hpp"

namespace deduce::test {
namespace {

using formats::Checkpoint;
using formats::Finding;
using formats::read_checkpoint;
using testing::HasSubstr;

State state_of(const GameOptions& options, const std::string& turns = "") {
  return Internals::of(played(options, turns));
}

class Checkpoints : public testing::Test {
 protected:
  void TearDown() override { std::filesystem::remove(path); }

  void store(const std::string& text) const { std::ofstream(path, std::ios::binary) << text; }

  [[nodiscard]] std::string why_refused(const State& other, const formats::Run& other_run) const {
    const std::string before = file_text(path);
    std::string why = refusal([&] { return Checkpoint(path, other, other_run).findings(); });
    EXPECT_EQ(file_text(path), before);
    return why;
  }

  std::filesystem::path path = testing::TempDir() + "deduce-checkpoint-" + std::to_string(getpid());
  GameOptions options = wordle_of("crane crate grate those");
  State state = state_of(options);
  formats::Run run{.width = 0, .shard = 2, .shards = 3};
  std::vector<Finding> work{{"crane", "", 6, 7, true},
                            {"those", "ybbbg", no_limit, 3, false},
                            {"grate", "", 6, 12'345'678'901, false}};
  std::string sample = file_text("tests/formats/samples/v1.checkpoint");
};

TEST_F(Checkpoints, VersionOneIsStillReadAndWritten) {
  Checkpoint checkpoint(path, state, run);
  for (const Finding& finding : work) checkpoint.add(finding);
  EXPECT_EQ(file_text(path), sample);
  const formats::Findings read = read_checkpoint("tests/formats/samples/v1.checkpoint", state, {});
  EXPECT_EQ(read.findings, work);
  EXPECT_EQ(read.run.shard, 2);
  EXPECT_EQ(read.run.shards, 3);
}

TEST_F(Checkpoints, ResumeFromAFileCutAnywhere) {
  const std::size_t header = sample.find('\n');
  for (std::size_t size = 0; size <= sample.size(); size += size + 20 < header ? 13 : 1) {
    store(sample.substr(0, size));
    std::vector<Finding> expected;
    for (std::size_t end = header; (end = sample.find('\n', end + 1)) <= size;) {
      expected.push_back(work[expected.size()]);
    }
    Checkpoint checkpoint(path, state, run);
    ASSERT_EQ(checkpoint.findings(), expected) << size;
    checkpoint.add(expected.emplace_back(Finding{"crate", "", 6, 8, true}));
    ASSERT_EQ(read_checkpoint(path, state, {}).findings, expected) << size;
  }
}

TEST_F(Checkpoints, NoFlippedBitReadsAsAnotherValue) {
  for (std::size_t bit = 0; bit < sample.size() * 8; bit += 3) {
    std::string damaged = sample;
    damaged[bit / 8] = static_cast<char>(damaged[bit / 8] ^ (1 << bit % 8));
    store(damaged);
    std::vector<Finding> read;
    refusal([&] { return read = read_checkpoint(path, state, {}).findings; });
    ASSERT_THAT(read, testing::IsSubsetOf(work)) << bit;
    ASSERT_LT(read.size(), work.size()) << bit;
    ASSERT_EQ(read.empty(), bit / 8 <= sample.find('\n')) << bit;
  }
}

TEST_F(Checkpoints, RecordsOfAnotherSearchDoNotCount) {
  const State other = state_of(wordle_of("crane those"));
  const Checkpoint created(path, other, run);
  store(file_text(path) + sample);
  EXPECT_TRUE(read_checkpoint(path, other, {}).findings.empty());
}

TEST_F(Checkpoints, OtherFilesAreRefusedAndLeftAlone) {
  store(sample);
  EXPECT_THAT(why_refused(state, {0, 1, 3}), HasSubstr("shard 2/3"));
  EXPECT_THAT(why_refused(state, {5, 2, 3}), HasSubstr("--width"));
  EXPECT_THAT(why_refused(state_of(wordle_of("crane those")), run), HasSubstr("other lists"));
  EXPECT_THAT(why_refused(state_of(options, "tight:bbbbb"), run), HasSubstr("other turns"));
  options.mode = Mode::hard;
  EXPECT_THAT(why_refused(state_of(options), run), HasSubstr("other rules"));
  store("my notes");
  EXPECT_THAT(why_refused(state, run), HasSubstr("not a checkpoint"));
  store("deduce-checkpoint 3 {}\n");
  EXPECT_THAT(why_refused(state, run), HasSubstr("another version"));
  EXPECT_THAT(refusal([&] { return read_checkpoint(testing::TempDir(), state, {}); }),
              HasSubstr("not a regular file"));
}

TEST_F(Checkpoints, VersionTwoHoldsOnlyForItsWeights) {
  const formats::Run weighted{.weighted = true};
  store(sample);
  EXPECT_THAT(why_refused(state, weighted), HasSubstr("without --weighted"));

  store("");
  const Finding finding{"crane", "", 6, 123'456'789'012, true, true};
  Checkpoint(path, state, weighted).add(finding);
  EXPECT_THAT(file_text(path), testing::StartsWith("deduce-checkpoint 2 "));
  EXPECT_THAT(read_checkpoint(path, state, weighted).findings, testing::ElementsAre(finding));
  EXPECT_THAT(why_refused(state, {}), HasSubstr("with --weighted"));
  options.answers->words[1].weight = 2;
  EXPECT_THAT(why_refused(state_of(options), weighted), HasSubstr("weights"));
}

TEST_F(Checkpoints, OneWriterAtATime) {
  const Checkpoint first(path, state, run);
  EXPECT_THAT(why_refused(state, run), HasSubstr("another process"));
}

TEST_F(Checkpoints, AKilledProcessLosesNothing) {
  const auto work_and_die = [&] {
    Checkpoint checkpoint(path, state, run);
    for (const Finding& finding : work) checkpoint.add(finding);
    std::raise(SIGKILL);
  };
  EXPECT_EXIT(work_and_die(), testing::KilledBySignal(SIGKILL), "");
  EXPECT_EQ(Checkpoint(path, state, run).findings(), work);
}

TEST_F(Checkpoints, AFullDiskIsAnErrorAndLosesNothing) {
  store(sample);
  Checkpoint checkpoint(path, state, run);
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit full{sample.size() + 10, usual.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &full);
  const std::string why = refusal([&] { checkpoint.add(work[0]); });
  setrlimit(RLIMIT_FSIZE, &usual);
  std::signal(SIGXFSZ, handler);

  EXPECT_THAT(why, HasSubstr("cannot write"));
  checkpoint.add(work.emplace_back(Finding{"crate", "", 6, 8, true}));
  EXPECT_EQ(read_checkpoint(path, state, {}).findings, work);
}

}  // namespace
}  // namespace deduce::test
