#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <deduce/error.hpp>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/descriptor.hpp"
#include "position/state.hpp"

namespace deduce::formats {

/// A piece of finished work. Each stands by itself, so a damaged one costs only its own time.
struct Finding {
  std::string guess;
  std::string feedback;  ///< empty: about the whole guess, else about that one part
  int guesses_left = 0;  ///< `no_limit`, or the limit searched under
  std::int64_t total = 0;
  bool exact = false;     ///< else `total` is a lower bound
  bool weighted = false;  ///< `total` is a cost under `search::Measure`'s weights

  bool operator==(const Finding&) const = default;
};

struct Run {
  int width = 0;
  int shard = 1;
  int shards = 1;
  bool weighted = false;
};

/// The `--top`, `--first` and `--objective` with which a run came to its end.
using Ending = std::array<std::string, 3>;

struct Findings {
  Run run;
  std::vector<Finding> findings;
  std::optional<Ending> ending = {};  ///< the latest
};

/// The position on the earlier edition of the lexicon that the file was made on. Nothing if it was
/// made on this one, or cannot be read.
std::optional<State> checkpoint_edition(const std::filesystem::path& path, const State& state,
                                        bool weighted);

/// Reads any shard's file. Throws `Error` if it is for other rules, lists, weights, turns or width.
Findings read_checkpoint(const std::filesystem::path& path, const State& state, const Run& run);

/// An append-only file of findings, locked against other processes while it is open.
class Checkpoint {
 public:
  /// Creates the file or resumes from it. Throws `Error`, and leaves the file as it is, if it is
  /// in use, no checkpoint, or for another search or shard.
  Checkpoint(const std::filesystem::path& path, const State& state, const Run& run);
  ~Checkpoint() { fsync(file_.number); }

  /// What the file held when it was opened, oldest first.
  [[nodiscard]] const std::vector<Finding>& findings() const { return findings_; }

  /// Not thread-safe. Throws `Error` if the file cannot be written; it stays fit to resume from.
  void add(const Finding& finding);
  void end(const Ending& ending);

 private:
  void add_line(const std::string& line);
  void append(std::string_view text);
  void sync();
  [[noreturn]] void fail(std::string_view action) const;

  std::filesystem::path path_;
  Descriptor file_;
  std::vector<Finding> findings_;
  std::uint64_t seed_ = 0;  ///< of the records' checksums
  bool mid_line_ = false;
  std::chrono::steady_clock::time_point synced_;
};

}  // namespace deduce::formats
