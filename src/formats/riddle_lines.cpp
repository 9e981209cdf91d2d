#include <fmt/format.h>

#include <algorithm>
#include <deduce/riddle.hpp>
#include <utility>

#include "formats/lines.hpp"
#include "formats/riddle_entries.hpp"
#include "words/cells.hpp"
#include "words/unicode.hpp"

namespace deduce {
namespace {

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

/// A line typed as a sentence has one full stop, at its end.
std::string_view without_full_stop(std::string_view line) {
  for (const std::string_view stop : {".", "。"}) {
    if (line.ends_with(stop) && line.find(stop) == line.size() - stop.size()) {
      line.remove_suffix(stop.size());
    }
  }
  return line;
}

struct EntryLine {
  std::size_t number = 0;
  std::vector<std::string> entries;
};

EntryLine split_entries(std::string_view text, std::size_t number) {
  if (words::valid_utf8_bytes(text) != text.size()) {
    throw Error("this is not UTF-8 text; save it as UTF-8");
  }
  return {number, formats::riddle_entries(without_full_stop(unlabelled(text)))};
}

EntryLine read_entry_line(formats::Lines& lines) {
  while (const std::optional<std::string> text = lines.next_raw()) {
    if (!words::is_remark(*text)) return split_entries(*text, lines.number());
  }
  throw Error(
      "the input stops short; give the riddle words on one line and the library on the next, "
      "separated by commas");
}

/// The next line with entries among those that have already arrived.
std::optional<EntryLine> read_waiting_line(formats::Lines& lines) {
  while (lines.more_waiting()) {
    const std::string text = lines.next_raw(formats::Lines::Wait::only_in_long_input).value_or("");
    if (words::is_remark(text)) continue;
    EntryLine line = split_entries(text, lines.number());
    if (!line.entries.empty()) return line;
  }
  return std::nullopt;
}

/// Whether a line would be the title, if there were one. Neither line is empty.
bool is_title(const EntryLine& line, const EntryLine& next) {
  const auto is_heading = [](const std::string& entry) {
    return words::is_heading(entry, " riddle word puzzle library dictionary answer solution ");
  };
  const bool phrase = line.entries.size() == 1 && line.entries[0].find(' ') != std::string::npos;
  return phrase || std::ranges::all_of(line.entries, is_heading) ||
         (words::is_capitalised(line.entries[0]) && !words::is_capitalised(next.entries[0]));
}

/// An empty line is an empty list, and any other is data, unless a third line shows otherwise.
void pass_titles(formats::Lines& lines, EntryLine& riddles, EntryLine& library,
                 std::vector<std::string>& notes) {
  while (riddles.entries.empty() || library.entries.empty() ||
         (notes.size() < formats::max_titles && is_title(riddles, library))) {
    std::optional<EntryLine> third = read_waiting_line(lines);
    if (!third) return;
    if (!library.entries.empty()) {
      if (!riddles.entries.empty()) {
        notes.push_back(fmt::format("skipped line {}, {}, as a title", riddles.number,
                                    words::excerpt(words::normalize(riddles.entries[0]))));
      }
      riddles = std::move(library);
    }
    library = std::move(*third);
  }
  lines.note_the_rest("the library; all of it must be on that line", notes);
}

RiddleInput read_two_lines(formats::Lines& lines) {
  RiddleInput input{.words = {}, .dictionary = {.name = "the library"}, .notes = {}};
  EntryLine riddles = read_entry_line(lines);
  EntryLine library = read_entry_line(lines);
  pass_titles(lines, riddles, library, input.notes);
  // A spreadsheet has the labels in its first column.
  if (riddles.entries.size() > 1 && library.entries.size() > 1 &&
      words::is_heading(riddles.entries[0], " riddle ") &&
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
