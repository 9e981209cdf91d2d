#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

namespace deduce {

/// A total is the number of guesses still to be made, summed over the candidates.
struct RankedGuess {
  std::string guess;
  std::int64_t total = 0;
};

struct Progress {
  std::optional<RankedGuess> best;  ///< so far; from `solve` only
  double done = 0;                  ///< an estimate, from 0 to 1
  std::uint64_t nodes = 0;          ///< positions searched; from `solve` only
  double cost = 0;                  ///< of `best`, whose total is 0 in a weighted solve
  std::int64_t lower_bound = 0;     ///< of any total, so far; 0 in a weighted solve
  std::optional<double> written =
      {};  ///< once the search is over, the share of its strategy written out
};

/// Called about ten times a second, from any one thread at a time. Return false to cancel.
using ProgressCallback = std::function<bool(const Progress&)>;

}  // namespace deduce
