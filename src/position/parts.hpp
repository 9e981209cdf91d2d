#pragma once

#include <map>

#include "position/state.hpp"

namespace deduce {

using Parts = std::map<Feedback, Indices>;

/// The parts into which a guess splits some secrets, by the plain rules. Each keeps their order.
/// If the host may lie, a secret is in the part of each feedback that it fits.
Parts parts_of(const games::Definition& game, const Code& guess, const Indices& secrets);

}  // namespace deduce
