#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <span>
#include <vector>

#include "finder/anagram_puzzle.hpp"
#include "finder/pulse.hpp"

namespace deduce::finder {

/// The anagrams that fit a pattern of several words. It fills the slot with the fewest words first.
/// Words that fit the slots in several orders come in the first of them only.
class PhraseSearch {
 public:
  /// Takes a phrase in the pattern's order, and its commonness. Returns false to stop.
  using Visit = std::function<bool(std::span<const FittingWord* const>, int)>;

  explicit PhraseSearch(const AnagramPuzzle& puzzle);

  /// Returns false if the work ran out.
  bool for_each(const Visit& visit);

  [[nodiscard]] std::uint64_t work() const { return work_; }

  // A visit may change either.
  std::uint64_t last_work = std::numeric_limits<std::uint64_t>::max();
  int least_commonness = std::numeric_limits<int>::min();

 private:
  using Words = std::vector<const FittingWord*>;

  struct Left {
    Tiles tiles = 0;
    int length = 0;  ///< tiles and blanks
  };

  [[nodiscard]] bool is_first_order() const;
  bool fill(std::size_t depth, Left left, int commonness, const Visit& visit);

  const AnagramPuzzle& puzzle_;
  Pulse pulse_;
  std::vector<std::size_t> slots_;  ///< in the order in which they are filled
  std::vector<bool> repeats_;       ///< by depth: the slot has the words of the one before it
  std::vector<std::vector<Words>> fitting_;  ///< at each depth, for that depth and the later ones
  Words phrase_;
  std::uint64_t work_ = 0;
  bool gave_up_ = false;
};

}  // namespace deduce::finder
