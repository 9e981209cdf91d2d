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
class Sheet {
 public:
  /// Keeps views of `text`. Throws `Error` if it is not UTF-8 or is past the limits.
  Sheet(std::string_view text, std::string_view name);
  Sheet(const Sheet&) = delete;
  Sheet& operator=(const Sheet&) = delete;

  [[nodiscard]] std::span<const Row> rows() const { return rows_; }

 private:
  std::vector<std::string_view> cells_;
  std::vector<Row> rows_;
};

}  // namespace deduce::words
