#pragma once

#include <deduce/position.hpp>
#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

namespace deduce {

/// Splits `crane:bygbb` or `crane bygbb`. `Position::after` checks the two halves.
Turn read_turn(std::string_view text);

/// The same with the capitals of the game's language, as Turkish needs.
Turn read_turn(std::string_view text, const Game& game);

struct Reading {
  Position position;  ///< share text may put its game in hard mode, or on more boards
  Remarks notes;      ///< remarks for the player, such as a title that was skipped
};

/// Reads a turn a line, share text, colour blocks, or a count and that many turns. The last two end
/// by themselves, and it never waits for more. Empty input means no turns.
/// `guesses` go with the rows of share text that do not carry their own.
/// Throws `Error` with the line's number.
Reading read_position(const Game& game, std::istream& input,
                      const std::vector<std::string>& guesses = {});

}  // namespace deduce
