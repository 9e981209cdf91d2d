#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Pieces of text as people and spreadsheets write them, for the readers of lists, turns and
// riddles.
namespace deduce::words {

inline constexpr std::size_t npos = std::string::npos;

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

/// In code points.
std::size_t length(std::string_view text);

/// The pieces between separators. It keeps the empty ones only if asked to.
template <typename Text = std::string_view>
std::vector<Text> pieces(const std::type_identity_t<Text>& text,
                         const std::type_identity_t<Text>& separators, bool keeps_empty = false) {
  std::vector<Text> found;
  for (std::size_t start = 0, end = 0; start <= text.size(); start = end + 1) {
    end = std::min(text.find_first_of(separators, start), text.size());
    if (end > start || keeps_empty) found.push_back(text.substr(start, end - start));
  }
  return found;
}

/// Of ASCII letters only, as commands and the endings of files have.
inline std::string lower_case(std::string text) {
  for (char& byte : text) byte = static_cast<char>(byte >= 'A' && byte <= 'Z' ? byte + 32 : byte);
  return text;
}

/// Plain digits and marks, without the spaces and apostrophes that group thousands.
std::string compact(std::string_view text);

/// True of anything that a person may have meant as a number, valid as a weight or not.
bool is_number(std::string_view text);

/// Such as `12`, `#1,234` or `12.`.
std::optional<int> puzzle_number(std::string_view text);

/// From 1 to 12 for an English name or its start, and otherwise 0.
int month_named(std::string_view text);

/// 20240131 for 2024-01-31, 31.1.24 or Wed, January 31st, 2024; 0 for what is no date. Where the
/// month may come first, as in 01/02/24, it is the negative of the date that has the day first.
int read_date(std::string_view text);

inline bool is_figure(std::string_view text) { return is_number(text) || read_date(text) != 0; }

inline constexpr auto weekdays =
    " monday tuesday wednesday thursday friday saturday sunday mon tue wed thu fri sat sun ";
inline constexpr const char* stray_quote = "a quotation mark has no partner; close it or remove it";

}  // namespace deduce::words
