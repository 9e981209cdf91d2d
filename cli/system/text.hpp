#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace deduce::cli {

/// Appends text that is safe for a terminal. Control characters other than the line feed become
/// `\u001b`, which is also right inside a JSON string, and bytes that are not UTF-8 become U+FFFD.
void append_printable(std::string& to, std::string_view text);

/// Of ASCII letters only, as commands and file extensions have.
std::string lower_case(std::string_view text);

/// The letters of a word, each with its accents.
std::vector<std::string> letters_of(std::string_view word);

}  // namespace deduce::cli
