#include <deduce/find_words.hpp>
#include <span>

#include "finder/anagram_puzzle.hpp"
#include "finder/word_facts.hpp"

namespace deduce {

std::vector<FoundWord> rack_words(std::string_view letters, const AnagramOptions& options,
                                  WordOrder order) {
  const finder::WordFacts facts(options, letters);
  facts.check(order);
  const finder::AnagramPuzzle puzzle = finder::make_puzzle(letters, options, true);
  std::vector<std::string_view> texts;
  texts.reserve(puzzle.words.size());
  for (const finder::FittingWord& word : puzzle.words) texts.emplace_back(word.text);

  // The puzzle's words come longest first, and only scores are compared across lengths.
  for (std::size_t first = 0, end = 0; first < texts.size(); first = end) {
    while (end < texts.size() &&
           (order == WordOrder::score || puzzle.words[end].length == puzzle.words[first].length)) {
      ++end;
    }
    facts.sort(std::span(texts).subspan(first, end - first), order);
  }
  std::vector<FoundWord> found;
  found.reserve(texts.size());
  for (const std::string_view text : texts) found.push_back(facts.of(text));
  return found;
}

}  // namespace deduce
