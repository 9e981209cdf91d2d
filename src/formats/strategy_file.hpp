#pragma once

#include <deduce/strategy.hpp>
#include <string>
#include <string_view>

#include "formats/json.hpp"
#include "position/state.hpp"

// The readers check a file's shape, and leave its guesses and feedback to `verify`. They throw
// `Error`.

namespace deduce::formats {

/// Throws `Error` for a game on several boards, which has no strategy files.
const State& on_one_board(const Position& position);

struct JsonStrategy {
  Strategy root;
  Json fingerprint;  ///< as much of one as the file has
};

std::string write_json(const Strategy& strategy, const State& state);
JsonStrategy read_json(std::string_view text);

std::string write_tree(const Strategy& strategy, const State& state);

/// This format lists the wins: each is a branch without a guess.
Strategy read_tree(std::string_view text);

}  // namespace deduce::formats
