#include "finder/anagram_list.hpp"

#include <deduce/error.hpp>
#include <limits>

#include "finder/anagram_memo.hpp"
#include "finder/anagram_phrases.hpp"
#include "finder/anagram_tree.hpp"

namespace deduce {
namespace finder {
namespace {

class Lister {
 public:
  Lister(const AnagramPuzzle& puzzle, const AnagramCallback& callback, std::uint64_t later_patience)
      : tree_(puzzle),
        callback_(callback),
        later_patience_(later_patience),
        last_work_(puzzle.patience),
        included_(puzzle.included.size()),
        words_(puzzle.included.begin(), puzzle.included.end()) {
    words_.resize(included_ + limits::anagram_letters);
  }

  bool run() {
    list(tree_.root(), tree_.classes(), 0);
    return !gave_up_;
  }

 private:
  /// Lists the anagrams that begin with `depth` classes of the path. Returns false to stop.
  bool list(const Remainder& left, WordClasses classes, std::size_t depth) {
    if (left.length == 0) {
      ++paths_;
      last_work_ = tree_.work() + later_patience_;
      return depth == 0 ? callback_({words_.data(), included_}) : spell(0, depth, 0);
    }
    if (dead_ends_.find(left) != nullptr) return true;
    gave_up_ = tree_.work() > last_work_;
    if (gave_up_) return false;
    const std::uint64_t paths_before = paths_;
    const bool go_on = tree_.for_each_branch(
        left, classes,
        [&](const WordClass& choice, int copies, const Remainder& rest, WordClasses later) {
          std::fill_n(&path_[depth], copies, choice.id);
          return list(rest, later, depth + static_cast<std::size_t>(copies));
        });
    if (paths_ == paths_before) dead_ends_.store(left, 0);
    return go_on;
  }

  /// Puts each member of each class in its place. Copies of one class take their members in order.
  bool spell(std::size_t place, std::size_t depth, std::size_t first_member) {
    const auto members = tree_.members(path_[place]);
    const bool last = place + 1 == depth;
    const bool repeats = !last && path_[place + 1] == path_[place];
    for (std::size_t member = first_member; member < members.size(); ++member) {
      words_[included_ + place] = members[member]->text;
      const bool go_on = last ? callback_({words_.data(), included_ + depth})
                              : spell(place + 1, depth, repeats ? member : 0);
      if (!go_on) return false;
    }
    return true;
  }

  AnagramTree tree_;
  const AnagramCallback& callback_;
  std::uint64_t later_patience_;
  std::uint64_t last_work_;
  bool gave_up_ = false;
  std::size_t included_;
  std::vector<std::string_view> words_;
  std::array<std::uint32_t, limits::anagram_letters> path_{};
  std::uint64_t paths_ = 0;
  AnagramMemo dead_ends_;
};

bool list_phrases(const AnagramPuzzle& puzzle, const AnagramCallback& callback,
                  std::uint64_t later_patience) {
  PhraseSearch search(puzzle);
  search.last_work = puzzle.patience;
  std::vector<std::string_view> words(puzzle.included.begin(), puzzle.included.end());
  return search.for_each([&](std::span<const FittingWord* const> phrase, int) {
    search.last_work = search.work() + later_patience;
    words.resize(puzzle.included.size());
    for (const FittingWord* word : phrase) words.emplace_back(word->text);
    return callback(words);
  });
}

}  // namespace

bool list_anagrams(const AnagramPuzzle& puzzle, const AnagramCallback& callback,
                   std::uint64_t later_patience) {
  if (puzzle.slots > 1) return list_phrases(puzzle, callback, later_patience);
  return puzzle.max_words.value_or(0) < 0 || Lister(puzzle, callback, later_patience).run();
}

void refuse_endless_search() {
  throw Error(ErrorCode::too_large,
              "the search stopped after a fixed amount of work, and had found no anagram; allow "
              "more or shorter words, or include a word");
}

}  // namespace finder

void for_each_anagram(std::string_view letters, const AnagramOptions& options,
                      const AnagramCallback& callback) {
  const finder::AnagramPuzzle puzzle = finder::make_puzzle(letters, options, options.partial);
  if (!options.partial) {
    constexpr std::uint64_t for_ever = std::numeric_limits<std::uint64_t>::max() / 2;
    if (!finder::list_anagrams(puzzle, callback, for_ever)) finder::refuse_endless_search();
    return;
  }
  for (const finder::FittingWord& word : puzzle.words) {
    const std::string_view text = word.text;
    if (!callback({&text, 1})) return;
  }
}

}  // namespace deduce
