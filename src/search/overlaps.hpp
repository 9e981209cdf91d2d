#pragma once

#include <atomic>
#include <mutex>
#include <vector>

#include "search/node.hpp"

namespace deduce::search {

/// Bounds a set of secrets by a scanned one that it overlaps, at a small fraction of a scan's
/// price.
///
/// A guess wastes a secret for each one that is not the first of its part. Adding secrets never
/// lowers that, and removing one lowers it by at most 1. So if every guess wastes w on A, it wastes
/// at least w - |A \ S| on S, provided that no guess is legal on S that was not on A.
class Overlaps {
 public:
  Overlaps(std::size_t secret_count, std::size_t max_bytes);

  /// Every guess wastes at least this much at this node.
  void add(const Node& node, Cost waste);

  /// What every guess wastes at least. It stops looking once it has found `enough`.
  [[nodiscard]] Cost least_waste(const Node& node, Cost enough);

 private:
  struct Scanned {
    Cost waste;
    std::vector<Secret> secrets;
    GuessSet legal;

    [[nodiscard]] std::int64_t bytes() const;
  };

  /// A set is filed under one of its secrets, so a set that shares most of them is likely to find
  /// it.
  struct Shelf {
    std::mutex mutex;
    std::vector<Scanned> sets;
    std::size_t replaced = 0;
  };

  std::vector<Shelf> shelves_;
  std::atomic<std::int64_t> spare_bytes_;
};

}  // namespace deduce::search
