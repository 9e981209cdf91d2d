#include <deduce/anagram.hpp>
#include <limits>
#include <map>
#include <set>

#include "finder/anagram_list.hpp"
#include "finder/anagram_phrases.hpp"
#include "finder/anagram_tree.hpp"

namespace deduce {
namespace {

using finder::AnagramPuzzle;
using finder::FittingWord;
using finder::Remainder;
using finder::WordClass;
using finder::WordClasses;
using Anagram = std::vector<std::string>;

/// For each number of words: some tens of milliseconds, and more for a long ranking.
constexpr std::uint64_t base_work = 20'000'000;
constexpr std::uint64_t work_per_result = 20'000;
constexpr int impossible = std::numeric_limits<int>::min() / 2;

/// Finds the commonest anagrams of a given number of words, by branch and bound.
class Ranker {
 public:
  explicit Ranker(const AnagramPuzzle& puzzle) : puzzle_(puzzle), tree_(puzzle) {
    for (auto& row : ceiling_) row.fill(impossible);
    ceiling_[0][0] = 0;
    for (const FittingWord& word : puzzle.words) {
      ceiling_[1][word.length] = std::max(ceiling_[1][word.length], word.commonness);
    }
    for (std::size_t count = 2; count < sizes; ++count) {
      for (std::size_t length = 1; length < sizes; ++length) {
        for (std::size_t first = 1; first < length; ++first) {
          const int one = ceiling_[1][first];
          const int others = ceiling_[count - 1][length - first];
          if (one == impossible || others == impossible) continue;
          ceiling_[count][length] = std::max(ceiling_[count][length], one + others);
        }
      }
    }
  }

  [[nodiscard]] int most_words() const { return std::min(tree_.root().words, tree_.root().length); }

  /// Appends up to `wanted` anagrams of `count` words. Returns false if the work ran out first.
  bool append_best(int count, std::size_t wanted, std::vector<Anagram>& anagrams) {
    wanted_ = wanted;
    last_work_ = tree_.work() + base_work +
                 work_per_result * std::min<std::uint64_t>(wanted, limits::list_words);
    best_.clear();
    Remainder root = tree_.root();
    root.words = static_cast<std::int8_t>(count);
    const bool complete = search(root, tree_.classes(), 0);
    for (auto& [commonness, words] : best_) {
      std::ranges::stable_sort(words, std::greater(), &FittingWord::length);
      Anagram& anagram = anagrams.emplace_back(puzzle_.included);
      for (const FittingWord* word : words) anagram.push_back(word->text);
    }
    return complete;
  }

 private:
  static constexpr std::size_t sizes = limits::anagram_letters + 1;

  [[nodiscard]] bool would_rank(int commonness) const {
    return best_.size() < wanted_ || commonness > best_.rbegin()->first;
  }

  /// `commonness` is that of the commonest member of each class on the path.
  bool search(const Remainder& left, WordClasses classes, int commonness) {
    const int ceiling =
        ceiling_[static_cast<std::uint8_t>(left.words)][static_cast<std::uint8_t>(left.length)];
    if (ceiling == impossible || !would_rank(commonness + ceiling)) return true;
    if (left.length == 0) {
      spell(0, commonness);
      return true;
    }
    if (tree_.work() > last_work_) return false;
    return tree_.for_each_branch(
        left, classes,
        [&](const WordClass& choice, int copies, const Remainder& rest, WordClasses later) {
          path_.insert(path_.end(), copies, choice.id);
          const int top = tree_.members(choice.id).front()->commonness;
          const bool go_on = search(rest, later, commonness + copies * top);
          path_.resize(path_.size() - copies);
          return go_on;
        });
  }

  /// Tries the members of the path's next class, while they are common enough.
  void spell(std::size_t first_member, int commonness) {
    const std::size_t place = words_.size();
    if (place == path_.size()) {
      best_.emplace(commonness, words_);
      if (best_.size() > wanted_) best_.erase(std::prev(best_.end()));
      return;
    }
    const auto members = tree_.members(path_[place]);
    const bool repeats = place + 1 < path_.size() && path_[place + 1] == path_[place];
    for (std::size_t member = first_member; member < members.size(); ++member) {
      const int lowered = commonness - members.front()->commonness + members[member]->commonness;
      if (!would_rank(lowered)) return;
      words_.push_back(members[member]);
      spell(repeats ? member : 0, lowered);
      words_.pop_back();
    }
  }

  const AnagramPuzzle& puzzle_;
  finder::AnagramTree tree_;
  /// The most commonness that so many words of so many letters in all could have.
  std::array<std::array<int, sizes>, sizes> ceiling_{};
  std::size_t wanted_ = 0;
  std::uint64_t last_work_ = 0;
  std::vector<std::uint32_t> path_;
  std::vector<const FittingWord*> words_;
  std::multimap<int, std::vector<const FittingWord*>, std::greater<>> best_;
};

/// Adds anagrams as they come, so that a ranking cut short never passes for the whole list.
/// Returns false if that gave up too.
bool fill_up(const AnagramPuzzle& puzzle, std::size_t limit, std::vector<Anagram>& anagrams) {
  const auto key = [](const auto& words) {
    return std::multiset<std::string>(words.begin(), words.end());
  };
  std::set<std::multiset<std::string>> known;
  for (const Anagram& anagram : anagrams) known.insert(key(anagram));
  const auto take = [&](std::span<const std::string_view> words) {
    if (known.empty() || !known.contains(key(words))) {
      anagrams.emplace_back(words.begin(), words.end());
    }
    return anagrams.size() < limit;
  };
  return finder::list_anagrams(puzzle, take, puzzle.patience);
}

SomeAnagrams best_of_any_shape(const AnagramPuzzle& puzzle, std::size_t limit) {
  SomeAnagrams best;
  Ranker ranker(puzzle);
  bool complete = true;
  for (int count = 0; count <= ranker.most_words() && best.found.size() < limit; ++count) {
    complete = ranker.append_best(count, limit - best.found.size(), best.found) && complete;
  }
  best.gave_up = !complete && best.found.size() < limit && !fill_up(puzzle, limit, best.found);
  std::ranges::stable_sort(best.found, {}, [](const Anagram& anagram) { return anagram.size(); });
  return best;
}

SomeAnagrams best_phrases(const AnagramPuzzle& puzzle, std::size_t limit) {
  constexpr std::uint64_t work_once_full = 10 * base_work;
  std::multimap<int, Anagram, std::greater<>> ranked;
  finder::PhraseSearch search(puzzle);
  search.last_work = puzzle.patience;
  const bool complete =
      search.for_each([&](std::span<const FittingWord* const> phrase, int commonness) {
        Anagram& anagram = ranked.emplace(commonness, puzzle.included)->second;
        for (const FittingWord* word : phrase) anagram.push_back(word->text);
        if (ranked.size() < limit) return true;
        if (ranked.size() > limit) ranked.erase(std::prev(ranked.end()));
        search.least_commonness = ranked.rbegin()->first + 1;
        search.last_work = std::min(search.last_work, search.work() + work_once_full);
        return true;
      });
  SomeAnagrams best{.found = {}, .gave_up = !complete && ranked.size() < limit};
  for (auto& [commonness, anagram] : ranked) best.found.push_back(std::move(anagram));
  return best;
}

}  // namespace

SomeAnagrams some_anagrams(std::string_view letters, std::size_t limit, bool best,
                           const AnagramOptions& options) {
  const AnagramPuzzle puzzle = finder::make_puzzle(letters, options, false);
  if (limit == 0) return {};
  SomeAnagrams some;
  if (best) some = (puzzle.slots > 1 ? best_phrases : best_of_any_shape)(puzzle, limit);
  if (!best) some.gave_up = !fill_up(puzzle, limit, some.found);
  if (some.gave_up && some.found.empty()) finder::refuse_endless_search();
  return some;
}

}  // namespace deduce
