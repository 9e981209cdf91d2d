#pragma once

#include <array>
#include <deduce/game.hpp>
#include <string_view>

namespace deduce::games {

/// A member of `GameOptions` that is not a word list, as its declaration describes it.
struct Rule {
  std::string_view name;   ///< in a request and in a stored file
  std::string_view value;  ///< as for a flag
  std::string_view help;   ///< empty if it has no flag of its own
  bool repeated = false;
};

// `for_each_rule(visit, options...)` calls `visit(rule, members...)`, with that member of each of
// the options. `names_of(value)` gives the names of an enum's values.
#include "games/rules.gen.inc"

std::string_view name_of(auto value) { return names_of(value).at(static_cast<std::size_t>(value)); }

}  // namespace deduce::games
