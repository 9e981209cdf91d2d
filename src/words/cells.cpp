#include "words/cells.hpp"

#include <algorithm>
#include <array>
#include <deduce/limits.hpp>

#include "words/unicode.hpp"

namespace deduce::words {

std::string_view trimmed(std::string_view text) {
  using namespace std::string_view_literals;
  static constexpr std::array blanks{" "sv,      "\u00a0"sv, "\u3000"sv, "\ufeff"sv,
                                     "\u200b"sv, "\r"sv,     "\f"sv,     "\x1a"sv};
  // No blank starts with one of these bytes, or ends with a character that does.
  const auto is_bare = [](unsigned char byte) {
    return (byte > ' ' && byte <= '~') || (byte > 0xC2 && byte < 0xE0);
  };
  for (std::size_t before = 0; !text.empty() && text.size() != before;) {
    if (is_bare(text.front()) &&
        is_bare(text[text.size() - (text.size() > 1 && (text.back() & 0x80) != 0 ? 2 : 1)])) {
      break;
    }
    before = text.size();
#pragma GCC unroll 8  // so that each comparison is one of a few constant bytes
    for (const std::string_view blank : blanks) {
      while (text.starts_with(blank)) text.remove_prefix(blank.size());
      while (text.ends_with(blank)) text.remove_suffix(blank.size());
    }
  }
  return text;
}

std::string_view unquoted(std::string_view cell) {
  cell = trimmed(cell);
  if (cell.empty() || (cell[0] != '"' && cell[0] != '\'' && cell[0] != "“"[0])) return cell;
  for (const std::string_view marks : {"\"\"", "''", "“”", "‘’"}) {
    const std::size_t size = marks.size() / 2;
    if (cell.starts_with(marks.substr(0, size)) &&
        cell.substr(size).ends_with(marks.substr(size))) {
      return trimmed(cell.substr(size, cell.size() - marks.size()));
    }
  }
  return cell;
}

bool is_remark(std::string_view line) {
  line = trimmed(line);
  return line == "#" || line.starts_with("# ") || (line.starts_with("sep=") && line.size() <= 5) ||
         (line.starts_with("```") && line.find_first_of("`,: ", 3) == std::string::npos);
}

bool is_heading(std::string_view cell, std::string_view headings) {
  if (cell.size() > headings.size()) return false;
  std::string text = to_utf8(normalize(cell));
  std::ranges::replace(text, ' ', '_');
  if (text.ends_with(':') || text.ends_with('.')) text.pop_back();
  if (text.ends_with('s') && !text.ends_with("ss")) text.pop_back();
  return headings.find(' ' + text + ' ') != std::string::npos;
}

std::size_t length(std::string_view text) { return normalize(text.size() > 99 ? "" : text).size(); }

std::string compact(std::string_view text) {
  std::string plain(text.size() > 400 ? "?" : text);
  if (std::ranges::all_of(plain, [](char byte) { return byte > '\'' && byte < 'A'; })) return plain;
  std::u32string symbols = normalize(plain);
  std::erase_if(symbols, [](char32_t s) { return is_space(s) || s == U'\'' || s == U'’'; });
  return to_utf8(symbols);
}

bool is_number(std::string_view text) {
  if (text.empty() || (text.front() >= 'A' && text.front() <= 'z')) return false;
  const std::string plain = compact(text);
  const std::size_t sign = plain.find_first_of("+-", 1);  // 6+3 is a sum
  return has(plain, "0123456789") && plain.find_first_not_of("0123456789.,+-−e%)") == npos &&
         (sign == npos || plain[sign - 1] == 'e');
}

std::optional<int> puzzle_number(std::string_view text) {
  std::string digits(text);
  std::erase_if(digits, [](char byte) { return has({&byte, 1}, "#,.) "); });
  const bool fits = digits.size() < 9 && digits.find_first_not_of("0123456789") == npos;
  return fits && !digits.empty() && read_date(text) == 0 ? std::optional(std::stoi(digits))
                                                         : std::nullopt;
}

bool is_capitalised(std::string_view text) {
  const std::u32string lower = normalize(text.size() > limits::word_bytes ? "" : text);
  return !lower.empty() && !text.starts_with(to_utf8(lower.substr(0, 1)));
}

}  // namespace deduce::words
