#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <deduce/error.hpp>
#include <deduce/limits.hpp>
#include <deduce/word_list.hpp>
#include <utility>

#include "words/cells.hpp"
#include "words/headings.hpp"
#include "words/layout.hpp"
#include "words/sheet.hpp"
#include "words/unicode.hpp"
#include "words/weights.hpp"

namespace deduce {
namespace {

using words::Row;

void add_word(WordList& list, const Row& row, std::string_view text) {
  if (const auto problem = words::entry_problem(text)) words::refuse(list.name, row.line, *problem);
  if (list.words.size() == limits::list_words) {
    words::refuse(list.name, row.line, words::too_many_entries());
  }
  if (!text.empty()) list.words.push_back({.text = std::string(text)});
}

void note_skipped(WordList& list, const Row& row, std::string_view role) {
  const std::string text = fmt::format("{}", fmt::join(row.cells, " "));
  list.notes.push_back(fmt::format("{}: skipped line {}, {}, as {}", list.name, row.line,
                                   words::excerpt(words::normalize(text)), role));
}

/// Says what was left out above the entries, and which columns were chosen if there was a choice.
void note_layout(WordList& list, words::Rows rows, const words::Layout& layout) {
  for (const Row* row = rows.data(); row != layout.rows.data(); ++row) {
    if (row != layout.header) note_skipped(list, *row, "a title");
  }
  if (layout.header == nullptr) return;
  const auto heading = [&](std::size_t column) {
    return words::excerpt(words::normalize(layout.header->cell(column)));
  };
  if (layout.header->cells.size() == 2 &&
      words::column_headed(*layout.header, words::weight_headings)) {
    return;
  }
  list.notes.push_back(fmt::format(
      "{}: read the words from the column {}, and {}", list.name, heading(*layout.word_column),
      layout.weight_column ? "their weights from " + heading(*layout.weight_column)
                           : "no weights"));
}

/// A spreadsheet's last row may add up the others, each of them rounded.
void drop_total(WordList& list, const Row& last) {
  std::vector<Word>& entries = list.words;
  // `total` is also a word, so it must stand out or add up closely.
  const bool stands_out =
      words::is_capitalised(entries.back().text) && !words::is_capitalised(entries.front().text);
  const double rounding = stands_out ? 0.1 : 1e-3;
  double others = 0;
  for (std::size_t entry = 0; entry + 1 < entries.size(); ++entry) others += *entries[entry].weight;
  const std::u32string label = words::normalize(entries.back().text);
  if (entries.size() > 2 && (label == U"total" || label == U"sum" || label == U"grand total") &&
      std::abs(*entries.back().weight - others) <= rounding * others) {
    entries.pop_back();
    note_skipped(list, last, "the sum of the others");
  }
}

/// Where a long list of bare ASCII words can be cut: its start shows any heading, and the rest
/// needs no sheet. For any other text, its end.
std::size_t end_of_sheet(std::string_view text) {
  constexpr std::size_t sample_bytes = 8192;
  if (text.size() > limits::file_bytes) return text.size();
  unsigned char special = 0;
  for (const char byte : text) {
    special |= static_cast<unsigned char>((byte < 'a' || byte > 'z') && byte != '\n');
  }
  const std::size_t first = text.find_first_not_of('\n');
  if (special != 0 || first == std::string_view::npos) return text.size();
  return std::min(text.find('\n', first + sample_bytes), text.size());
}

/// `text` starts with the end of line number `line`.
void add_bare_lines(WordList& list, std::string_view text, std::size_t line) {
  while (!text.empty()) {
    text.remove_prefix(1);
    const std::string_view word = text.substr(0, text.find('\n'));
    add_word(list, {.line = ++line, .cells = {}}, word);
    text.remove_prefix(word.size());
  }
}

void add_rows(WordList& list, const words::Layout& layout) {
  std::vector<words::WeightCell> weight_cells;
  bool weighted = false;
  for (const Row& row : layout.rows) {
    if (!layout.word_column) {
      for (const std::string_view cell : row.cells) add_word(list, row, cell);
      continue;
    }
    add_word(list, row, row.cell(*layout.word_column));
    if (!layout.weight_column || weight_cells.size() == list.words.size()) continue;
    weight_cells.push_back({row.line, row.cell(*layout.weight_column)});
    weighted = weighted || !weight_cells.back().text.empty();
  }
  if (!weighted) return;
  const std::vector<double> weights = words::read_weights(weight_cells, list.name);
  for (std::size_t word = 0; word < weights.size(); ++word) list.words[word].weight = weights[word];
  drop_total(list, layout.rows.back());
}

}  // namespace

WordList read_word_list(std::string_view text, std::string name) {
  WordList list{.name = std::move(name), .words = {}};
  const std::string_view start = text.substr(0, end_of_sheet(text));
  const std::string_view rest = text.substr(start.size());
  const auto lines = [](std::string_view part) {
    return static_cast<std::size_t>(std::ranges::count(part, '\n')) + 1;
  };
  const words::Sheet sheet(start, list.name);
  list.words.reserve(std::min(sheet.rows().size() + lines(rest), limits::list_words));
  if (!sheet.rows().empty()) {
    const words::Layout layout = words::find_layout(sheet.rows(), list.name);
    add_rows(list, layout);
    if (!list.words.empty()) note_layout(list, sheet.rows(), layout);
  }
  if (!rest.empty()) add_bare_lines(list, rest, lines(start));
  if (list.words.empty()) {
    throw Error(ErrorCode::bad_list,
                fmt::format("{}: the list is empty; put one word on each line", list.name));
  }
  return list;
}

}  // namespace deduce
