#include "words/sheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deduce/error.hpp>
#include <deduce/limits.hpp>

#include "words/cells.hpp"
#include "words/headings.hpp"
#include "words/unicode.hpp"
#include "words/weights.hpp"

namespace deduce::words {
namespace {

constexpr std::size_t npos = std::string_view::npos;
constexpr std::size_t most_cells = 4 * limits::list_words;

/// Calls `visit(line, number, plain)` for each line, however lines end.
template <typename Visit>
void for_each_line(std::string_view text, Visit visit) {
  for (std::size_t number = 1; !text.empty(); ++number) {
    std::size_t size = 0;
    bool plain = true;
    for (; size < text.size(); ++size) {
      if (is_plain(text[size])) continue;
      if (text[size] == '\n' || text[size] == '\r') break;
      plain = false;
    }
    visit(text.substr(0, size), number, plain);
    text.remove_prefix(size);
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
  }
}

void check_encoding(std::string_view text, std::string_view name) {
  const std::size_t valid = std::min(valid_utf8_bytes(text), text.find('\0'));
  if (valid == text.size()) return;
  std::size_t line = 0;
  for_each_line(text.substr(0, valid + 1), [&](auto, std::size_t number, bool) { line = number; });
  refuse(name, line, "this is not UTF-8 text; save the list as plain text or CSV in UTF-8");
}

/// Without remarks and the brackets of a pasted array. A `#` may also head a column.
std::string_view content(std::string_view line) {
  line = trimmed(line);
  if (is_remark(line) || (line.starts_with('#') && line.find_first_of(",;\t") != 1)) return {};
  const std::size_t comment = std::min(line.find(" # "), line.find("\t# "));
  if (comment != npos && line.find('\t', comment + 1) == npos) {
    line = trimmed(line.substr(0, comment));
  }
  if (line.starts_with('[')) line.remove_prefix(1);
  if (line.ends_with(']')) line.remove_suffix(1);
  return line;
}

bool is_title_case(std::string_view line) {
  return line.size() > 1 && line[0] >= 'A' && line[0] <= 'Z' && line[1] >= 'a' && line[1] <= 'z';
}

/// What most of a list's lines are like. It says what a space in one of them means.
struct Habits {
  bool spaced = false;
  bool title_case = false;

  /// A space may lie inside an entry (`ice cream`) or a title (`Table 1`), or come before a weight.
  [[nodiscard]] bool cut_at_spaces(std::string_view line, bool first) const {
    constexpr std::string_view numbered_titles =
        " word answer table list sheet page part round level week day ";
    const std::size_t space = line.find(' ');
    if (space == npos) return false;
    if (!looks_like_number(trimmed(line.substr(space)))) return spaced;
    const bool stands_out = is_title_case(line) && !title_case && (first || !spaced);
    return !stands_out || !is_heading(line.substr(0, space), numbered_titles);
  }
};

Habits habits_of(std::string_view text) {
  if (text.find(' ') == npos) return {};
  std::ptrdiff_t spaced = 0;
  std::ptrdiff_t title_case = 0;
  for_each_line(text, [&](std::string_view line, std::size_t, bool) {
    line = content(line);
    if (line.empty()) return;
    spaced += line.find(' ') == npos ? -1 : 1;
    title_case += is_title_case(line) ? 1 : -1;
  });
  return {spaced > 0, title_case > 0};
}

/// Cuts the last cell, which is the whole of a line, at its spaces.
void split_at_spaces(std::vector<std::string_view>& cells) {
  std::string_view rest = cells.back();
  cells.pop_back();
  while (!rest.empty() && cells.size() <= most_cells) {
    const std::size_t size = std::min(rest.find(' '), rest.size());
    cells.push_back(unquoted(rest.substr(0, size)));
    rest = trimmed(rest.substr(size));
  }
}

}  // namespace

Sheet::Sheet(std::string_view text, std::string_view name) {
  if (text.size() > limits::file_bytes) {
    throw Error(ErrorCode::too_large,
                fmt::format("{}: the list is larger than {} MiB; use a shorter one", name,
                            limits::file_bytes >> 20U));
  }
  check_encoding(text, name);
  const Habits habits = habits_of(text);
  const auto lines = static_cast<std::size_t>(std::ranges::count(text, '\n')) + 1;
  cells_.reserve(std::min(lines, limits::list_words));
  rows_.reserve(cells_.capacity());
  std::vector<std::size_t> widths;
  widths.reserve(cells_.capacity());

  for_each_line(text, [&](std::string_view line, std::size_t number, bool plain) {
    const std::size_t first = cells_.size();
    if (plain) {
      cells_.push_back(line);
    } else {
      line = content(line);
      // After another separator, as in `crane;0,5` or `crane 0,5`, a comma may be decimal.
      const bool decimal_commas = line.find_first_of(";\t| ") < line.find(',');
      split_cells(line, decimal_commas, most_cells + 1, cells_);
    }
    if (cells_.size() <= most_cells) {
      while (cells_.size() > first && cells_.back().empty()) cells_.pop_back();
      if (cells_.size() == first) return;
      if (!plain && cells_.size() == first + 1 && !line.starts_with('"') &&
          habits.cut_at_spaces(cells_.back(), rows_.empty())) {
        split_at_spaces(cells_);
      }
    }
    if (cells_.size() > most_cells || rows_.size() >= limits::list_words) {
      refuse(name, number, too_many_entries());
    }
    rows_.push_back({.line = number, .cells = {}});
    widths.push_back(cells_.size() - first);
  });

  // The cells have stopped moving.
  std::span<const std::string_view> rest = cells_;
  for (std::size_t row = 0; row < rows_.size(); ++row) {
    rows_[row].cells = rest.first(widths[row]);
    rest = rest.subspan(widths[row]);
  }
}

}  // namespace deduce::words
