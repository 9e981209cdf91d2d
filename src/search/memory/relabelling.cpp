#include "search/memory/relabelling.hpp"

#include <xxhash.h>

#include <string>

namespace deduce::search {
namespace {

using Trait = std::uint32_t;

Trait scrambled(Trait value) {
  value *= 0x9E3779B1U;
  return (value ^ value >> 15U) * 0x85EBCA77U;
}

/// How many of the traits come before this one. Ties keep their order.
std::size_t rank_among(std::span<const Trait> traits, std::size_t own) {
  const auto label = [&](std::size_t i) { return traits[i] << 6U | static_cast<Trait>(i); };
  Trait rank = 0;
  for (std::size_t i = 0; i < traits.size(); ++i) rank += label(i) < label(own) ? 1 : 0;
  return rank;
}

}  // namespace

Relabelling::Relabelling(const Table& table) : length_(table.rules().length()) {
  std::u16string symbols;
  for (const Secret secret : table.secrets()) {
    for (const games::Symbol symbol : games::symbols_of(table.guesses()[secret])) {
      if (symbols.find(symbol) == std::u16string::npos) symbols += symbol;
      cells_.push_back(static_cast<std::uint16_t>(symbols.find(symbol)));
    }
  }
  symbol_count_ = symbols.size();
  for (std::size_t i = 0; i < cells_.size(); ++i) cells_[i] += i % length_ * symbol_count_;
}

Key Relabelling::key(Secrets secrets, auto length) const {
  // How often each symbol stands in each place does not depend on their names.
  constexpr std::size_t most_cells = std::size_t{limits::longest_code} * limits::colors;
  const std::size_t cell_count = length * symbol_count_;
  const auto each_cell = [&](Secret secret, const auto& visit) {
    for (std::size_t place = 0; place < length; ++place) visit(cells_[secret * length + place]);
  };
  std::array<Trait, most_cells> counts;
  std::fill_n(counts.begin(), cell_count, 0);
  for (const Secret secret : secrets) each_cell(secret, [&](std::size_t cell) { ++counts[cell]; });

  // Nor does the company that it keeps there, which breaks most ties.
  std::array<Trait, most_cells> company;
  std::fill_n(company.begin(), cell_count, 0);
  for (const Secret secret : secrets) {
    Trait own = 0;
    each_cell(secret, [&](std::size_t cell) { own += counts[cell] * counts[cell]; });
    own = scrambled(own);
    each_cell(secret, [&](std::size_t cell) { company[cell] += own; });
  }

  std::array<Trait, limits::longest_code> places{};
  for (std::size_t place = 0; place < length; ++place) {
    for (std::size_t i = 0; i < symbol_count_; ++i) {
      places[place] += scrambled(company[place * symbol_count_ + i]) >> 6U;
    }
  }
  std::array<std::size_t, limits::longest_code> new_place{};
  std::array<Trait, limits::colors> symbols{};
  for (std::size_t place = 0; place < length; ++place) {
    new_place[place] = rank_among({places.data(), length}, place);
    const Trait factor = scrambled(new_place[place] + 1) | 1U;
    for (std::size_t i = 0; i < symbol_count_; ++i) {
      symbols[i] += company[place * symbol_count_ + i] * factor;
    }
  }

  // An image is a number with a digit for each place.
  std::array<std::uint64_t, limits::longest_code> powers{1};
  for (std::size_t i = 1; i < length; ++i) powers[i] = powers[i - 1] * symbol_count_;
  std::array<std::uint64_t, most_cells> digits;
  for (std::size_t i = 0; i < symbol_count_; ++i) {
    const std::size_t new_symbol = rank_among({symbols.data(), symbol_count_}, i);
    for (std::size_t place = 0; place < length; ++place) {
      digits[place * symbol_count_ + i] = new_symbol * powers[new_place[place]];
    }
  }
  Key key;
  for (const Secret secret : secrets) {
    std::uint64_t image = 0;
    each_cell(secret, [&](std::size_t cell) { image += digits[cell]; });
    const XXH128_hash_t hash = XXH3_128bits(&image, sizeof image);
    key += {hash.low64, hash.high64};
  }
  return key;
}

Key Relabelling::key(Secrets secrets) const {
  if (length_ == 4) return key(secrets, std::integral_constant<std::size_t, 4>{});
  if (length_ == 5) return key(secrets, std::integral_constant<std::size_t, 5>{});
  return key(secrets, length_);
}

}  // namespace deduce::search
