#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace deduce::finder {

/// Some of a rack's letters, a bit for each tile. Each letter owns as many adjacent bits as the
/// rack has copies, and n copies are the lowest n of them:
///
///     rack "banana"   aaa nn b
///     "ban"           001 01 1
///     "anna"          011 11 0
///
/// So one word of memory serves any alphabet, and `word & ~left` is what a word lacks.
using Tiles = std::uint64_t;

/// Marks a word that needs a blank even on the full rack.
inline constexpr Tiles beyond_rack = Tiles{1} << 63U;

class Rack {
 public:
  /// Copies of a letter must be adjacent. The first letter gets the lowest bits.
  explicit Rack(std::u32string letters) : letters_(std::move(letters)) {
    for (std::size_t tile = 0; tile < letters_.size(); ++tile) {
      for (std::size_t other = 0; other < letters_.size(); ++other) {
        if (letters_[other] == letters_[tile]) copies_[tile] |= Tiles{1} << other;
      }
      if (letters_[tile] < ascii_copies_.size()) ascii_copies_[letters_[tile]] = copies_[tile];
    }
  }

  [[nodiscard]] std::u32string_view letters() const { return letters_; }
  [[nodiscard]] Tiles all() const { return (Tiles{1} << letters_.size()) - 1; }

  [[nodiscard]] Tiles copies_of(char32_t letter) const {
    if (letter < ascii_copies_.size()) return ascii_copies_[letter];
    const std::size_t tile = letters_.find(letter);
    return tile == std::u32string::npos ? 0 : copies_[tile];
  }

  [[nodiscard]] Tiles tiles_of(std::u32string_view word) const {
    Tiles tiles = 0;
    for (const char32_t letter : word) {
      const Tiles free = copies_of(letter) & ~tiles;
      tiles |= free == 0 ? beyond_rack : free & -free;
    }
    return tiles;
  }

  /// The same letters as `tiles` of `other`, which holds this rack's letters in another order.
  [[nodiscard]] Tiles translated(Tiles tiles, const Rack& other) const {
    Tiles result = tiles & beyond_rack;
    for (tiles &= ~beyond_rack; tiles != 0; tiles &= tiles - 1) {
      const Tiles free = copies_of(other.letters_[lowest(tiles)]) & ~result;
      result |= free & -free;
    }
    return result;
  }

  /// What stays of `left` when `word` takes all that it can.
  [[nodiscard]] Tiles without(Tiles left, Tiles word) const {
    for (word &= left; word != 0; word &= word - 1) {
      const Tiles copies = copies_[lowest(word)];
      left = (left & ~copies) | ((left & copies) >> 1U & copies);
    }
    return left;
  }

  static std::size_t lowest(Tiles tiles) {
    return static_cast<std::size_t>(std::countr_zero(tiles));
  }

 private:
  std::u32string letters_;
  std::array<Tiles, 64> copies_{};  ///< for each tile, all the tiles of its letter
  std::array<Tiles, 128> ascii_copies_{};
};

}  // namespace deduce::finder
