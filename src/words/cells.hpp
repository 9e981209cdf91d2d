#pragma once

#include <algorithm>
#include <string_view>

// Pieces of text as people and spreadsheets write them, for the readers of lists, turns and
// riddles.
namespace deduce::words {

inline bool has(std::string_view text, std::string_view any) {
  return std::ranges::find_first_of(text, any) != text.end();
}

/// Without the spaces, plain or wide, and the invisible characters at either end.
std::string_view trimmed(std::string_view text);

/// Trimmed, and without a pair of quotation marks around it.
std::string_view unquoted(std::string_view cell);

/// Whether a line is a comment, a code fence or a spreadsheet's `sep=;`, which no format reads.
bool is_remark(std::string_view line);

/// `headings` are in lower case and between spaces. A plural, a colon or a full stop is no matter.
bool is_heading(std::string_view cell, std::string_view headings);
bool is_capitalised(std::string_view text);

inline constexpr const char* stray_quote = "a quotation mark has no partner; close it or remove it";

}  // namespace deduce::words
