#include "finder/anagram_list.hpp"

#include "finder/anagram_memo.hpp"
#include "finder/anagram_tree.hpp"

namespace deduce {
namespace finder {
namespace {

class Lister {
 public:
  Lister(const AnagramPuzzle& puzzle, const AnagramCallback& callback)
      : tree_(puzzle),
        callback_(callback),
        included_(puzzle.included.size()),
        words_(puzzle.included.begin(), puzzle.included.end()) {
    words_.resize(included_ + limits::anagram_letters);
  }

  void run() { list(tree_.root(), tree_.classes(), 0); }

 private:
  /// Lists the anagrams that begin with `depth` classes of the path. Returns false to stop.
  bool list(const Remainder& left, WordClasses classes, std::size_t depth) {
    if (left.length == 0) {
      ++paths_;
      return depth == 0 ? callback_({words_.data(), included_}) : spell(0, depth, 0);
    }
    if (dead_ends_.find(left) != nullptr) return true;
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
  std::size_t included_;
  std::vector<std::string_view> words_;
  std::array<std::uint32_t, limits::anagram_letters> path_{};
  std::uint64_t paths_ = 0;
  AnagramMemo dead_ends_;
};

}  // namespace

void list_anagrams(const AnagramPuzzle& puzzle, const AnagramCallback& callback) {
  if (puzzle.max_words.value_or(0) >= 0) Lister(puzzle, callback).run();
}

}  // namespace finder

void for_each_anagram(std::string_view letters, const AnagramOptions& options,
                      const AnagramCallback& callback) {
  const finder::AnagramPuzzle puzzle = finder::make_puzzle(letters, options);
  if (!options.partial) return finder::list_anagrams(puzzle, callback);
  for (const finder::FittingWord& word : puzzle.words) {
    const std::string_view text = word.text;
    if (!callback({&text, 1})) return;
  }
}

}  // namespace deduce
