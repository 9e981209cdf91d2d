#include <fmt/format.h>

#include <deduce/limits.hpp>
#include <deduce/word_finder.hpp>
#include <istream>

#include "words/cells.hpp"
#include "words/unicode.hpp"

namespace deduce {
namespace {

constexpr std::string_view input_name = "riddle input";
constexpr std::size_t npos = std::string_view::npos;

std::string read_line(std::streambuf& input, std::size_t number) {
  constexpr int end = std::char_traits<char>::eof();
  if (input.sgetc() == end) {
    words::refuse(input_name, number,
                  "the input ends here; give the riddle words on one line and the library on the "
                  "next, separated by commas");
  }
  std::string line;
  int byte = input.sbumpc();
  for (; byte != end && byte != '\n' && byte != '\r' && byte != '\0'; byte = input.sbumpc()) {
    if (line.size() == limits::file_bytes) {
      words::refuse(input_name, number,
                    fmt::format("the line is longer than {} MiB; use fewer words",
                                limits::file_bytes >> 20U));
    }
    line.push_back(static_cast<char>(byte));
  }
  if (byte == '\0' || words::valid_utf8_bytes(line) != line.size()) {
    words::refuse(input_name, number, "this is not UTF-8 text; save it as UTF-8");
  }
  // Looking past the last line would leave a person at a terminal waiting.
  if (number == 1 && byte == '\r' && input.sgetc() == '\n') input.sbumpc();
  return line;
}

/// Without a label such as `words:`, and without the quotes of a line saved as one cell.
std::string_view unlabelled(std::string_view line) {
  line = words::trimmed(line);
  if (line.starts_with('"') && line.find('"', 1) == line.size() - 1) {
    line = line.substr(1, line.size() - 2);
  }
  const std::string_view first = line.substr(0, std::min(line.find(','), line.find("，")));
  for (const std::string_view colon : {":", "："}) {
    if (const std::size_t at = first.find(colon); at != npos) return line.substr(at + colon.size());
  }
  return line;
}

template <typename Entry>
std::vector<Entry> read_entries(std::streambuf& input, std::size_t number) {
  std::string line = read_line(input, number);
  if (number == 1 && line.starts_with("```"))
    line = read_line(input, number);  // a pasted code block
  std::vector<std::string_view> cells;
  if (!words::split_cells(unlabelled(line), false, limits::list_words, cells)) {
    words::refuse_long_list(input_name, number);
  }
  std::vector<Entry> entries;
  entries.reserve(cells.size());
  for (const std::string_view cell : cells) {
    words::check_entry(input_name, number, cell);
    if (!cell.empty()) entries.push_back(Entry{std::string(cell)});
  }
  return entries;
}

}  // namespace

RiddleInput read_riddles(std::istream& input) {
  RiddleInput result;
  result.words = read_entries<std::string>(*input.rdbuf(), 1);
  result.library = {.name = "the library", .words = read_entries<Word>(*input.rdbuf(), 2)};
  return result;
}

}  // namespace deduce
