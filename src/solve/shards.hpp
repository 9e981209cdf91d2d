#pragma once

#include <atomic>
#include <deduce/solve.hpp>

#include "search/driver/driver.hpp"

namespace deduce::solving {

/// This process's share of a proof: all of it, one shard's, or none in a merge, which only weighs
/// what the shards have found.
class Shard {
 public:
  explicit Shard(const SolveOptions& options) : options_(options) {}

  [[nodiscard]] bool merges() const { return !options_.merge.empty(); }
  [[nodiscard]] bool is_whole() const { return options_.shards == 1 && !merges(); }

  /// Makes its share of the pass. False if it is stopped.
  bool run(search::Search& search, search::Driver& driver, search::Pass proof,
           const search::Observer& observer);

  /// Of its parts of a fixed guess.
  [[nodiscard]] double share_done() const { return done_; }

 private:
  [[nodiscard]] bool owns(std::size_t place) const;
  search::Bound settle_parts(search::Search& search, const search::Node& root, search::Guess guess,
                             const search::Observer& observer);

  const SolveOptions& options_;
  std::atomic<double> done_ = 0;
};

}  // namespace deduce::solving
