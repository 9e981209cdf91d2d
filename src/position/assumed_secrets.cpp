#include "position/assumed_secrets.hpp"

namespace deduce {

Indices assumed_secrets(const State& state, int board) {
  const std::vector<bool>& is_likely = state.definition().likely;
  const Indices& candidates = state.candidates(board);
  if (is_likely.empty()) return candidates;
  Indices likely;
  std::ranges::copy_if(candidates, std::back_inserter(likely),
                       [&](Index secret) { return is_likely[secret]; });
  return likely.empty() ? candidates : likely;
}

}  // namespace deduce
