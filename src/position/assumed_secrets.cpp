#include "position/assumed_secrets.hpp"

namespace deduce {

Indices assumed_secrets(const State& state, int board) {
  const games::Definition& game = state.definition();
  const Indices& candidates = state.candidates(board);
  if (game.likely.empty()) return candidates;
  Indices kept;
  const auto keep = [&](const auto& test) {
    std::ranges::copy_if(candidates, std::back_inserter(kept), test);
    return !kept.empty();
  };
  const bool any = keep([&](Index secret) { return game.likely[secret]; }) ||
                   keep([&](Index secret) { return !game.is_offensive(secret); });
  return any ? kept : candidates;
}

}  // namespace deduce
