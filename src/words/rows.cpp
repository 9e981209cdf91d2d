#include <csv.h>

#include <array>
#include <deduce/limits.hpp>
#include <memory>

#include "words/list_reading.hpp"

namespace deduce::words {
namespace {

std::string_view take_line(std::string_view& rest) {
  const std::string_view line = rest.substr(0, rest.find('\n'));
  rest.remove_prefix(std::min(line.size() + 1, rest.size()));
  return line.substr(0, line.size() - (line.ends_with('\r') ? 1 : 0));
}

/// Without comments, and without empty cells at its end. A `#` may also head a column.
std::string_view content(std::string_view line) {
  line = trimmed(line);
  if (is_remark(line) || (line.starts_with('#') && line.find_first_of(",;\t") != 1)) return {};
  const std::string_view code = line.substr(0, std::min(line.find("//"), line.find("# ")));
  const bool in_cell = line.find('\t', code.size()) != npos || std::ranges::count(code, '"') % 2;
  if (!in_cell && (code.empty() || code.back() == ' ' || code.back() == '\t')) line = code;
  return line.substr(0, line.find_last_not_of(",;\t| ") + 1);
}

/// The mark that most of these lines have, or 0. A space counts only where it comes first.
char separator_of(std::string_view lines) {
  constexpr std::string_view marks("\0\t;|, ", 6);
  std::array<int, marks.size()> votes{};
  int unspaced = 0;
  while (!lines.empty() && votes[5] + unspaced < 100) {
    std::string_view line = content(take_line(lines));
    if (line.starts_with('"')) line.remove_prefix(line.find('"', 1) + 1);
    if (line = line.substr(0, line.find('"')); line.empty()) continue;
    const bool spaced = line.find(' ') < line.find_first_of("\t;|,");
    if (spaced && looks_like_number(line.substr(line.find(' ')))) line = " ";  // as in crane 0,5
    for (std::size_t at = 1; at < 5; ++at) votes.at(at) += line.find(marks[at]) != npos ? 1 : 0;
    ++(spaced ? votes[5] : unspaced);
  }
  if (votes[5] <= unspaced) votes[5] = 0;
  return marks[std::ranges::max_element(votes) - votes.begin()];
}

/// Writes a cell back over the text that it was read from, which is never shorter.
struct Sink {
  std::vector<std::string_view>& cells;
  char* end;  ///< null once the row has ended
  bool keeps_empty;

  static void add_cell(void* bytes, std::size_t size, void* to) {
    Sink& sink = *static_cast<Sink*>(to);
    sink.end = std::copy_n(static_cast<char*>(bytes), size, sink.end);
    if (size > 0 || sink.keeps_empty) sink.cells.push_back(unquoted({sink.end - size, size}));
  }
  static void end_row(int /*mark*/, void* to) { static_cast<Sink*>(to)->end = nullptr; }
};

}  // namespace

std::vector<Row> cut_rows(std::string& text, std::vector<std::string_view>& cells) {
  const auto is_plain = [](unsigned char c) { return c >= 'A' && c != '|' && c != '`'; };
  const auto ends_cell = [](unsigned char c) { return c <= ',' || c == ';' || c == '|'; };
  const std::size_t most = std::ranges::count_if(text, ends_cell) + 1;
  if (most > 5 * limits::list_words) refuse(0, "the list has too many cells; use a shorter one");
  cells.reserve(most);  // so that they never move
  std::vector<Row> rows;
  rows.reserve(std::min(most, limits::list_words + 1));
  csv_parser csv{};
  csv_init(&csv, 0);
  csv_set_blk_size(&csv, 1U << 16U);
  const std::unique_ptr<csv_parser, decltype(&csv_free)> freed(&csv, csv_free);
  std::string_view rest = text;
  const char usual = separator_of(rest.substr(0, 20'000));
  for (std::size_t number = 1; !rest.empty(); ++number) {
    if (rows.size() > limits::list_words) refuse(number, "the list is too long; use a shorter one");
    const std::size_t first = cells.size();
    const std::size_t start = number;
    std::string_view line = take_line(rest);
    const bool bare = std::ranges::all_of(line, is_plain);
    line = bare ? line : content(line);
    char separator = bare ? '\0' : usual;
    if (!bare && line.find(usual) == npos && !line.starts_with('"')) separator = separator_of(line);
    // In a list of words, a space lies inside one, as in ice cream, unless a weight follows.
    const bool whole = separator == '\0' || (separator == ' ' && usual != ' ' &&
                                             !looks_like_number(line.substr(line.find(' '))));
    if (whole) cells.push_back(unquoted(line));
    Sink sink{cells, whole ? nullptr : &text[line.data() - text.data()], separator != ' '};
    while (sink.end != nullptr) {
      csv_set_delim(&csv, separator);
      csv_set_quote(&csv, separator == ' ' && number == start && line[0] != '"' ? '\0' : '"');
      csv_set_opts(&csv, number == start ? 0 : CSV_STRICT);
      csv_parse(&csv, line.data(), line.size(), Sink::add_cell, Sink::end_row, &sink);
      if (csv_error(&csv) == 0) csv_parse(&csv, "\n", 1, Sink::add_cell, Sink::end_row, &sink);
      if (sink.end == nullptr) break;  // otherwise a quoted cell goes on, for a few lines at most
      if (csv_error(&csv) != 0 || rest.empty() || ++number > start + 50) refuse(start, stray_quote);
      line = take_line(rest);
    }
    while (cells.size() > first && cells.back().empty()) cells.pop_back();
    const Row row{start, std::span(cells).subspan(first), !whole && separator == ' '};
    if (!row.cells.empty()) rows.push_back(row);
  }
  return rows;
}

}  // namespace deduce::words
