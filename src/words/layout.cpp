#include <fmt/format.h>

#include "words/list_reading.hpp"

namespace deduce::words {
namespace {

constexpr auto word_names =
    " word answer guess guesse secret solution code equation entry term lemma wordlist word_list"
    " wort wörter mot palabra parola palavra woord слово слова ";
constexpr auto weight_names =
    " weight frequency freq count probability prob prior likelihood score occurrence ";
constexpr auto other_names =
    "  id # no nr index row length date day note rank number position year puzzle game definition"
    " meaning comment hint clue ";
constexpr auto numbered_titles = " word answer table list sheet page part round level week day ";

/// A list is judged by its first rows and columns, so that a long one takes no longer.
auto sample(auto items) { return items.first(std::min<std::size_t>(items.size(), 100)); }
std::size_t length(std::string_view cell) { return normalize(cell.size() > 99 ? "" : cell).size(); }
bool most(Rows rows, auto test) { return 2 * std::ranges::count_if(rows, test) > std::ssize(rows); }
bool has_weight(const Row& row) {
  return row.cells.size() > 1 && std::ranges::any_of(sample(row.cells), looks_like_number);
}
bool is_numeric(Rows rows, std::size_t column) {
  return most(sample(rows), [&](const Row& row) { return looks_like_number(row[column]); });
}
/// Whether nearly all cells have one length, as they do where words fill the lines.
bool is_grid(Rows rows) {
  int balance = 0;
  for (const Row& row : sample(rows)) {
    for (auto cell : sample(row.cells)) balance += length(cell) == length(rows[0][0]) ? 1 : -9;
  }
  return balance > 0;
}
std::optional<std::size_t> column(const Row& row, std::string_view names) {
  const auto cells = sample(row.cells);
  const auto found = std::ranges::find_if(cells, [&](auto c) { return is_heading(c, names); });
  return found == cells.end() ? std::nullopt : std::optional(found - cells.begin());
}

bool is_header(const Row& row, const Row& next) {
  if (row.cells.size() < 2 || has_weight(row)) return false;
  const auto word = column(row, word_names);
  const bool named = word && (column(row, other_names) || column(row, weight_names));
  if (named) return row.cells.size() == 2 || !is_grid({&row, 1}) || !is_grid({&next, 1});
  if (row.cells.size() != next.cells.size() || (row.spaced && word > 0U)) return false;
  const bool unlike =
      is_capitalised(row[0]) != is_capitalised(next[0]) || length(row[0]) != length(next[0]);
  return word ? unlike || !is_grid({&next, 1}) : unlike && has_weight(next);
}

/// A title stands out from the rows below: by its capital, its lack of a weight, or their order.
bool is_title(const Row& row, Rows rest) {
  if (rest.size() > 1 && column(rest[0], word_names) && is_header(rest[0], rest[1])) return true;
  const bool capital = is_capitalised(row[0]) && !is_capitalised(rest.back()[0]);
  if (has_weight(row)) return capital && row.spaced && is_heading(row[0], numbered_titles);
  const bool phrase = has(row[0], " ") || (row.spaced && !is_grid({&row, 1}));
  const bool heading = row.cells.size() == 1 && is_heading(row[0], word_names);
  if (row.cells.back().ends_with(':') || (capital && (phrase || heading))) return true;
  if (has_weight(rest.back())) return capital || phrase || heading;
  const bool sorted = std::ranges::is_sorted(rest, {}, [](const Row& next) { return next[0]; });
  const bool other_length = is_grid(rest) && length(row[0]) != length(rest[0][0]);
  return heading && (other_length || (sorted && rest.size() >= 10 && row[0] > rest[1][0]));
}

Layout headed_layout(const Row& header, Rows rows, std::vector<std::string>& notes) {
  auto weight = column(header, weight_names);
  std::vector<std::size_t> unknown;  // the columns whose names say nothing
  for (std::size_t at = 0; at < sample(header.cells).size(); ++at) {
    const std::string_view name = header[at].substr(header[at].find_last_of(" _") + 1);
    if (!is_heading(name, other_names) && at != weight) unknown.push_back(at);
  }
  const bool first = unknown.empty() || (header.cells.size() == 2 && is_numeric(rows, 1));
  const std::size_t word = column(header, word_names).value_or(first ? 0 : unknown[0]);
  std::erase_if(unknown, [&](std::size_t at) { return at == word || !is_numeric(rows, at); });

  if (weight && header.cells.size() == 2) return {1 - *weight, weight, 1, 2};
  if (!weight && unknown.size() > 1) refuse(header.line, "name one column of numbers 'weight'");
  if (!weight && !unknown.empty()) weight = unknown[0];
  notes.push_back(fmt::format("read the words from the column '{:.40}', and ", header[word]) +
                  (weight ? fmt::format("weights from '{:.40}'", header[*weight]) : "no weights"));
  return {word, weight, 1, weight ? header.cells.size() : npos};
}

Layout bare_layout(Rows rows, std::vector<std::string>& notes) {
  std::size_t word = 0;  // empty columns, bullets and the rows' numbers may come first
  const auto is_margin = [&](const Row& row) {
    const auto count = &row - rows.data() + (rows[0][word].starts_with('0') ? 0 : 1);
    const std::string_view cell = row[word].substr(0, row[word].find_first_of(".)"));
    return word + 1 < row.cells.size() &&
           (is_heading(cell, "  - * • ") || cell == std::to_string(count));
  };
  while (word < 9 && std::ranges::all_of(sample(rows), is_margin)) ++word;
  std::vector<Row> wide;  // the rows with something after the word
  for (const Row& row : rows) {
    if (row.cells.size() <= word + 1 || row[word].empty() || wide.size() == 100) continue;
    wide.push_back({row.line, row.cells.subspan(word), row.spaced});
  }
  const auto has_remark = [](const Row& row) {
    const bool case_drops = row.spaced && is_capitalised(row[0]) && !is_capitalised(row[1]);
    const bool marked = has(row[0], ":") || has(row[1], " ([:") || is_heading(row[1], " - – — ");
    return !looks_like_number(row[1]) && (marked || case_drops);
  };
  const bool run = rows.size() == 1 && (is_grid(rows) || !rows[0].spaced || has(rows[0][0], ":"));
  if (most(wide, has_remark) && !run) {
    notes.emplace_back("read the first word of each line, and skipped what follows it");
    return {word};
  }
  const bool pairs = most(wide, [](const Row& row) { return row.cells.size() == 2; });
  const auto unclear = [&](const char* cause, const char* header) {
    refuse(wide[0].line, fmt::format("{}; give one a line, or add the header '{}'", cause, header));
  };
  const bool numbers = is_numeric(wide, 0);
  const bool codes = numbers && is_grid(wide) && !has(wide[0][1], ".,");
  if (codes && pairs) unclear("this may be two codes, or a code and its weight", "code,weight");
  if (numbers && !is_numeric(wide, 1)) unclear("a number comes before the word", "weight,word");
  if (!codes && std::ranges::any_of(wide, has_weight)) return {word, word + 1, 1, word + 2};
  if (wide.empty() || rows.size() == 1) return {word, {}, every_cell};
  const bool table = 2 * wide.size() > sample(rows).size() && (pairs || wide[0].spaced);
  if (table && !is_grid(wide)) unclear("these may be words, or a word and a remark", "word,note");
  notes.emplace_back("read every cell of a line as a word");
  return {word, {}, every_cell};
}

}  // namespace

Layout find_layout(std::vector<Row>& rows, std::vector<std::string>& notes) {
  if (rows.size() == 1 && rows[0].cells.size() <= 4 && is_header(rows[0], {})) rows.clear();
  for (int titles = 0; titles < 8 && rows.size() > 1; ++titles) {
    const Row top = rows[0];
    const bool headed = is_header(top, rows[1]);
    if (!headed && !is_title(top, sample(Rows(rows).subspan(1)))) break;
    rows.erase(rows.begin());
    if (headed) return headed_layout(top, rows, notes);
    notes.push_back(fmt::format("skipped line {}, '{:.40}', as a title", top.line, top[0]));
  }
  return bare_layout(rows, notes);
}

}  // namespace deduce::words
