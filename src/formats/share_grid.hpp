#pragma once

#include <string>
#include <vector>

#include "formats/lines.hpp"
#include "formats/share_text.hpp"

// The rows of share text, taken together. Errors are about the line that `lines` is told to blame.
namespace deduce::formats {

/// A line with marks, or else a typed turn that stands among such lines.
struct SharedRow {
  std::size_t line = 0;
  std::u32string marks;
  Turn turn;  ///< with marks, no more than the guess beside them
};

using Grid = std::vector<SharedRow>;

/// Rewrites each coloured square as g, y or b.
void translate_colours(Grid& grid, const ShareHeader& header);

/// How many boards the grid shows, where the game has one. A forum may join the rows of one board
/// into a line, so a row's width alone does not tell. `guesses` were given apart from the text.
int boards_shown(const Grid& grid, const ShareHeader& header, int length, std::size_t guesses);

/// Puts the boards side by side, if they are stacked in pairs as Quordle has them.
Grid unstacked(const Grid& grid, const State& state, const ShareHeader& header, Lines& lines);

/// Takes the marks of one turn from the front, and gives its feedback as in `Turn`. Throws `Error`.
std::string take_row(const State& state, std::u32string_view& marks);

}  // namespace deduce::formats
