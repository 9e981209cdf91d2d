#pragma once

#include <deduce/hint.hpp>
#include <vector>

#include "search/bounds/bounds.hpp"
#include "search/table/table.hpp"

namespace deduce::search {

/// What the secrets weigh, and whether one may be lost. If so, a secret that is not found in time
/// costs its guesses up to the limit, plus `loss_penalty`.
class Measure {
 public:
  /// Each secret weighs 1, and none may be lost.
  Measure() = default;

  /// Of the table's secrets, heaviest first; any may be lost. The weights become integers with a
  /// sum of about 2^36, so that costs are exact. Checkpoints hold such costs: never change the
  /// scale.
  explicit Measure(std::span<const double> weights) : may_lose_(true) {
    double all = 0;
    for (const double weight : weights) all += weight;
    // The lightest becomes a power of two. A scan's coarser weights then keep its multiples exact.
    const int shift = 35 - std::ilogb(all / weights.back());
    if (weights.front() == weights.back()) {  // counting is much quicker than weighing
      stored_scale_ = Cost{1} << shift;
      return;
    }
    for (const double weight : weights) {
      weights_.push_back(std::max(1LL, std::llround(std::ldexp(weight / weights.back(), shift))));
    }
  }

  /// For rules by which a guess wins against a whole class of secrets. See shared_wins.cpp.
  void share_wins(const Table& table);
  [[nodiscard]] bool shares_wins() const { return !classes_.empty(); }

  /// The first secret that the guess wins against, or the number of secrets if there is none.
  [[nodiscard]] Secret class_of(Guess guess) const { return classes_[guess]; }

  [[nodiscard]] bool unit() const { return weights_.empty(); }  ///< each secret weighs 1
  [[nodiscard]] bool may_lose() const { return may_lose_; }
  /// What a cost is multiplied by in a checkpoint.
  [[nodiscard]] Cost stored_scale() const { return stored_scale_; }
  [[nodiscard]] const Cost* weights() const { return weights_.data(); }
  [[nodiscard]] Cost weight(Secret secret) const { return unit() ? 1 : weights_[secret]; }
  [[nodiscard]] Cost weight(Secrets secrets) const {
    if (unit()) return std::ssize(secrets);
    Cost sum = 0;
    for (const Secret secret : secrets) sum += weights_[secret];
    return sum;
  }

  /// The bound by size: at best, the heaviest secrets are the ones that are found soonest.
  [[nodiscard]] Cost floor(Secrets secrets, Branching branching, int guesses_left) const {
    if (shares_wins()) return class_floor(secrets, branching, guesses_left);
    if (unit()) return size_floor(std::ssize(secrets), branching, guesses_left, loss_price());
    Cost cost = 0;
    Cost depth = 1;
    const Secret* next = secrets.data();
    for (Cost found = 1; depth <= guesses_left; found = branching.next(found), ++depth) {
      const Secret* end = secrets.data() + std::min<Cost>(found, std::ssize(secrets));
      for (; next != end; ++next) cost += depth * weights_[*next];
      if (found >= std::ssize(secrets)) return cost;
    }
    return cost + (guesses_left + loss_penalty) * weight(secrets.subspan(next - secrets.data()));
  }

 private:
  [[nodiscard]] Cost loss_price() const { return may_lose_ ? loss_penalty : impossible; }
  [[nodiscard]] Cost class_floor(Secrets secrets, Branching branching, int guesses_left) const;

  bool may_lose_ = false;
  Cost stored_scale_ = 1;
  std::vector<Cost> weights_;
  std::vector<Secret> classes_;
};

}  // namespace deduce::search
