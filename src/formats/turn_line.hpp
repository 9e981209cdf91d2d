#pragma once

#include <string_view>

#include "position/state.hpp"

// Lines that people type, and the talk between them. Each function takes a `tidy` line.
namespace deduce::formats {

enum class LineKind {
  turn,      ///< meant as one, though it may be mistyped
  doubtful,  ///< a heading such as "Today", or a guess whose feedback is missing or unreadable
  talk,      ///< a heading, a date, a link or a sentence
};

/// Whether some part of the line is feedback as we write it.
bool has_feedback(const State& state, std::u32string_view line);

/// A line with feedback, or with a guess and anything like feedback, is a turn.
LineKind kind_of(const State& state, std::u32string_view line);

/// Without a list's bullet or number, or a quotation's `>`.
std::u32string_view without_bullet(std::u32string_view line);

/// Throws `Error` unless the line has two halves.
Turn split_turn(std::u32string_view line);

/// The same, and it drops a spreadsheet's empty cells and refuses halves in the wrong order.
Turn split_turn(const State& state, std::u32string_view line);

}  // namespace deduce::formats
