#pragma once

#include <algorithm>
#include <deduce/word_list.hpp>
#include <span>

#include "words/cells.hpp"
#include "words/unicode.hpp"

// The steps of `read_word_list`, whose rules are in the manual under "Word lists".
namespace deduce::words {

struct Row {
  std::size_t line = 0;
  std::span<const std::string_view> cells;  ///< unquoted, and the last is not empty
  bool spaced = false;                      ///< it was cut at its spaces
  std::string_view operator[](std::size_t at) const { return at < cells.size() ? cells[at] : ""; }
};
using Rows = std::span<const Row>;

struct Layout {
  std::size_t word = 0;
  std::optional<std::size_t> weight = {};
  bool every_cell = false;       ///< from `word` on is a word
  std::size_t width = SIZE_MAX;  ///< the most cells that a row may have
};

/// The rows are views of `cells`, and those of `text`, which is changed.
std::vector<Row> cut_rows(std::string& text, std::vector<std::string_view>& cells);
/// Takes the titles and the header off `rows`.
Layout find_layout(std::vector<Row>& rows, std::vector<std::string>& notes);
/// Reads all the weights together, since `1,234` can only be told from its neighbours.
void set_weights(WordList& list, Rows rows, std::size_t column);

/// True of anything that a person may have meant as a number, valid as a weight or not.
bool looks_like_number(std::string_view text);
inline bool has(std::string_view text, const char* any) { return text.find_first_of(any) + 1 != 0; }
[[noreturn]] void refuse(std::size_t line, std::string_view problem);

}  // namespace deduce::words
