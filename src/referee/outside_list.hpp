#pragma once

#include <optional>

#include "referee/causes.hpp"

namespace deduce {

/// The case that a board's secret is not listed, weighed against a wrong tile, for which see
/// `other_causes`. Nothing if the tiles contradict each other.
std::optional<Cause> outside_the_list(const State& state, int board, double near_share);

}  // namespace deduce
