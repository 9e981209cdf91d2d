#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "position/state.hpp"

namespace deduce::formats {

/// The `4/6*` of a header.
struct ShareHeader {
  std::optional<int> guesses;  ///< empty unless the game was won
  bool lost = false;
  bool hard = false;
};

/// What one line of share text holds.
struct ShareLine {
  std::optional<ShareHeader> header;
  std::u32string marks;  ///< squares or pegs
  std::string guess;     ///< the word beside them, if any
};

/// Turns the likes of `:green_square:` into squares.
std::u32string expand_shortcodes(std::u32string_view line);

/// Nothing if the line has neither a header nor marks.
std::optional<ShareLine> read_share_line(const State& state, std::u32string_view line);

/// Takes the marks of one turn from the front, and gives its feedback as in `Turn`. A line has
/// those of several turns where a forum has joined the rows. Throws `Error`.
std::string take_row(const State& state, std::u32string_view& marks);

}  // namespace deduce::formats
