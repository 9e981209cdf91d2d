#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <deduce/limits.hpp>
#include <functional>
#include <string_view>
#include <vector>

namespace deduce::games {

using Symbol = char16_t;

/// A secret or a guess, padded with zeros.
using Code = std::array<Symbol, limits::longest_code>;

/// What a guess is told. Each kind of feedback has its own numbering, in which the win is highest.
using Feedback = std::uint16_t;

/// Positions in a code: bit 0 is the leftmost.
using Places = std::uint16_t;

/// A code's place in the list of guesses. Every secret is a guess too, and goes by the same index.
using Index = std::uint32_t;
using Indices = std::vector<Index>;

inline std::u16string_view symbols_of(const Code& code) {
  return {code.begin(), std::ranges::find(code, Symbol{0})};
}

inline bool has_repeats(const Code& code) {
  const std::u16string_view symbols = symbols_of(code);
  for (std::size_t i = 1; i < symbols.size(); ++i) {
    if (symbols.find(symbols[i]) < i) return true;
  }
  return false;
}

/// How many copies of a symbol can be misplaced among the open places: each needs one that holds
/// another symbol.
inline int room_to_misplace(unsigned own, unsigned open) {
  return std::min(std::popcount(own & open), std::popcount(open & ~own));
}

struct CodeHash {
  std::size_t operator()(const Code& code) const {
    return std::hash<std::u16string_view>{}({code.data(), code.size()});
  }
};

/// Calls `visit(symbol, places)` once for each different symbol of the code.
template <typename Visit>
void for_each_symbol(const Code& code, int length, const Visit& visit) {
  unsigned seen = 0;
  for (int first = 0; first < length; ++first) {
    if ((seen >> first & 1U) != 0) continue;
    unsigned places = 0;
    for (int i = first; i < length; ++i) places |= (code[i] == code[first] ? 1U : 0U) << i;
    seen |= places;
    visit(code[first], static_cast<Places>(places));
  }
}

}  // namespace deduce::games
