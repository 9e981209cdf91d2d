#pragma once

#include <string>
#include <string_view>

namespace deduce::cli {

/// Appends text that is safe for a terminal. Control characters other than the line feed become
/// `\u001b`, which is also right inside a JSON string, and bytes that are not UTF-8 become U+FFFD.
void append_printable(std::string& to, std::string_view text);

/// With line breaks between words, so that it fits the width.
std::string wrapped(std::string text, std::size_t width);

/// In a terminal's columns.
std::size_t width_of(std::string_view text);

}  // namespace deduce::cli
