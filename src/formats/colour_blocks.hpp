#pragma once

#include <deduce/input.hpp>
#include <string>
#include <string_view>

#include "formats/lines.hpp"

namespace deduce::formats {

/// Whether the input's first line is one of the green block, or its END.
bool starts_colour_blocks(const Game& game, std::u32string_view line);

/// Reads from that first line to the third END. The position has no turns, and starts from the
/// candidates that fit. Throws `Error` about the line read last.
Reading read_colour_blocks(const Game& game, std::u32string first_line, Lines& lines);

}  // namespace deduce::formats
