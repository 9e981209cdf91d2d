#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

#include "games/code.hpp"

namespace deduce::games {

/// The ways to reorder places and rename symbols that leave a position as it is. Guesses that they
/// turn into one another are equally good, so a search tries one of each class.
class Symmetry {
 public:
  /// None: each guess is a class of its own.
  Symmetry() = default;

  /// Of a list that has all codes over `symbols`, in their order. If secrets cannot start with some
  /// symbol, give it as `never_first`.
  Symmetry(std::u16string symbols, int length, Symbol never_first = 0);

  /// Those that also leave this guess as it is.
  [[nodiscard]] Symmetry after(const Code& guess) const;

  /// Whether the guess comes first in its class, in the order of the list.
  [[nodiscard]] bool represents(const Code& guess) const;

  [[nodiscard]] bool trivial() const { return moves_.empty(); }

  /// Place i takes the symbol from place `source[i]`, and `from[k]` is renamed to `to[k]`.
  struct Change {
    std::vector<int> source;
    std::u16string from = {};
    std::u16string to = {};

    [[nodiscard]] Code of(const Code& code) const;
  };

  /// A few changes that combine to give all the others.
  [[nodiscard]] std::vector<Change> generators() const;

  /// The guesses of this one's class, itself first.
  [[nodiscard]] std::vector<Code> class_of(const Code& guess) const;

  /// Those that also turn each of these secrets into another of the same weight. It may miss some.
  [[nodiscard]] Symmetry among(const std::unordered_map<Code, double, CodeHash>& secrets) const;

  auto operator<=>(const Symmetry&) const = default;

 private:
  static constexpr std::uint8_t unset = 0xFF;
  using Ranks = std::array<std::uint8_t, limits::longest_code>;

  /// Place i takes the renamed symbol from place `source[i]`. Symbols that no guess has had are
  /// `unset`: any renaming among them will do.
  struct Move {
    Ranks source;
    std::array<std::uint8_t, limits::colors> rename;

    auto operator<=>(const Move&) const = default;
  };

  [[nodiscard]] Ranks ranks_of(const Code& code) const;

  std::uint64_t unused_ = 0;  ///< a bit for each symbol that no guess has had
  std::vector<Move> moves_;   ///< in the order of their sources, so the first moves nothing
  std::u16string symbols_;
  std::array<std::uint8_t, 128> ascii_ranks_{};  ///< quicker than a look through `symbols_`
  int length_ = 0;
};

inline const Symmetry no_symmetry;

}  // namespace deduce::games
