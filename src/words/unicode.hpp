#pragma once

#include <deduce/word_list.hpp>
#include <string>
#include <string_view>

namespace deduce::words {

/// Composes the text, turns full-width forms into plain ones, drops byte-order marks and variation
/// selectors, and lower-cases letter for letter, so that ß stays ß. Throws `Error` if not UTF-8.
std::u32string normalize(std::string_view text);

/// `normalize`, then accents folded if asked. The number of letters stays the same: ß and œ are
/// kept.
std::u32string normalize(std::string_view text, const Accents& accents);

std::string to_utf8(std::u32string_view text);

bool is_letter(char32_t symbol);
char32_t to_upper(char32_t symbol);

}  // namespace deduce::words
