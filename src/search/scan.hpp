#pragma once

#include <optional>
#include <vector>

#include "search/effort.hpp"
#include "search/node.hpp"

namespace deduce::search {

/// A guess, and the least that the node can cost with it.
struct Option {
  Guess guess = 0;
  Cost floor = 0;
};

/// A candidate that is plainly the best guess, with the exact cost: one that tells all the secrets
/// apart, or else all but two. It needs no scan, and no knowledge of what is legal.
std::optional<Option> plain_best(const Table& table, Secrets secrets, int guesses_left);

/// One pass over every legal guess of a node, which gives each its floor. The node's secrets and
/// symmetry must outlive it.
class Scan {
 public:
  Scan(const Space& space, const Node& node, Effort& effort);
  Scan(const Scan&) = delete;
  Scan& operator=(const Scan&) = delete;
  ~Scan();

  /// The lowest floor. It is exact where that guess leaves no more than one pair.
  [[nodiscard]] Bound bound() const { return bound_; }

  /// The least that any guess wastes, where that is just secrets less parts. Otherwise 0.
  [[nodiscard]] Cost least_waste() const { return least_waste_; }

  /// No legal guess splits these secrets, or any of them, into more parts.
  [[nodiscard]] int branching() const { return branching_; }

  // The order of the options depends on the node alone: a limit only leaves some out. Each class of
  // symmetric guesses appears once.

  /// Of the options with a floor below the limit, those near the lowest, most promising first.
  [[nodiscard]] std::vector<Option> leaders(Cost limit) const;

  /// The others with a floor below the limit, lowest first.
  [[nodiscard]] std::vector<Option> followers(Cost limit) const;

  /// The so many most promising options that split the secrets differently.
  [[nodiscard]] std::vector<Option> shortlist(int width) const;

 private:
  [[nodiscard]] std::vector<Option> options_between(Cost low, Cost high) const;
  [[nodiscard]] Cost leaders_end() const;

  const Space& space_;
  Secrets secrets_;
  const games::Symmetry* symmetry_;
  std::vector<Guess> legal_;           ///< empty if all are
  std::vector<std::uint16_t> excess_;  ///< for each legal guess, its floor less 2n - 1
  Bound bound_;
  int branching_;
  Cost least_waste_ = 0;
};

}  // namespace deduce::search
