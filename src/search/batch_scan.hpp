#pragma once

#include <span>
#include <vector>

#include "search/buffer.hpp"
#include "search/effort.hpp"
#include "search/node.hpp"

namespace deduce::search {

/// Bounds up to 256 subsets of one large node in a single pass, for the price of a few scans.
///
/// Each secret gets a bit for each subset that has it. ORing those over one of a guess's parts
/// tells which subsets have that part, and counting the results gives every subset's number of
/// parts.
class BatchScan {
 public:
  /// Sorts the node's secrets into parts under each of its legal guesses.
  BatchScan(const Space& space, const Node& node, Effort& effort);

  /// Whether a node with so many guesses to refute will repay that.
  static bool pays(const Space& space, const Node& node, std::size_t options);

  /// For each subset, the lowest floor of its legal guesses, as a `Scan` would find it.
  [[nodiscard]] std::vector<Cost> floors(std::span<const Node> subsets, Effort& effort) const;

 private:
  std::size_t size_;
  std::vector<std::uint16_t> rank_of_;  ///< a secret's place in the node
  std::vector<Guess> guesses_;
  std::size_t stride_;
  Buffer<std::uint16_t> runs_;  ///< a stride for each guess: see `Kernels::most_parts`
  std::vector<std::size_t> run_sizes_;
};

}  // namespace deduce::search
