#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <unordered_map>
#include <vector>

#include "search/decider.hpp"
#include "search/memory/memory.hpp"
#include "search/split.hpp"

namespace deduce::search {

/// A strategy in the table's terms.
struct TableStrategy {
  Feedback feedback = 0;  ///< the one that leads here
  Guess guess = 0;
  std::size_t secrets = 0;
  Cost total = 0;                        ///< of their guesses, without weights or a limit
  Cost lost = 0;                         ///< the weight of those that it does not find in time
  std::vector<TableStrategy> next = {};  ///< by feedback
};

/// Told of each part of a guess whose bound had to be searched for, from any thread.
using PartObserver = std::function<void(Feedback, const Node&, Bound)>;

/// The search, for solving and for writing certificates. The two differ only in their `Memory`.
///
///     cost(S) = weight(S) + the least, over the legal guesses, of the summed cost of their parts
///
/// Each call takes a limit. A result below the limit is exact. A result at or above it only says
/// that nothing costs less than that result. At a node with a width, both hold for the strategies
/// of that width. Every call may throw `Stopped`.
class Search {
 public:
  /// Where no game may be lost, a decider spares it the totals of strategies that lose one.
  Search(const Space& searched, Memory& kept, Effort& spent, Decider* deciding = nullptr)
      : space(searched), memory(kept), effort(spent), decider(deciding) {}

  Cost cost(const Node& node, Cost limit = impossible) {
    Survey survey;
    return cost(node, limit, survey);
  }

  /// The cost when `guess` is played first.
  Cost cost_with(const Node& node, Guess guess, Branching branching, Cost limit,
                 const PartObserver& observer);

  /// The same, but a guess that tells nothing is ruled out: it is never the best.
  Cost try_guess(const Node& node, Guess guess, Branching branching, Cost limit,
                 const PartObserver& observer = {});

  /// An optimal strategy after `opening`, which must have one. It takes the first optimal guess at
  /// each node, in an order that owes nothing to the cache or the threads. It leaves out the parts
  /// that cannot be lost unless it is to be `whole`.
  TableStrategy strategy(const Node& node, std::span<const Guess> opening, bool whole);

  void assume(const Node& node, Bound bound) { memory.store(node, bound); }

  const Space& space;
  Memory& memory;
  Effort& effort;
  Decider* const decider;

 private:
  Cost cost(const Node& node, Cost limit, Survey& survey);
  Cost try_scanned(Node node, Survey& survey, Cost known_floor, Cost limit);
  Cost try_options(const Node& node, std::span<const Option> options, Branching branching,
                   Cost known_floor, Cost limit);
  Cost cost_of_split(const Node& node, Guess guess, Split& sizes, Branching branching, Cost limit,
                     const PartObserver& observer);
  Cost look_up_parts(const Node& node, Guess guess, const Split& split, Branching branching,
                     std::vector<Part>& parts, Cost total, Cost limit);
  Cost overlap_parts(std::vector<Part>& parts, Cost total, Cost limit);
  [[nodiscard]] bool has_trap(std::span<const Part> parts, bool thorough) const;
  Cost scan_parts(std::vector<Part>& parts, Cost total, Cost limit);
  Cost search_parts(std::vector<Part>& parts, Cost total, Cost limit, const PartObserver& observer);
  [[nodiscard]] bool overlaps_apply() const;
  [[nodiscard]] Branching branching_at(const Node& node, const Scan& scan) const;
  std::vector<Option> first_options(const Node& node, const Scan& scan, Cost limit);
  std::unique_ptr<Scan> scan_of(const Node& node);
  Guess best_guess(const Node& node);

  /// The best guess so far at each node, so that reading a strategy takes little of a budget.
  std::unordered_map<Key, Option, KeyHash> choices_;

  /// The guesses that narrow searches had to look for, since finding one again takes long.
  std::unordered_map<Key, Option, KeyHash> rescues_;
  std::mutex rescuing_;
};

}  // namespace deduce::search
