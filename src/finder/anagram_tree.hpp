#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <deduce/limits.hpp>
#include <span>
#include <unordered_map>
#include <vector>

#include "finder/anagram_puzzle.hpp"
#include "finder/pulse.hpp"

namespace deduce::finder {

/// The words of one length that take the same tiles. The search treats them as one.
struct WordClass {
  Tiles tiles = 0;
  std::uint32_t id = 0;
  int length = 0;
};

using WordClasses = std::span<const WordClass>;

/// All that the rest of an anagram depends on.
struct Remainder {
  static constexpr std::int8_t any_number = 127;

  Tiles tiles = 0;
  std::uint32_t first_class = 0;  ///< earlier classes have had their turn
  std::int8_t blanks = 0;
  std::int8_t length = 0;  ///< tiles and blanks
  std::int8_t words = 0;   ///< at most so many more, or `any_number`

  bool operator==(const Remainder&) const = default;
};

/// The tree that listing, counting and ranking all walk. Classes are ordered by their rarest
/// letter, and an anagram takes its classes in that order, so each multiset has one path. A node
/// branches only until the classes with its rarest letter run out: nothing later could use it.
class AnagramTree {
 public:
  explicit AnagramTree(const AnagramPuzzle& puzzle);

  [[nodiscard]] Remainder root() const { return root_; }
  [[nodiscard]] WordClasses classes() const { return classes_; }

  /// Commonest first.
  [[nodiscard]] std::span<const FittingWord* const> members(std::uint32_t id) const {
    return std::span(members_).subspan(starts_[id], starts_[id + 1] - starts_[id]);
  }

  /// How many classes have been tested so far: a repeatable measure of time.
  [[nodiscard]] std::uint64_t work() const { return work_; }

  /// Calls `visit(class, copies, remainder, classes)` for each child of `left`, until it returns
  /// false. `classes` is what the parent's visit was given, or all of them at the root.
  template <typename Visit>
  bool for_each_branch(const Remainder& left, WordClasses classes, const Visit& visit) {
    classes = narrowed(left, classes);
    const int longest = longest_of(left, classes);
    const Tiles up_to_rarest = left.tiles ^ (left.tiles - 1);
    for (; !classes.empty() && (classes.front().tiles & up_to_rarest) != 0;) {
      const WordClass& choice = classes.front();
      classes = classes.subspan(1);
      Remainder rest = left;
      int copies = 0;
      do {
        rest = after(rest, choice);
        ++copies;
        if (is_hopeful(rest, longest) && !visit(choice, copies, rest, classes)) return false;
      } while (rest.words > 0 && fits(choice, rest));
    }
    return true;
  }

 private:
  static bool fits(const WordClass& choice, const Remainder& left) {
    return (choice.tiles & ~left.tiles) == 0 ||
           (left.blanks > 0 &&
            choice.length - std::popcount(choice.tiles & left.tiles) <= left.blanks);
  }

  [[nodiscard]] bool is_hopeful(const Remainder& left, int longest) const {
    return left.length == 0 || (left.length >= shortest_ && left.length <= left.words * longest);
  }

  /// Worth looking for only if the number of words is limited.
  [[nodiscard]] int longest_of(const Remainder& left, WordClasses classes) const {
    if (left.words == Remainder::any_number || classes.empty()) return longest_;
    return std::ranges::max(classes, {}, &WordClass::length).length;
  }

  [[nodiscard]] Remainder after(Remainder left, const WordClass& choice) const {
    if (left.blanks > 0) {
      left.blanks = static_cast<std::int8_t>(left.blanks - choice.length +
                                             std::popcount(choice.tiles & left.tiles));
    }
    left.tiles = rack_.without(left.tiles, choice.tiles);
    left.length = static_cast<std::int8_t>(left.length - choice.length);
    if (left.words != Remainder::any_number) --left.words;
    left.first_class = choice.id + 1;
    // Skipping the classes that cannot fit makes more remainders equal.
    if (left.blanks == 0) {
      left.first_class = std::max(left.first_class, first_with_tile_[Rack::lowest(left.tiles)]);
    }
    return left;
  }

  /// The classes that fit. They last until the next call with a remainder of the same length.
  WordClasses narrowed(const Remainder& left, WordClasses classes);

  const Rack& rack_;
  Pulse pulse_;
  Remainder root_;
  std::vector<const FittingWord*> members_;
  std::vector<std::size_t> starts_;  ///< of each class in `members_`
  std::vector<WordClass> classes_;
  std::unordered_map<Tiles, std::uint32_t> class_of_tiles_;
  std::array<std::uint32_t, 65> first_with_tile_{};
  std::array<std::vector<WordClass>, limits::anagram_letters + 1> scratch_;
  int shortest_ = limits::anagram_letters;
  int longest_ = 0;
  std::uint64_t work_ = 0;
};

}  // namespace deduce::finder
