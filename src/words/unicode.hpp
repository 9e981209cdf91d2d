#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace deduce::words {

inline constexpr char32_t first_non_ascii = 0x80;

bool is_ascii(std::string_view text);

/// Composes the text, turns full-width forms into plain ones, drops byte-order marks and variation
/// selectors, and lower-cases letter for letter, so that ß stays ß. Throws `Error` if not UTF-8.
std::u32string normalize(std::string_view text);

/// The same, into a string that is used again.
void normalize(std::string_view text, std::u32string& symbols);

/// e for é, and o for ø. ß and œ have no accent.
char32_t without_accent(char32_t symbol);

/// An accent, or a Hebrew or Arabic vowel point, that is a code point of its own.
bool is_accent(char32_t symbol);

/// True of the Latin, Greek and Cyrillic letters, which join no cluster that is before them.
inline bool stands_alone(char32_t symbol) {
  return symbol < 0x300 || (symbol >= 0x370 && symbol < 0x483);
}

/// The number of code points in the first grapheme cluster of a text that is not empty.
std::size_t cluster_size(std::u32string_view text);

/// The number of bytes before the first that is not UTF-8.
std::size_t valid_utf8_bytes(std::string_view text);

std::string to_utf8(std::u32string_view text);

/// The start of a text in quotation marks, for a message.
std::string excerpt(std::u32string_view text);

/// Marks that have no composed form, such as the vowel signs of Indic scripts, are letters too.
bool is_letter(char32_t symbol);
bool is_right_to_left(char32_t symbol);
bool is_space(char32_t symbol);
char32_t to_upper(char32_t symbol);

}  // namespace deduce::words
