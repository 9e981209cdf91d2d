#include "words/cells.hpp"

#include <fmt/format.h>

#include <deduce/error.hpp>
#include <deduce/limits.hpp>
#include <utility>

namespace deduce::words {
namespace {

using namespace std::string_view_literals;

constexpr std::array blanks = {" "sv,      "\u00a0"sv, "\u3000"sv, "\ufeff"sv,
                               "\u200b"sv, "\r"sv,     "\f"sv,     "\x1a"sv};
constexpr std::array separators = {","sv, ";"sv, "\t"sv, "|"sv, "，"sv, "；"sv, "、"sv};
constexpr std::array<std::pair<std::string_view, std::string_view>, 4> quotes = {
    {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}}};

bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }

std::size_t separator_size(std::string_view text) {
  for (const std::string_view separator : separators) {
    if (text.starts_with(separator)) return separator.size();
  }
  return 0;
}

}  // namespace

std::string_view trimmed(std::string_view text) {
  const auto is_bare = [](char byte) { return byte > ' ' && byte <= '~'; };
  for (std::size_t before = std::string_view::npos; !text.empty() && text.size() != before;) {
    if (is_bare(text.front()) && is_bare(text.back())) break;
    before = text.size();
    for (const std::string_view blank : blanks) {
      if (text.starts_with(blank)) text.remove_prefix(blank.size());
      if (text.ends_with(blank)) text.remove_suffix(blank.size());
    }
  }
  return text;
}

bool is_remark(std::string_view line) {
  line = trimmed(line);
  if (line.starts_with("```")) {
    return line.find_first_not_of("abcdefghijklmnopqrstuvwxyz", 3) == std::string_view::npos;
  }
  return line == "#" || line.starts_with("# ") || (line.starts_with("sep=") && line.size() <= 5);
}

std::string_view unquoted(std::string_view cell) {
  cell = trimmed(cell);
  if (cell.empty() || is_plain(cell.front())) return cell;
  for (const auto& [open, close] : quotes) {
    const std::size_t marks = open.size() + close.size();
    if (cell.size() >= marks && cell.starts_with(open) && cell.ends_with(close)) {
      return trimmed(cell.substr(open.size(), cell.size() - marks));
    }
  }
  return cell;
}

bool split_cells(std::string_view line, bool decimal_commas, std::size_t most,
                 std::vector<std::string_view>& cells) {
  std::size_t start = 0;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (is_plain(line[at])) continue;
    if (line[at] == '"') {
      if (const std::size_t close = line.find('"', at + 1); close != std::string_view::npos) {
        at = close;
      }
      continue;
    }
    const std::size_t size = separator_size(line.substr(at));
    if (size == 0) continue;
    if (decimal_commas && line[at] == ',' && at + 1 < line.size() && is_digit(line[at - 1]) &&
        is_digit(line[at + 1])) {
      continue;
    }
    if (cells.size() >= most) return false;
    cells.push_back(unquoted(line.substr(start, at - start)));
    start = at + size;
    at = start - 1;
  }
  cells.push_back(unquoted(line.substr(start)));
  return cells.size() <= most;
}

std::optional<std::string> entry_problem(std::string_view cell) {
  if (cell.size() > limits::word_bytes) {
    return fmt::format("an entry is longer than {} bytes; separate the words with commas",
                       limits::word_bytes);
  }
  if (!cell.empty() && (cell.front() == '"') != (cell.back() == '"')) {
    return "a quotation mark has no partner; close it or remove it";
  }
  return std::nullopt;
}

std::string too_many_entries() {
  return fmt::format("the list has more than {} entries; use a shorter one", limits::list_words);
}

void refuse(std::string_view name, std::size_t line, std::string_view problem) {
  throw Error(ErrorCode::bad_list, fmt::format("{}, line {}: {}", name, line, problem),
              {.line = line});
}

}  // namespace deduce::words
