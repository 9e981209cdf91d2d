#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "position/state.hpp"

// One line of share text.
namespace deduce::formats {

/// The `4/6*` of a header, or the name of a game on several boards.
struct ShareHeader {
  std::optional<int> guesses;  ///< empty unless it says that the game was won
  bool lost = false;
  bool hard = false;
  int boards = 0;  ///< 0 unless the name tells
};

struct ShareLine {
  std::optional<ShareHeader> header;
  std::u32string marks;  ///< tiles or pegs
  std::string guess;     ///< the word beside them, if any
};

/// Turns the likes of `:green_square:` into marks.
std::u32string expand_shortcodes(std::u32string_view line);

/// Whether it has the keycaps or clocks with which games on several boards count guesses.
bool has_scores(std::u32string_view line);

/// Nothing if the line has neither a header nor a row. A few marks in talk are no row.
std::optional<ShareLine> read_share_line(const State& state, std::u32string_view line);

}  // namespace deduce::formats
