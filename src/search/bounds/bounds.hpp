#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace deduce::search {

/// Guesses summed over secrets, each times its weight.
using Cost = std::int64_t;

/// The cost where no strategy exists. It is above any real cost, and 2,000 of it do not overflow.
inline constexpr Cost impossible = Cost{1} << 52U;

/// Guesses left in a game without a limit. It never counts down.
inline constexpr int unlimited = 1 << 20;

struct Bound {
  Cost cost = 0;  ///< no strategy costs less
  bool exact = false;
};

/// Raises a bound, and returns by how much.
inline Cost raise(Bound& bound, Bound found) {
  const Cost gain = std::max(found.cost - bound.cost, Cost{0});
  bound = {bound.cost + gain, found.exact};
  return gain;
}

/// The most parts that any guess makes of some secrets, with and without the winning one.
struct Branching {
  int parts = 0;
  int open_parts = parts;

  /// If at most `found` secrets can be found within d guesses, how many can within d + 1.
  [[nodiscard]] constexpr Cost next(Cost found) const {
    return std::min(found * parts, found * open_parts + 1);
  }
};

/// The least that `size` secrets of weight 1 can cost. Each that is not yet found needs a further
/// guess, or once there is none, adds `loss_price`.
constexpr Cost size_floor(Cost size, Branching branching, int guesses_left,
                          Cost loss_price = impossible) {
  const auto with_losses = [&](Cost cost, Cost lost) {
    return loss_price == impossible ? impossible : cost + loss_price * lost;
  };
  if (guesses_left == 0) return with_losses(0, size);
  Cost cost = size;
  for (Cost found = 1; found < size; found = branching.next(found)) {
    if (--guesses_left == 0 || branching.parts < 2) return with_losses(cost, size - found);
    cost += size - found;
  }
  return cost;
}

/// What `size` secrets usually cost: a curve fitted to solved Wordle and Mastermind positions.
/// It orders guesses and fills in hints. No proof rests on it.
inline double usual_cost(double size, std::size_t feedback_count) {
  if (size <= 2) return size * 2 - 1;
  const double branching = std::pow(static_cast<double>(feedback_count), 0.92);
  const double spread = 3.2 * std::sqrt(branching);
  const double slope = 0.7 / std::sqrt(std::sqrt(std::sqrt(branching)));
  return size * 2 - 1 + slope * size * std::log(1 + size / spread);
}

}  // namespace deduce::search
