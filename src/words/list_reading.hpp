#pragma once

#include <deduce/error.hpp>
#include <deduce/word_list.hpp>
#include <span>

#include "words/cells.hpp"
#include "words/unicode.hpp"

// The steps of `read_word_list`, whose rules are in the manual under "Word lists".
namespace deduce::words {

inline constexpr std::size_t npos = std::string::npos;
inline constexpr int every_cell = 1 << 30;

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
  int count = 1;             ///< of the cells, from `word` on, that are words
  std::size_t width = npos;  ///< the most cells that a row may have
};

/// The rows are views of `cells`, and those of `text`, which is changed.
std::vector<Row> cut_rows(std::string& text, std::vector<std::string_view>& cells);
/// Takes the titles and the header off `rows`.
Layout find_layout(std::vector<Row>& rows, std::vector<std::string>& notes);
/// Reads all the weights together, since `1,234` can only be told from its neighbours.
std::vector<double> read_weights(Rows rows, std::size_t column);

/// True of anything that a person may have meant as a number, valid as a weight or not.
bool looks_like_number(std::string_view text);
[[noreturn]] inline void refuse(std::size_t line, const std::string& problem) {
  throw Error(ErrorCode::bad_list, problem, {.line = line});
}

}  // namespace deduce::words
