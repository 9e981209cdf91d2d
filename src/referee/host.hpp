#pragma once

#include <cstdint>

#include "position/state.hpp"

namespace deduce {

/// A different candidate for each board, by weight, and a likely one where any is left.
/// Throws `Error` if a board has none of its own.
Indices draw(const State& state, std::uint64_t seed);

}  // namespace deduce
