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
  const auto is_bare = [](char byte) { return byte > ' ' && byte <= '~'; };
  for (std::size_t before = 0; !text.empty() && text.size() != before;) {
    if (is_bare(text.front()) && is_bare(text.back())) break;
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
  const auto is_ascii_letter = [](char byte) {
    return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z';
  };
  if (!cell.empty() && is_ascii_letter(cell.front()) && is_ascii_letter(cell.back())) return cell;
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

bool is_capitalised(std::string_view text) {
  const std::u32string lower = normalize(text.size() > limits::word_bytes ? "" : text);
  return !lower.empty() && !text.starts_with(to_utf8(lower.substr(0, 1)));
}

}  // namespace deduce::words
