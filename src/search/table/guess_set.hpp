#pragma once

#include <bit>
#include <vector>

#include "search/table/table.hpp"

namespace deduce::search {

/// A bit for each guess of a table, or each column of an excerpt.
using GuessSet = std::vector<std::uint64_t>;

inline GuessSet no_guess_of(std::size_t count) {
  return GuessSet(kernels::padded(count) / kernels::block);
}

inline GuessSet every_guess_of(std::size_t count) {
  GuessSet all(kernels::padded(count) / kernels::block, ~std::uint64_t{0});
  all.back() >>= kernels::padded(count) - count;
  return all;
}

inline void insert(GuessSet& set, std::size_t guess) {
  set[guess / 64] |= std::uint64_t{1} << guess % 64;
}

inline bool contains(const GuessSet& set, std::size_t guess) {
  return (set[guess / 64] >> guess % 64 & 1U) != 0;
}

template <typename Visit>
void for_each_guess(const GuessSet& set, const Visit& visit) {
  for (std::size_t word = 0; word < set.size(); ++word) {
    for (std::uint64_t bits = set[word]; bits != 0; bits &= bits - 1) {
      visit(static_cast<Guess>(word * 64 + std::countr_zero(bits)));
    }
  }
}

}  // namespace deduce::search
