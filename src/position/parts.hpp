#pragma once

#include <map>

#include "position/state.hpp"

namespace deduce {

using Parts = std::map<Feedback, Indices>;

/// The parts into which a guess splits some secrets, by the plain rules. Each keeps their order.
Parts parts_of(const games::Definition& game, const Code& guess, const Indices& secrets);

}  // namespace deduce
