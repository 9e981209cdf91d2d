#include <fmt/format.h>

#include <algorithm>
#include <deduce/riddle.hpp>
#include <utility>

#include "formats/lines.hpp"
#include "words/cells.hpp"
#include "words/headings.hpp"
#include "words/unicode.hpp"

namespace deduce {
namespace {

constexpr std::string_view riddle_headings = " riddle word puzzle ";
constexpr std::string_view library_headings = " library dictionary answer solution ";

/// Without a label such as `words:`, and without the quotes of a line saved as one cell.
std::string_view unlabelled(std::string_view line) {
  line = words::trimmed(line);
  if (line.starts_with('"') && line.find('"', 1) == line.size() - 1) {
    line = line.substr(1, line.size() - 2);
  }
  const std::string_view first = line.substr(0, std::min(line.find(','), line.find("，")));
  for (const std::string_view colon : {":", "："}) {
    if (const std::size_t at = first.find(colon); at != std::string_view::npos) {
      return line.substr(at + colon.size());
    }
  }
  return line;
}

struct EntryLine {
  std::size_t number = 0;
  std::u32string start;  ///< of the line as typed, for messages
  std::vector<std::string> entries;
};

EntryLine read_entry_line(formats::Lines& lines) {
  std::optional<std::string> text = lines.next_raw();
  while (text &&
         (text->starts_with("```") || text->starts_with("# ") || text->starts_with("sep="))) {
    text = lines.next_raw();
  }
  if (!text) {
    throw Error(
        "the input stops short; give the riddle words on one line and the library on the next, "
        "separated by commas");
  }
  if (words::valid_utf8_bytes(*text) != text->size()) {
    throw Error("this is not UTF-8 text; save it as UTF-8");
  }
  std::vector<std::string_view> cells;
  if (!words::split_cells(unlabelled(*text), false, limits::list_words, cells)) {
    throw Error(words::too_many_entries());
  }

  const std::string_view start = std::string_view(*text).substr(0, limits::word_bytes);
  EntryLine line{
      lines.number(), formats::tidy(start.substr(0, words::valid_utf8_bytes(start))), {}};
  line.entries.reserve(cells.size());
  for (std::string_view cell : cells) {
    for (const std::string_view full_stop : {".", "。"}) {
      if (cell.ends_with(full_stop)) cell.remove_suffix(full_stop.size());
    }
    if (const auto problem = words::entry_problem(cell)) throw Error(*problem);
    if (!cell.empty()) line.entries.emplace_back(cell);
  }
  return line;
}

/// Only asked of the first of three lines or more, where one must be something else than data.
bool is_title(const EntryLine& line, const EntryLine& next) {
  const auto is_heading = [](const std::string& entry) {
    return words::is_heading(entry, riddle_headings) || words::is_heading(entry, library_headings);
  };
  const bool phrase = line.entries.size() == 1 && line.start.find(U' ') != std::u32string::npos;
  return phrase || std::ranges::all_of(line.entries, is_heading) ||
         (words::is_capitalised(line.entries[0]) && !words::is_capitalised(next.entries[0]));
}

RiddleInput read_two_lines(formats::Lines& lines) {
  RiddleInput input{.words = {}, .dictionary = {.name = "the library", .words = {}}, .notes = {}};
  EntryLine riddles = read_entry_line(lines);
  EntryLine library = read_entry_line(lines);
  // An empty line is an empty list, and any other is data, unless a third shows otherwise.
  while (lines.more_waiting()) {
    if (riddles.entries.empty()) {
      riddles = std::move(library);
    } else if (!library.entries.empty()) {
      if (!is_title(riddles, library) || input.notes.size() == formats::max_titles) {
        input.notes.push_back(
            fmt::format("ignored the input after line {}; the riddle words take one line, and the "
                        "whole library the next",
                        library.number));
        break;
      }
      input.notes.push_back(fmt::format("skipped line {}, {}, as a title", riddles.number,
                                        words::excerpt(riddles.start)));
      riddles = std::move(library);
    }
    library = read_entry_line(lines);
  }
  // A spreadsheet has the labels in its first column.
  if (riddles.entries.size() > 1 && library.entries.size() > 1 &&
      words::is_heading(riddles.entries[0], riddle_headings) &&
      words::is_heading(library.entries[0], " library ")) {
    input.notes.push_back(
        fmt::format("skipped '{}' and '{}' as labels", riddles.entries[0], library.entries[0]));
    for (EntryLine* line : {&riddles, &library}) line->entries.erase(line->entries.begin());
  }
  input.words = std::move(riddles.entries);
  input.dictionary.words.reserve(library.entries.size());
  for (std::string& word : library.entries) input.dictionary.words.push_back({std::move(word)});
  return input;
}

}  // namespace

RiddleInput read_riddles(std::istream& input) {
  formats::Lines lines(input, limits::file_bytes);
  return lines.with_line_numbers([&] { return read_two_lines(lines); });
}

}  // namespace deduce
