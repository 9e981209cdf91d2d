#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

namespace deduce::words {

/// A line that holds something. Its cells are trimmed and unquoted, and the last is not empty.
struct Row {
  std::size_t line = 0;
  std::span<const std::string_view> cells;

  [[nodiscard]] std::string_view cell(std::size_t column) const {
    return column < cells.size() ? cells[column] : std::string_view();
  }
};

/// A list's text cut into rows of cells, before anything is known about what they mean.
class Table {
 public:
  /// Keeps views of `text`. Throws `Error` if it is not UTF-8 or is past the limits.
  Table(std::string_view text, std::string_view name);
  Table(const Table&) = delete;
  Table& operator=(const Table&) = delete;

  [[nodiscard]] std::span<const Row> rows() const { return rows_; }

 private:
  std::vector<std::string_view> cells_;
  std::vector<Row> rows_;
};

/// Cuts one line at commas, semicolons and tabs, plain or full-width, and appends the cells.
/// With `decimal_commas`, a comma between digits stays. Returns false if there would then be more
/// than `most`.
bool split_cells(std::string_view line, bool decimal_commas, std::size_t most,
                 std::vector<std::string_view>& cells);

/// Without the spaces, plain or wide, and the invisible characters at either end.
std::string_view trimmed(std::string_view text);

/// Throws `Error` if a cell cannot be a word: too long, or with a stray quotation mark.
void check_entry(std::string_view name, std::size_t line, std::string_view cell);

/// Throws `Error` with the place in front of `problem`.
[[noreturn]] void refuse(std::string_view name, std::size_t line, std::string_view problem);
[[noreturn]] void refuse_long_list(std::string_view name, std::size_t line);

}  // namespace deduce::words
