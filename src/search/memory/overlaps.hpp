#pragma once

#include <atomic>
#include <mutex>
#include <vector>

#include "search/node.hpp"

namespace deduce::search {

/// Bounds a set of secrets by a scanned one that it overlaps, at a small fraction of a scan's
/// price.
///
/// A guess wastes each secret that is not the first of its part. Adding secrets never lowers that,
/// and removing one lowers it by at most its weight. So if every guess wastes w on A, it wastes at
/// least w - weight(A \ S) on S, provided that no guess is legal on S that was not on A.
class Overlaps {
 public:
  Overlaps(const Space& space, std::size_t max_bytes);

  /// Every guess wastes at least this much at this node.
  void add(const Node& node, Cost waste);

  /// What every guess wastes at least. It stops looking once it has found `enough`.
  [[nodiscard]] Cost least_waste(const Node& node, Cost enough, Effort& effort);

 private:
  /// A hashed bit for each of a set's heavier secrets. It shows at a glance that two sets share too
  /// little.
  using Sketch = std::array<std::uint64_t, 4>;

  struct Scanned {
    Cost waste;
    Cost weight;
    Cost per_bit;  ///< what a secret of the sketch usually weighs
    Sketch sketch;
    std::vector<Secret> secrets;
    std::unique_ptr<Legal> legal;  ///< null if all guesses are

    [[nodiscard]] std::int64_t bytes() const;
  };

  /// A set is filed under one of its secrets, so a set that shares most of them is likely to find
  /// it.
  struct Shelf {
    std::mutex mutex;
    std::vector<Scanned> sets;
    std::size_t replaced = 0;
  };

  /// The secrets that sets are filed under. Light ones say little about an overlap.
  [[nodiscard]] Secrets heavy_secrets(const Node& node) const {
    return node.secrets.first(
        std::min(node.size(), 8 + node.weight / measure_.weight(node.secrets[0])));
  }

  [[nodiscard]] Secrets down_to(const Node& node, int lighter) const;
  static Sketch sketch_of(Secrets secrets);

  const Measure& measure_;
  /// On a full shelf, a new set replaces the oldest. Without weights, a set is looked for on the
  /// shelves of all its secrets, so long ones cost more than they save.
  std::size_t shelf_size_;
  std::vector<Shelf> shelves_;
  std::atomic<std::int64_t> spare_bytes_;
};

}  // namespace deduce::search
