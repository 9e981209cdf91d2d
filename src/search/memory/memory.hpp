#pragma once

#include <memory>

#include "search/bounds/scan.hpp"
#include "search/memory/excerpts.hpp"
#include "search/memory/overlaps.hpp"

namespace deduce::search {

/// What the search of a position has worked out about its guesses.
struct Survey {
  std::unique_ptr<Scan> scan;
  std::optional<std::shared_ptr<const Excerpt>> excerpt;  ///< null if it was not worth having
};

/// One part of a guess, while the search raises its bound.
struct Part {
  Feedback feedback;
  Node node;
  Cost floor;  ///< the bound before the memory was asked
  Bound bound;
  bool scanned = false;  ///< now or before, so another scan would add nothing
  Survey survey = {};    ///< kept from one round of its search to the next
};

/// What searches of one space have learnt. They may share it, from any threads. This one keeps
/// bounds alone, and may forget them. A memory that derives from it can keep their reasons too.
class Memory {
 public:
  Memory(const Space& space, std::size_t bytes, bool keeping_reasons = false)
      : cache(bytes / 8 * (space.has_excerpts() ? 5 : 6)),
        overlaps(space, bytes / 8 * (space.has_excerpts() ? 1 : 2)),
        excerpts(space, space.has_excerpts() && !keeping_reasons ? bytes / 4 : 0),
        keeps_reasons(keeping_reasons) {}
  virtual ~Memory() = default;

  [[nodiscard]] virtual std::optional<Bound> find(const Node& node) {
    return cache.find(node.cost_key);
  }

  /// Keeps the better of this bound and the stored one.
  virtual void store(const Node& node, Bound bound) {
    cache.store(node.cost_key, node.secrets.size(), bound);
  }

  /// Says that with these bounds of its parts, a guess costs at least `total`. It had to reach
  /// `limit` to be ruled out. A guess that the sizes of its parts settle is not reported.
  virtual void explain(const Node& /*node*/, Guess /*guess*/, std::span<const Part> /*parts*/,
                       Cost /*total*/, Cost /*limit*/) {}

  Cache cache;  ///< batches of scans write to it directly
  Overlaps overlaps;
  Excerpts excerpts;

  /// If so, the search uses only bounds that a checker can follow, and explains each of them.
  const bool keeps_reasons;
};

}  // namespace deduce::search
