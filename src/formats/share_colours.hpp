#pragma once

#include <map>
#include <string_view>

#include "games/description.hpp"

// The emoji that games draw their tiles with.
namespace deduce::formats {

/// Whether it is a coloured square, circle or heart.
bool is_tile_mark(char32_t character);

/// The mark that a shortcode's name stands for, such as `large_green_square`, or 0.
char32_t mark_named(std::u32string_view name);

/// What each mark of a whole grid means, since games use one colour for different tiles. `winner`
/// is the mark of a row that is known to have won, or 0. Throws `Error` if that is not clear.
std::map<char32_t, games::Shade> meanings_of(std::u32string_view marks, char32_t winner);

}  // namespace deduce::formats
