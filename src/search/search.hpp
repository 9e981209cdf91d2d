#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "search/batch_scan.hpp"
#include "search/overlaps.hpp"
#include "search/scan.hpp"
#include "search/split.hpp"

namespace deduce::search {

/// A strategy in the table's terms.
struct TableStrategy {
  Feedback feedback = 0;  ///< the one that leads here
  Guess guess = 0;
  std::size_t secrets = 0;
  std::vector<TableStrategy> next;  ///< by feedback
};

/// Told of each part of a guess whose bound had to be searched for, from any thread.
using PartObserver = std::function<void(Feedback, Secrets, Bound)>;

/// The exact search:
///
///     cost(S) = |S| + the least, over the legal guesses, of the summed cost of their parts
///
/// Each call takes a limit. A result below the limit is exact. A result at or above it only says
/// that nothing costs less than that result. Every call may throw `Stopped`.
class Search {
 public:
  /// With a width, only so many guesses are tried at a node, and costs are those of that smaller
  /// game.
  Search(const Space& space, int width, std::size_t cache_bytes, Effort& effort)
      : space_(space),
        width_(width),
        cache_(cache_bytes / 4 * 3),
        overlaps_(space.table().secrets().size(), cache_bytes / 4),
        effort_(effort) {}

  [[nodiscard]] const Space& space() const { return space_; }
  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] Effort& effort() const { return effort_; }

  /// The cost when `guess` is played first. `branching` is any cap on the parts of these secrets.
  Cost cost_with(const Node& node, Guess guess, int branching, Cost limit,
                 const PartObserver& observer);

  /// Calls `step` for each option in turn, on any threads, until it returns false. At a large node
  /// it first bounds, in batches, the parts that are likely to refute them at the current `limit`.
  void for_each_option(const Node& node, std::span<const Option> options, int branching,
                       const std::function<Cost()>& limit,
                       const std::function<bool(std::size_t)>& step);

  /// An optimal strategy after `guess`, which must have one. It takes the first optimal guess at
  /// each node, in an order that owes nothing to the cache or the threads.
  TableStrategy strategy(const Node& node, Guess guess);

  /// Takes a bound that an earlier search found.
  void assume(const Node& node, Bound bound) { cache_.store(node.key, node.secrets.size(), bound); }

 private:
  struct OpenPart {
    Feedback feedback;
    Node node;
    Bound bound;
    bool scanned;                     ///< now or before: the bound has what a scan would tell
    std::unique_ptr<Scan> scan = {};  ///< kept from one round of its search to the next
  };

  Cost cost(const Node& node, Cost limit, std::unique_ptr<Scan>& scan);
  [[nodiscard]] std::vector<Option> first_options(const Scan& scan, Cost limit) const;
  Cost try_options(const Node& node, const Scan& scan, Cost known_floor, Cost limit);
  void add_telling_parts(const Node& node, Guess guess, int branching, Cost limit, Split& split,
                         std::vector<Node>& parts);
  void scan_in_batches(const BatchScan& batch_scan, const Node& node, std::vector<Node>& parts);
  Cost try_guess(const Node& node, Guess guess, int branching, Cost limit);
  Cost cost_of_split(const Node& node, Guess guess, const Split& sizes, int branching, Cost limit,
                     const PartObserver& observer);
  Cost scan_parts(std::vector<OpenPart>& parts, Cost total, Cost limit);
  Cost search_parts(std::vector<OpenPart>& parts, Cost total, Cost limit,
                    const PartObserver& observer);
  Guess best_guess(const Node& node);

  const Space& space_;
  int width_;
  Cache cache_;
  Overlaps overlaps_;
  Effort& effort_;
};

}  // namespace deduce::search
