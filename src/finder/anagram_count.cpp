#include <deduce/anagram.hpp>
#include <deduce/error.hpp>
#include <numeric>

#include "finder/anagram_memo.hpp"
#include "finder/anagram_phrases.hpp"
#include "finder/anagram_tree.hpp"

namespace deduce {
namespace {

using finder::Remainder;
using finder::WordClass;
using finder::WordClasses;

[[noreturn]] void refuse_count() {
  throw Error(
      ErrorCode::too_large,
      "there are too many anagrams to count; allow fewer or longer words, or include a word");
}

std::uint64_t times(std::uint64_t a, std::uint64_t b) {
  if (__builtin_mul_overflow(a, b, &a)) refuse_count();
  return a;
}

/// The ways to pick `copies` of `members` words, when a word may repeat.
std::uint64_t multisets(std::uint64_t members, int copies) {
  std::uint64_t ways = members;
  for (std::uint64_t picked = 2; picked <= static_cast<std::uint64_t>(copies); ++picked) {
    const std::uint64_t common = std::gcd(ways, picked);
    ways = times(ways / common, (members + picked - 1) / (picked / common));
  }
  return ways;
}

class Counter {
 public:
  explicit Counter(const finder::AnagramPuzzle& puzzle) : tree_(puzzle) {}

  std::uint64_t run() { return count(tree_.root(), tree_.classes()); }

 private:
  std::uint64_t count(const Remainder& left, WordClasses classes) {
    if (left.length == 0) return 1;
    if (const std::uint64_t* known = memo_.find(left)) return *known;
    if (tree_.work() > limits::anagram_count_steps) refuse_count();
    std::uint64_t total = 0;
    tree_.for_each_branch(
        left, classes,
        [&](const WordClass& choice, int copies, const Remainder& rest, WordClasses later) {
          const std::uint64_t endings = count(rest, later);
          if (endings == 0) return true;
          const std::uint64_t ways = multisets(tree_.members(choice.id).size(), copies);
          if (__builtin_add_overflow(total, times(ways, endings), &total)) refuse_count();
          return true;
        });
    memo_.store(left, total);
    return total;
  }

  finder::AnagramTree tree_;
  finder::AnagramMemo memo_;
};

std::uint64_t count_phrases(const finder::AnagramPuzzle& puzzle) {
  finder::PhraseSearch search(puzzle);
  search.last_work = limits::anagram_count_steps;
  std::uint64_t total = 0;
  if (!search.for_each([&](auto, int) { return ++total > 0; })) refuse_count();
  return total;
}

}  // namespace

std::uint64_t count_anagrams(std::string_view letters, const AnagramOptions& options) {
  const finder::AnagramPuzzle puzzle = finder::make_puzzle(letters, options, options.partial);
  if (options.partial) return puzzle.words.size();
  if (puzzle.slots > 1) return count_phrases(puzzle);
  return puzzle.max_words.value_or(0) < 0 ? 0 : Counter(puzzle).run();
}

}  // namespace deduce
