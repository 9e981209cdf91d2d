#include "words/headings.hpp"

#include <algorithm>
#include <string>

#include "words/unicode.hpp"
#include "words/weights.hpp"

namespace deduce::words {
namespace {

/// `words` alone on a line may be a heading or a word. It is a heading if it stands out from all
/// that follows: in capitals, in length, in order or in having no weight.
bool stands_out(std::string_view cell, Rows below) {
  below = sample(below);
  const auto all = [&](auto test) {
    return std::ranges::all_of(below, [&](const Row& row) { return test(row.cells.front()); });
  };
  const std::size_t length = normalize(below.front().cells.front()).size();
  const auto first_cell = [](const Row& row) { return row.cells.front(); };
  constexpr std::size_t convincing_rows = 10;
  return cell.ends_with(':') || std::ranges::all_of(below, has_weight) ||
         (is_capitalised(cell) && all([](auto word) { return !is_capitalised(word); })) ||
         (below.size() > 1 && normalize(cell).size() != length &&
          all([&](auto word) { return normalize(word).size() == length; })) ||
         (below.size() >= convincing_rows && cell > first_cell(below[1]) &&
          std::ranges::is_sorted(below, {}, first_cell));
}

}  // namespace

bool is_heading(std::string_view cell, std::string_view headings) {
  std::string text = to_utf8(normalize(cell));
  std::ranges::replace(text, ' ', '_');
  if (text.ends_with(':') || text.ends_with('.')) text.pop_back();
  const auto listed = [&] { return headings.find(' ' + text + ' ') != std::string_view::npos; };
  if (listed()) return true;
  if (!text.ends_with('s')) return false;
  text.pop_back();
  return listed();
}

std::optional<std::size_t> column_headed(const Row& row, std::string_view headings) {
  const Row start{.cells = row.cells.first(std::min(row.cells.size(), sample_rows))};
  for (std::size_t column = 0; column < start.cells.size(); ++column) {
    if (is_heading(start.cells[column], headings)) return column;
  }
  return {};
}

Rows sample(Rows rows) { return rows.first(std::min(rows.size(), sample_rows)); }

bool has_weight(const Row& row) {
  return row.cells.size() > 1 && std::ranges::any_of(row.cells, looks_like_number);
}

bool is_capitalised(std::string_view text) {
  const std::u32string lower = normalize(text);
  return !lower.empty() && !text.starts_with(to_utf8(lower.substr(0, 1)));
}

bool is_header(const Row& row, Rows below) {
  if (row.cells.size() == 1) {
    return below.front().cells.size() <= 2 && is_heading(row.cells[0], word_headings) &&
           stands_out(row.cells[0], below);
  }
  if (has_weight(row)) return false;
  const bool names_words = column_headed(row, word_headings).has_value();
  if (has_weight(below.front())) {
    // A row whose first cell is like the word below is an entry with a mistyped weight.
    const std::string_view word = below.front().cells[0];
    const bool like_entry = normalize(row.cells[0]).size() == normalize(word).size() &&
                            is_capitalised(row.cells[0]) == is_capitalised(word);
    return names_words || (below.front().cells.size() == row.cells.size() && !like_entry);
  }
  // Without numbers below, `word, count` may as well be two entries.
  return names_words && row.cells.size() >= below.front().cells.size() &&
         (column_headed(row, " definition meaning note comment date weight frequency ") ||
          (is_capitalised(row.cells[0]) && !is_capitalised(below.front().cells[0])));
}

/// A title is a phrase, or is capitalised and differs from the rows below in having a weight.
bool is_title(const Row& row, Rows below) {
  const std::string_view text = row.cells.front();
  const bool phrase = text.find(' ') != std::string_view::npos;
  const bool capitalised = is_capitalised(text) && !is_capitalised(below.back().cells.front());
  if (text.ends_with(':') || (phrase && capitalised)) return true;
  const auto differs = [&](const Row& other) { return has_weight(other) != has_weight(row); };
  return (phrase || capitalised) && differs(below.back()) &&
         std::ranges::all_of(sample(below.subspan(1)), differs);
}

}  // namespace deduce::words
