#pragma once

#include <cstddef>
#include <deduce/find_words.hpp>
#include <functional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "finder/word_conditions.hpp"
#include "finder/word_facts.hpp"
#include "finder/word_lines.hpp"
#include "words/lexicon.hpp"

namespace deduce::finder {

/// The words that meet some `WordOptions`. They are kept as lines of text, so that a list of the
/// whole lexicon costs little more than reading it.
class WordSearch {
 public:
  using Visit = std::function<void(std::string_view)>;

  /// Throws `Error` for a pattern or letters that cannot be read.
  explicit WordSearch(const WordOptions& options);

  [[nodiscard]] std::size_t size() const { return size_; }

  /// Visits the first `limit` words, in order.
  void for_each(std::size_t limit, const Visit& visit) const;

  /// Visits all words in order, many at a time, each with a line break after it.
  void for_each_page(const Visit& visit) const;

  [[nodiscard]] FoundWord describe(std::string_view word) const;

  /// The words that use every letter of `only`.
  [[nodiscard]] const auto& pangrams() const { return pangrams_; }

  /// Why nothing can be found, if the options alone show that.
  [[nodiscard]] const Message& contradiction() const { return contradiction_; }

 private:
  void search_lexicon(const WordConditions& conditions, words::Edition edition);
  void search_list(const WordConditions& conditions, const WordList& list,
                   const ProgressCallback& progress);
  void reorder(WordOrder order);

  WordFacts facts_;
  std::vector<WordLines> ranks_;  ///< the last comes first
  std::size_t size_ = 0;
  std::set<std::string, std::less<>> pangrams_;
  Message contradiction_;
};

}  // namespace deduce::finder
