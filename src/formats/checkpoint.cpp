#include "formats/checkpoint.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <deduce/error.hpp>
#include <fstream>
#include <system_error>

#include "formats/checkpoint_text.hpp"
#include "position/editions.hpp"

namespace deduce::formats {
namespace {

/// What is written survives the process at once. This is what a power cut may cost.
constexpr std::chrono::seconds sync_interval{5};

[[noreturn]] void refuse(const std::filesystem::path& path, std::string_view cause,
                         ErrorCode code = ErrorCode::bad_checkpoint) {
  throw Error(code, fmt::format("checkpoint {}: {}", path.string(), cause));
}

void require_regular_file(const std::filesystem::path& path) {
  std::error_code error;
  if (!std::filesystem::is_regular_file(path, error)) {
    refuse(path, (error ? error.message() : "it is not a regular file") + "; check the name",
           ErrorCode::file_error);
  }
}

std::optional<CheckpointText> load(const std::filesystem::path& path, std::streambuf& file,
                                   const State& state, const Run& run) {
  std::istream input(&file);
  try {
    return read_checkpoint_text(input, state, run);
  } catch (const Error& cause) {
    refuse(path, cause.what());
  }
}

}  // namespace

std::optional<State> checkpoint_edition(const std::filesystem::path& path, const State& state,
                                        bool weighted) {
  std::error_code absent;
  if (!has_editions(state) || !std::filesystem::is_regular_file(path, absent)) return std::nullopt;
  std::ifstream input(path, std::ios::binary);
  return edition_of_header(input, state, weighted);
}

Findings read_checkpoint(const std::filesystem::path& path, const State& state, const Run& run) {
  require_regular_file(path);
  std::ifstream input(path, std::ios::binary);
  if (!input) refuse(path, "it cannot be opened; check its permissions", ErrorCode::file_error);
  std::optional<CheckpointText> text = load(path, *input.rdbuf(), state, run);
  if (!text) refuse(path, "it holds no work yet; run its shard again, or leave it out");
  return std::move(text->content);
}

Checkpoint::Checkpoint(const std::filesystem::path& path, const State& state, const Run& run)
    : path_(path), file_(::open(path.c_str(), O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0666)) {
  if (file_.number < 0) fail("open");
  // Some cluster file systems have no locks; the checksums still keep records apart there.
  if (::flock(file_.number, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    refuse(path, "another process is using it; wait for it, or give each shard its own file");
  }
  require_regular_file(path);
  DescriptorReader locked(file_.number);  // on some shares, no other descriptor may read it
  if (std::optional<CheckpointText> text = load(path, locked, state, run)) {
    const Run& stored = text->content.run;
    if (stored.shard != run.shard || stored.shards != run.shards) {
      refuse(path, fmt::format("it is for shard {}/{}, not {}/{}; give each shard its own file",
                               stored.shard, stored.shards, run.shard, run.shards));
    }
    findings_ = std::move(text->content.findings);
    seed_ = text->seed;
    mid_line_ = text->ends_mid_line;
  } else {
    const std::string header = checkpoint_header(state, run);
    seed_ = checkpoint_seed(header);
    if (::ftruncate(file_.number, 0) != 0) fail("write");
    append(header + '\n');
  }
  sync();
}

void Checkpoint::add(const Finding& finding) { add_line(checkpoint_record(finding, seed_)); }

void Checkpoint::end(const Ending& ending) { add_line(checkpoint_record(ending, seed_)); }

void Checkpoint::add_line(const std::string& line) {
  // A torn record is closed, so that it cannot spoil this one.
  append(fmt::format("{}{}\n", mid_line_ ? "\n" : "", line));
  if (std::chrono::steady_clock::now() - synced_ >= sync_interval) sync();
}

void Checkpoint::append(std::string_view text) {
  mid_line_ = true;
  if (!write_all(file_.number, text)) fail("write");
  mid_line_ = false;
}

void Checkpoint::sync() {
  if (::fsync(file_.number) != 0 && errno != EINVAL) fail("write");
  synced_ = std::chrono::steady_clock::now();
}

void Checkpoint::fail(std::string_view action) const {
  const std::string cause = std::generic_category().message(errno);
  refuse(path_,
         fmt::format("cannot {} it ({}); check the folder and its free space, then run the "
                     "same command to resume",
                     action, cause),
         ErrorCode::file_error);
}

}  // namespace deduce::formats
