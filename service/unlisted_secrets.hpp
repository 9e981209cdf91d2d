#pragma once

#include <string>
#include <vector>

#include "service/call.hpp"

namespace deduce::service {

/// Adds the secrets and the winning guesses to the position's game, with a note, if it lacks them.
Position with_secrets(Call& call, const Position& position,
                      const std::vector<std::string>& secrets);

}  // namespace deduce::service
