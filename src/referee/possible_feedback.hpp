#pragma once

#include "position/state.hpp"

namespace deduce {

/// Whether any code at all, over any symbols, gives the guess this feedback.
bool can_occur(const games::Rules& rules, const Code& guess, Feedback feedback);

}  // namespace deduce
