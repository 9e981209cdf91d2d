#include "formats/riddle_entries.hpp"

#include <fmt/format.h>

#include <deduce/error.hpp>
#include <deduce/limits.hpp>

#include "words/cells.hpp"

namespace deduce::formats {
namespace {

std::size_t entry_separator_size(std::string_view text) {
  for (const std::string_view separator : {",", ";", "\t", "|", "，", "；", "、"}) {
    if (text.starts_with(separator)) return separator.size();
  }
  return 0;
}

void add_riddle_entry(std::vector<std::string>& entries, std::string_view cell) {
  cell = words::unquoted(cell);
  if (cell.size() > limits::word_bytes) {
    throw Error(fmt::format("an entry is longer than {} bytes; separate the words with commas",
                            limits::word_bytes));
  }
  if (cell.starts_with('"') != cell.ends_with('"')) throw Error(words::stray_quote);
  if (!cell.empty()) entries.emplace_back(cell);
}

}  // namespace

std::vector<std::string> riddle_entries(std::string_view line) {
  std::vector<std::string> entries;
  std::size_t cells = 1;
  std::size_t start = 0;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (line[at] >= 'a' && line[at] <= 'z') continue;
    if (line[at] == '"' && line.find('"', at + 1) != std::string::npos) at = line.find('"', at + 1);
    const std::size_t size = entry_separator_size(line.substr(at));
    if (size == 0) continue;
    if (++cells > limits::list_words) {
      throw Error(
          fmt::format("the list has more than {} entries; use a shorter one", limits::list_words));
    }
    add_riddle_entry(entries, line.substr(start, at - start));
    start = at + size;
    at = start - 1;
  }
  add_riddle_entry(entries, line.substr(start));
  return entries;
}

}  // namespace deduce::formats
