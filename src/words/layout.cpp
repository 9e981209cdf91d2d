#include "words/layout.hpp"

#include <algorithm>
#include <string>

#include "words/cells.hpp"
#include "words/headings.hpp"
#include "words/unicode.hpp"
#include "words/weights.hpp"

namespace deduce::words {
namespace {

constexpr std::size_t most_title_rows = 8;

bool is_lone_word(const Row& row) {
  return row.cells.size() == 1 && row.cells[0].find(' ') == std::string_view::npos;
}

bool is_numeric(Rows rows, std::size_t column) {
  const auto numbers = std::ranges::count_if(
      sample(rows), [&](const Row& row) { return looks_like_number(row.cell(column)); });
  return 2 * numbers > std::ssize(sample(rows));
}

/// Whether a column holds 1, 2, 3 and so on, or the same from 0.
bool counts_rows(Rows rows, std::size_t column) {
  std::size_t next = rows.front().cell(column).starts_with('0') ? 0 : 1;
  return std::ranges::all_of(sample(rows), [&](const Row& row) {
    const std::string_view cell = row.cell(column);
    return cell.substr(0, cell.find_first_of(".)")) == std::to_string(next++);
  });
}

Layout headed_layout(const Row& header, Rows rows, std::string_view name) {
  const auto is_other = [&](std::size_t column) {
    return header.cells[column].empty() || is_heading(header.cells[column], other_headings) ||
           normalize(header.cells[column]).ends_with(U"rank");
  };
  std::size_t first_named = 0;
  while (first_named < header.cells.size() &&
         (is_other(first_named) || is_heading(header.cells[first_named], weight_headings))) {
    ++first_named;
  }
  if (first_named == header.cells.size()) first_named = 0;
  const Layout layout{rows, column_headed(header, word_headings).value_or(first_named),
                      column_headed(header, weight_headings), &header};
  for (const Row& row : rows) {
    if (row.cells.size() <= header.cells.size()) continue;
    refuse(name, row.line,
           "this row has more columns than the header; write a fraction as 0.5, and quote a cell "
           "that holds a comma");
  }
  if (layout.weight_column) return layout;
  std::optional<std::size_t> numeric;
  for (std::size_t column = 0; column < std::min(header.cells.size(), sample_rows); ++column) {
    if (column == layout.word_column || is_other(column) ||
        is_heading(header.cells[column], serial_headings) || !is_numeric(rows, column)) {
      continue;
    }
    if (numeric) {
      refuse(name, header.line, "several columns hold numbers; head one of them 'weight'");
    }
    numeric = column;
  }
  return {rows, layout.word_column, numeric, &header};
}

/// Whether the rows hold only numbers of one length: peg codes, several to a line.
bool is_grid_of_codes(Rows rows) {
  const std::size_t length = rows.front().cells.back().size();
  return std::ranges::all_of(rows, [&](const Row& row) {
    return std::ranges::all_of(row.cells, [&](std::string_view cell) {
      return cell.size() == length && cell.find_first_of(".,") == std::string_view::npos &&
             !cell.empty() && cell.front() != '-';
    });
  });
}

Layout bare_layout(Rows rows, std::string_view name) {
  const auto weighted = std::ranges::find_if(rows, has_weight);
  if (weighted == rows.end()) return {rows};
  std::size_t word = 0;
  while (std::ranges::all_of(rows, [&](const Row& row) { return row.cell(word).empty(); })) ++word;
  if (counts_rows(rows, word)) ++word;
  if (word == 0 && is_numeric(rows, 0) && is_grid_of_codes(rows)) {
    if (weighted->cells.size() > 2) return {rows};
    refuse(name, weighted->line,
           "this may be two codes, or a code and its weight; put one code on each line, or add "
           "the header 'code,weight'");
  }
  bool weights = false;
  for (const Row& row : rows) {
    if (row.cells.size() > word + 2) {
      refuse(name, row.line,
             "this row has more than a word and a weight; write a fraction as 0.5, or add a header "
             "that names the columns 'word' and 'weight'");
    }
    weights = weights || row.cells.size() == word + 2;
  }
  if (weights && is_numeric(rows, word) && !is_numeric(rows, word + 1)) {
    refuse(name, weighted->line,
           "a number comes before the word; put the word first, or add the header 'weight,word'");
  }
  return {rows, word, weights ? std::optional(word + 1) : std::nullopt};
}

}  // namespace

Layout find_layout(Rows rows, std::string_view name) {
  const Row& last = rows.back();
  if (rows.size() == 1 && last.cells.size() == 2 && is_heading(last.cells[0], word_headings) &&
      is_heading(last.cells[1], weight_headings)) {
    return {};
  }
  // What lies above a header is a title, but a header never follows two rows of entries.
  std::size_t entries = 0;
  for (std::size_t at = 0; at < most_title_rows && at + 1 < rows.size() && entries < 2; ++at) {
    const Row& row = rows[at];
    const Rows below = rows.subspan(at + 1);
    const bool named = row.cells.size() > 1 && column_headed(row, word_headings);
    if ((entries == 0 || named) && is_header(row, below)) {
      return row.cells.size() == 1 ? bare_layout(below, name) : headed_layout(row, below, name);
    }
    const std::string_view first = row.cells.front();
    if (!is_capitalised(first) && first.find(' ') == std::string_view::npos) ++entries;
    if (is_lone_word(row) && is_lone_word(below.front())) {
      entries = std::max<std::size_t>(entries, 1);
    }
  }
  for (std::size_t titles = 0;
       titles < most_title_rows && rows.size() > 1 && is_title(rows.front(), rows.subspan(1));
       ++titles) {
    rows = rows.subspan(1);
  }
  return bare_layout(rows, name);
}

}  // namespace deduce::words
