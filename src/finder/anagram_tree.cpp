#include "finder/anagram_tree.hpp"

#include <tuple>

namespace deduce::finder {

AnagramTree::AnagramTree(const AnagramPuzzle& puzzle)
    : rack_(puzzle.rack), pulse_(puzzle.progress, work_per_pulse) {
  const int length = std::popcount(rack_.all()) + puzzle.blanks;
  const int words = puzzle.max_words.value_or(length);
  root_ = {.tiles = rack_.all(),
           .blanks = static_cast<std::int8_t>(puzzle.blanks),
           .length = static_cast<std::int8_t>(length),
           .words = words >= length ? Remainder::any_number : static_cast<std::int8_t>(words)};

  // The puzzle's words come longest first, then commonest; ties keep that order.
  std::vector<std::tuple<int, Tiles, const FittingWord*>> order;
  order.reserve(puzzle.words.size());
  for (const FittingWord& word : puzzle.words) {
    const int rarest = std::countr_zero(word.tiles);
    order.emplace_back(rarest * (limits::anagram_letters + 1) - word.length, word.tiles, &word);
  }
  std::ranges::sort(order);

  for (const auto& [rank, tiles, word] : order) {
    if (classes_.empty() || classes_.back().tiles != tiles ||
        classes_.back().length != word->length) {
      const auto id = static_cast<std::uint32_t>(classes_.size());
      classes_.push_back({tiles, id, word->length});
      starts_.push_back(members_.size());
      if ((tiles & beyond_rack) == 0) class_of_tiles_.emplace(tiles, id);
      shortest_ = std::min(shortest_, word->length);
      longest_ = std::max(longest_, word->length);
    }
    members_.push_back(word);
  }
  starts_.push_back(members_.size());

  for (std::size_t tile = 0; tile < first_with_tile_.size(); ++tile) {
    const auto first = std::ranges::partition_point(
        classes_, [&](const WordClass& choice) { return Rack::lowest(choice.tiles) < tile; });
    first_with_tile_[tile] = static_cast<std::uint32_t>(first - classes_.begin());
  }
}

WordClasses AnagramTree::narrowed(const Remainder& left, WordClasses classes) {
  constexpr std::uint64_t work_per_node = 32;
  work_ += work_per_node;
  pulse_.reach(work_);
  if (left.words <= 0) return {};
  if (left.blanks == 0 && (left.words == 1 || left.length < 2 * shortest_)) {
    const auto last = class_of_tiles_.find(left.tiles);
    if (last == class_of_tiles_.end() || last->second < left.first_class) return {};
    return {&classes_[last->second], 1};
  }

  work_ += classes.size();
  std::vector<WordClass>& kept = scratch_[static_cast<std::uint8_t>(left.length)];
  if (kept.size() < classes.size()) kept.resize(classes.size());
  WordClass* end = kept.data();
  if (left.blanks == 0) {
    const Tiles gone = ~left.tiles;
    for (const WordClass& choice : classes) {
      const bool fitting = (choice.tiles & gone) == 0;
      *end = choice;
      end += fitting ? 1 : 0;
    }
  } else {
    constexpr std::uint64_t extra_work_with_blanks = 3;
    work_ += extra_work_with_blanks * classes.size();
    for (const WordClass& choice : classes) {
      const bool long_enough = left.words > 1 || choice.length == left.length;
      if (long_enough && fits(choice, left)) *end++ = choice;
    }
  }
  return {kept.data(), end};
}

}  // namespace deduce::finder
