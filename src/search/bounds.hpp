#pragma once

#include <cmath>
#include <cstdint>

namespace deduce::search {

/// Guesses summed over secrets.
using Cost = std::int64_t;

/// The cost where no strategy exists. It is above any real cost, and sums of it do not overflow.
inline constexpr Cost impossible = Cost{1} << 30U;

/// Guesses left in a game without a limit. It never counts down.
inline constexpr int unlimited = 1 << 20;

struct Bound {
  Cost cost = 0;  ///< no strategy costs less
  bool exact = false;
};

/// The least that `size` secrets can cost if no guess splits them into more than `branching` parts.
/// Secrets found within d guesses differ in their first d - 1 feedbacks, so there are at most
/// branching^(d-1) of them, and each of the others needs a further guess.
constexpr Cost size_floor(Cost size, Cost branching, int guesses_left) {
  Cost cost = size;
  for (Cost found = 1; found < size; found *= branching) {
    if (--guesses_left == 0 || branching < 2) return impossible;
    cost += size - found;
  }
  return guesses_left > 0 ? cost : impossible;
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
