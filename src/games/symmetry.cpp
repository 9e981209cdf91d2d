#include "games/symmetry.hpp"

#include <bit>
#include <numeric>
#include <unordered_set>
#include <utility>

namespace deduce::games {
namespace {

/// Reordering only the first places keeps the moves few. Fewer symmetries are still sound.
constexpr int max_moved_places = 7;

}  // namespace

Symmetry::Symmetry(std::u16string symbols, int length, Symbol never_first)
    : unused_((std::uint64_t{1} << symbols.size()) - 1),
      symbols_(std::move(symbols)),
      length_(length) {
  for (std::size_t symbol = 0; symbol < ascii_ranks_.size(); ++symbol) {
    ascii_ranks_[symbol] = static_cast<std::uint8_t>(symbols_.find(static_cast<Symbol>(symbol)));
  }
  Move move{};
  std::iota(move.source.begin(), move.source.end(), std::uint8_t{0});
  move.rename.fill(unset);
  auto* first_moved = move.source.data();
  if (const std::size_t rank = symbols_.find(never_first); rank != std::u16string::npos) {
    move.rename[rank] = static_cast<std::uint8_t>(rank);
    unused_ ^= std::uint64_t{1} << rank;
    ++first_moved;
  }
  do {
    moves_.push_back(move);
  } while (
      std::next_permutation(first_moved, move.source.data() + std::min(length, max_moved_places)));
}

Symmetry::Ranks Symmetry::ranks_of(const Code& code) const {
  Ranks ranks{};
  for (int i = 0; i < length_; ++i) {
    const bool is_ascii = code[i] < ascii_ranks_.size();
    ranks[i] = is_ascii ? ascii_ranks_[code[i]] : static_cast<std::uint8_t>(symbols_.find(code[i]));
  }
  return ranks;
}

Symmetry Symmetry::after(const Code& guess) const {
  if (trivial()) return {};
  const Ranks ranks = ranks_of(guess);
  Symmetry next;
  for (Move move : moves_) {
    std::uint64_t free = unused_;
    bool fixes_guess = true;
    for (int i = 0; i < length_ && fixes_guess; ++i) {
      std::uint8_t& renamed = move.rename[ranks[move.source[i]]];
      if (renamed == unset && (free >> ranks[i] & 1U) != 0) {
        renamed = ranks[i];
        free ^= std::uint64_t{1} << ranks[i];
      }
      fixes_guess = renamed == ranks[i];
    }
    if (!fixes_guess) continue;
    next.moves_.push_back(move);
    next.unused_ = free;
  }
  if (next.moves_.size() == 1 && std::popcount(next.unused_) < 2) return {};
  next.symbols_ = symbols_;
  next.ascii_ranks_ = ascii_ranks_;
  next.length_ = length_;
  return next;
}

bool Symmetry::represents(const Code& guess) const {
  if (trivial()) return true;
  const Ranks ranks = ranks_of(guess);
  for (const Move& move : moves_) {
    // The earliest image under this move gives unused symbols the lowest names in turn.
    std::uint64_t free = unused_;
    for (int i = 0; i < length_; ++i) {
      const std::uint8_t symbol = ranks[move.source[i]];
      std::uint8_t renamed = move.rename[symbol];
      for (int j = 0; j < i && renamed == unset; ++j) {
        if (ranks[move.source[j]] == symbol) renamed = ranks[j];  // the images agree so far
      }
      if (renamed == unset) {
        renamed = static_cast<std::uint8_t>(std::countr_zero(free));
        free &= free - 1;
      }
      if (renamed < ranks[i]) return false;
      if (renamed > ranks[i]) break;
    }
  }
  return true;
}

std::vector<Symmetry::Change> Symmetry::generators() const {
  std::vector<Change> changes;
  if (trivial()) return changes;
  const std::vector<int> unmoved(moves_[0].source.begin(), moves_[0].source.begin() + length_);
  // Swaps of neighbours give every renaming of the unused symbols.
  for (std::uint64_t rest = unused_; std::popcount(rest) > 1; rest &= rest - 1) {
    const Symbol one = symbols_[std::countr_zero(rest)];
    const Symbol next = symbols_[std::countr_zero(rest & (rest - 1))];
    changes.push_back({unmoved, {one, next}, {next, one}});
  }
  // Two moves that agree up to the first place that they change differ by a move that leaves that
  // place alone too. So one of them is enough, and such moves are neighbours.
  for (std::size_t i = 1; i < moves_.size(); ++i) {
    const Move& move = moves_[i];
    const auto* changed = std::to_address(std::ranges::mismatch(move.source, moves_[0].source).in1);
    if (std::equal(move.source.data(), changed + 1, moves_[i - 1].source.data())) continue;
    Change& change = changes.emplace_back();
    change.source.assign(move.source.begin(), move.source.begin() + length_);
    for (std::size_t rank = 0; rank < symbols_.size(); ++rank) {
      if (move.rename[rank] == unset || move.rename[rank] == rank) continue;
      change.from += symbols_[rank];
      change.to += symbols_[move.rename[rank]];
    }
  }
  return changes;
}

Code Symmetry::Change::of(const Code& code) const {
  Code image{};
  for (std::size_t place = 0; place < source.size(); ++place) {
    const Symbol symbol = code[source[place]];
    const std::size_t renamed = from.find(symbol);
    image[place] = renamed == std::u16string::npos ? symbol : to[renamed];
  }
  return image;
}

std::vector<Code> Symmetry::class_of(const Code& guess) const {
  const std::vector<Change> changes = generators();
  std::vector<Code> all{guess};
  std::unordered_set<Code, CodeHash> seen{guess};
  for (std::size_t next = 0; next < all.size(); ++next) {
    for (const Change& change : changes) {
      if (const Code image = change.of(all[next]); seen.insert(image).second) all.push_back(image);
    }
  }
  return all;
}

// A symbol whose renaming does not suit the secrets is pinned, as if it had been guessed alone.
Symmetry Symmetry::among(const std::unordered_map<Code, double, CodeHash>& secrets) const {
  for (const Change& change : generators()) {
    const bool suits = std::ranges::all_of(secrets, [&](const auto& secret) {
      const auto image = secrets.find(change.of(secret.first));
      return image != secrets.end() && image->second == secret.second;
    });
    if (suits) continue;
    if (change.from.empty()) return {};
    Code alone{};
    std::fill_n(alone.begin(), length_, change.from[0]);
    return after(alone).among(secrets);
  }
  return *this;
}

}  // namespace deduce::games
