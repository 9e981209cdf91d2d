#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

// A row holds one secret's feedback for many guesses, so a vector lane is a guess:
//
//              guess 0  1  2  3 ...
//     secret a       7  0 12  7
//     secret b       7  3 12  1       guess 0 and guess 2 cannot tell a from b
//     secret c       2  9 12  4
//
namespace deduce::kernels {

/// Rows and results are padded to a multiple of this many guesses.
inline constexpr std::size_t block = 64;

constexpr std::size_t padded(std::size_t guesses) { return (guesses + block - 1) / block * block; }

/// Up to this many feedbacks, parts are measured by counting each feedback.
inline constexpr std::size_t few_feedbacks = 48;

/// No kernel takes more rows, so that part sizes fit 16 bits.
inline constexpr std::size_t max_rows = 65'535;

/// Up to this many rows, comparing every pair is the fastest way to find parts, and to weigh them.
inline constexpr std::size_t pairwise_rows = 56;
inline constexpr std::size_t pairwise_weighted_rows = 96;

/// Results stop at this value.
inline constexpr std::uint16_t saturated = 0xFFFF;

/// A bit for each of so many subsets of some secrets.
inline constexpr std::size_t subset_count = 256;
struct alignas(32) Subsets : std::array<std::uint64_t, subset_count / 64> {};

/// A number for each subset, as binary digits: digit 0 has all their lowest bits.
using Counts = std::array<Subsets, 16>;

/// Subsets of some rows.
struct Batch {
  std::span<const Subsets> members;  ///< for each row, the subsets that have it
  std::span<const Subsets> allowed;  ///< for each guess, those where it is legal; empty for all
  std::span<const std::span<const std::uint16_t>>
      given;  ///< for each guess, the feedbacks it can get
};

template <typename Cell>
struct Rows {
  std::span<const Cell* const> rows;
  std::size_t width = 0;                     ///< padded
  std::span<const std::uint16_t> feedbacks;  ///< all that can occur, in increasing order
};

/// One instruction set's loops. `Cell` is 8 bits where the feedback fits, and 16 otherwise.
/// Each `out` has `width` items. A measure returns the least value that it wrote.
template <typename Cell>
struct Kernels {
  std::string_view target;

  /// Adds up one or more rows.
  void (*add)(std::span<const Cell* const> rows, std::size_t width, Cell* out);

  /// The number of secrets minus the number of parts. With few feedbacks, each part also adds its
  /// secrets beyond `branching`, and those beyond its square: see `size_floor`.
  std::uint16_t (*waste)(const Rows<Cell>& rows, std::uint16_t branching, std::uint16_t* out);

  /// The size of the largest part.
  std::uint16_t (*largest)(const Rows<Cell>& rows, std::uint16_t* out);

  /// Of a bit for each guess, clears those that leave all the secrets in one part. False if none of
  /// them was set.
  bool (*clear_together)(const Rows<Cell>& rows, std::uint64_t* bits);

  /// Whether a guess whose bit is set tells all the secrets apart.
  bool (*any_separates)(const Rows<Cell>& rows, const std::uint64_t* bits);

  /// The weight of the secrets that are not the first of their part. The sum of all the weights
  /// must fit 16 bits.
  std::uint16_t (*trailing_weight)(const Rows<Cell>& rows, const std::uint16_t* weights,
                                   std::uint16_t* out);

  /// Writes the indices of the values from `low` to `high`, and returns how many there are.
  std::size_t (*select)(std::span<const std::uint16_t> values, std::uint16_t low,
                        std::uint16_t high, std::uint32_t* out);

  /// For each subset, the most parts that any of its guesses makes. The win counts as two.
  Counts (*most_parts)(const Rows<Cell>& rows, const Batch& batch);
};

/// Those that this processor can run, fastest first.
template <typename Cell>
const std::vector<Kernels<Cell>>& supported();

template <typename Cell>
const Kernels<Cell>& fastest() {
  return supported<Cell>().front();
}

}  // namespace deduce::kernels
