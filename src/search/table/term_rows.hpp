#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "games/rules.hpp"
#include "kernels/kernels.hpp"
#include "search/table/buffer.hpp"

namespace deduce::search {

using games::Code;
using games::Feedback;

/// Which side of the feedback the columns are on.
enum class Columns { guesses, secrets };

/// Feedback is a sum of one term for each symbol, so a code's row of feedback is a sum of a few
/// shared rows: one for "e in places 2 and 5", one for "r in place 1" and so on. Some
/// kinds of feedback have a term for each place instead, and some a win that no sum shows.
template <typename Cell>
class TermRows {
 public:
  TermRows(const games::Rules& rules, std::span<const Code> rows, std::span<const Code> columns,
           Columns side);

  [[nodiscard]] std::size_t width() const { return width_; }

  /// Writes `count` cells of a row, from column `first`. Both are multiples of the kernels' block.
  void write(std::size_t row, std::size_t first, std::size_t count, Cell* out) const;

 private:
  struct Recipe {
    std::array<std::uint32_t, limits::longest_code> terms{};
    std::size_t count = 0;
  };

  void make_symbol_terms(const games::Rules& rules, std::span<const Code> rows,
                         std::span<const Code> columns, Columns side);
  void make_place_terms(const games::Rules& rules, std::span<const Code> rows,
                        std::span<const Code> columns, Columns side);
  void find_wins(const games::Rules& rules, std::span<const Code> rows,
                 std::span<const Code> columns);

  std::size_t width_;
  std::vector<Recipe> recipes_;
  Buffer<Cell> terms_;
  Cell win_;
  std::vector<std::vector<std::uint32_t>>
      wins_;  ///< each row's winning columns, if terms miss them
};

/// What one feedback takes in a row.
inline std::size_t cell_bytes(const games::Rules& rules) {
  return rules.win() <= UINT8_MAX ? 1 : 2;
}

}  // namespace deduce::search
