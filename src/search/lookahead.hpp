#pragma once

#include <vector>

#include "search/effort.hpp"
#include "search/node.hpp"

namespace deduce::search {

/// Both are sums over the secrets, each times its weight.
struct Outcome {
  double guesses = 0;
  double losses = 0;

  /// What a hint minimises. A lost game counts as this many further guesses.
  static constexpr double loss_penalty = 40;
  [[nodiscard]] double cost() const { return guesses + loss_penalty * losses; }

  Outcome& operator+=(const Outcome& other) {
    guesses += other.guesses;
    losses += other.losses;
    return *this;
  }
};

/// Plays out weighted secrets to the end, trying a few promising guesses at each node. The outcome
/// is that of a real strategy, but not always the best. It keeps no state, so threads may share it.
class Lookahead {
 public:
  /// The weights are those of the table's secrets, heaviest first.
  Lookahead(const Space& space, std::vector<double> weights, Effort& effort)
      : space_(space), weights_(std::move(weights)), effort_(effort) {}

  /// Tries `width` guesses at the next node, and half as many at each one after that.
  [[nodiscard]] Outcome play(const Node& node, Guess guess, int width) const;

 private:
  [[nodiscard]] Outcome play(const Node& node, Guess guess, int width, double limit) const;
  [[nodiscard]] Outcome best(const Node& node, int width) const;
  [[nodiscard]] Outcome floor(Secrets secrets, int guesses_left) const;
  [[nodiscard]] std::vector<Guess> promising(const Node& node, int width) const;

  const Space& space_;
  std::vector<double> weights_;
  Effort& effort_;
};

}  // namespace deduce::search
