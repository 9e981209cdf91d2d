#pragma once

#include <vector>

#include "position/state.hpp"

namespace deduce::coach {

/// Something that may be true of the secret.
struct Fact {
  enum class Kind {
    present,   ///< it has the symbol
    placed,    ///< it has the symbol in `place`
    repeated,  ///< it has the symbol more than once
  };

  Kind kind = Kind::present;
  games::Symbol symbol = 0;
  int place = 0;
  double chance = 0;
  bool certain = false;  ///< it holds for every candidate
  bool shown = false;    ///< a turn's tiles have said so
};

/// The facts that hold for some candidate of the board, by kind, symbol and place.
std::vector<Fact> facts_of(const State& state, int board);

}  // namespace deduce::coach
