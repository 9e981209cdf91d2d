#pragma once

#include <deduce/solve.hpp>
#include <optional>
#include <set>

#include "formats/checkpoint.hpp"
#include "search/driver/driver.hpp"
#include "solve/problem.hpp"

namespace deduce::solving {

/// Carries findings between a search and its checkpoint files.
class Journal {
 public:
  /// Opens the checkpoint and reads the files to merge. Throws `Error`.
  Journal(const State& state, const SolveOptions& options, std::span<const Code> fixed);

  /// Hands what is known to a search and its driver, and returns what records their findings.
  search::Observer attach(const Problem& problem, search::Search& search, search::Driver& driver);

  /// Notes the options under which this shard has done its share.
  void finish();

  /// Whether anything is known of a search with more guesses than these.
  [[nodiscard]] bool goes_beyond(int guesses_left) const;

  /// Why a merge falls short of a proof.
  [[nodiscard]] Message describe_gaps() const;

 private:
  const State& state_;
  std::optional<formats::Checkpoint> checkpoint_;
  std::vector<formats::Finding> findings_;
  formats::Ending ending_;
  std::vector<formats::Ending> merged_endings_;
  std::set<int> merged_shards_;
  int shards_ = 0;
};

}  // namespace deduce::solving
