#include "finder/anagram_phrases.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

namespace deduce::finder {

PhraseSearch::PhraseSearch(const AnagramPuzzle& puzzle)
    : puzzle_(puzzle),
      pulse_(puzzle.progress, work_per_pulse),
      slots_(puzzle.slots),
      fitting_(puzzle.slots + 1, std::vector<Words>(puzzle.slots)),
      phrase_(puzzle.slots) {
  std::vector<Words> by_slot(puzzle.slots);
  for (const FittingWord& word : puzzle.words) {
    for (std::uint64_t slots = word.slots; slots != 0; slots &= slots - 1) {
      by_slot[Rack::lowest(slots)].push_back(&word);
    }
  }
  std::iota(slots_.begin(), slots_.end(), 0U);
  std::ranges::sort(slots_, [&](std::size_t a, std::size_t b) {
    if (by_slot[a].size() != by_slot[b].size()) return by_slot[a].size() < by_slot[b].size();
    return by_slot[a] == by_slot[b] ? a < b
                                    : std::ranges::lexicographical_compare(by_slot[a], by_slot[b]);
  });
  for (std::size_t depth = 0; depth < slots_.size(); ++depth) {
    fitting_[0][depth] = by_slot[slots_[depth]];
    repeats_.push_back(depth > 0 && fitting_[0][depth] == fitting_[0][depth - 1]);
  }
}

bool PhraseSearch::for_each(const Visit& visit) {
  if (puzzle_.max_words.value_or(limits::anagram_letters) < std::ssize(slots_)) return true;
  const Tiles tiles = puzzle_.rack.all();
  fill(0, {tiles, std::popcount(tiles) + puzzle_.blanks}, 0, visit);
  return !gave_up_;
}

/// A later slot can give its word to an earlier one if it gets another: the earlier slot's word,
/// or that of a slot which can give its own away.
bool PhraseSearch::is_first_order() const {
  const auto bit = [&](std::size_t depth) { return std::uint64_t{1} << slots_[depth]; };
  for (std::size_t depth = 0; depth + 1 < slots_.size(); ++depth) {
    const FittingWord* held = phrase_[slots_[depth]];
    std::uint64_t served = held->slots;
    for (std::uint64_t before = 0; std::exchange(before, served) != served;) {
      for (std::size_t later = depth + 1; later < slots_.size(); ++later) {
        if ((served & bit(later)) == 0) continue;
        const FittingWord* freed = phrase_[slots_[later]];
        if (freed < held && (freed->slots & bit(depth)) != 0) return false;
        served |= freed->slots;
      }
    }
  }
  return true;
}

bool PhraseSearch::fill(std::size_t depth, Left left, int commonness, const Visit& visit) {
  constexpr std::uint64_t work_per_node = 32;
  constexpr std::uint64_t work_per_word = 4;
  work_ += work_per_node;
  if (depth == slots_.size()) {
    return left.length != 0 || !is_first_order() || visit(phrase_, commonness);
  }
  pulse_.reach(work_);
  gave_up_ = work_ > last_work;
  if (gave_up_) return false;

  const int blanks = left.length - std::popcount(left.tiles);
  int shortest = 0;
  int longest = 0;
  int ceiling = commonness;
  for (std::size_t later = depth; later < slots_.size(); ++later) {
    Words& kept = fitting_[depth + 1][later];
    kept.clear();
    int commonest = std::numeric_limits<int>::min();
    for (const FittingWord* word : fitting_[depth][later]) {
      if (word->length - std::popcount(word->tiles & left.tiles) > blanks) continue;
      kept.push_back(word);
      commonest = std::max(commonest, word->commonness);
    }
    work_ += work_per_word * fitting_[depth][later].size();
    if (kept.empty()) return true;
    if (later == depth) continue;
    shortest += kept.back()->length;
    longest += kept.front()->length;
    ceiling += commonest;
  }

  for (const FittingWord* word : fitting_[depth + 1][depth]) {
    const int rest = left.length - word->length;
    if (rest < shortest || rest > longest || ceiling + word->commonness < least_commonness ||
        (repeats_[depth] && word < phrase_[slots_[depth - 1]])) {
      continue;
    }
    phrase_[slots_[depth]] = word;
    const Left after{puzzle_.rack.without(left.tiles, word->tiles), rest};
    if (!fill(depth + 1, after, commonness + word->commonness, visit)) return false;
  }
  return true;
}

}  // namespace deduce::finder
