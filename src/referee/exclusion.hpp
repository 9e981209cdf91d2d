#pragma once

#include <deduce/explain.hpp>
#include <optional>

#include "position/state.hpp"

namespace deduce {

/// The first turn that the code does not fit on this board. It does not look at the lists.
std::optional<Exclusion> exclusion_by_turns(const State& state, const Code& code, int board);

}  // namespace deduce
