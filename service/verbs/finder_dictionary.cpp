#include <algorithm>

#include "service/verbs/verbs.hpp"
#include "words/unicode.hpp"

namespace deduce::service {

std::optional<WordList> finder_dictionary(Call& call) {
  std::optional<WordList> list = call.list(call.options.dictionary, "dictionary");
  if (!list) return list;
  // What spoils a list is ASCII, which needs no decoding: digits, spaces and punctuation.
  const auto is_no_word = [](const Word& word) {
    return std::ranges::any_of(word.text, [](unsigned char byte) {
      return byte < words::first_non_ascii && (byte | 0x20U) - 'a' >= 26U;
    });
  };
  // A sample clears most lists, so that a long one is not gone through twice.
  std::size_t spoilt = 0;
  const std::size_t step = 1 + list->words.size() / 10'000;
  for (std::size_t at = 0; at < list->words.size(); at += step) {
    spoilt += is_no_word(list->words[at]);
  }
  if (20 * spoilt * step <= list->words.size()) return list;
  const auto count = std::ranges::count_if(list->words, is_no_word);
  if (10 * count > std::ssize(list->words)) {
    const std::string& example = std::ranges::find_if(list->words, is_no_word)->text;
    call.note(remark("not_words", "{}: {} of {} entries have more than letters{}", list->name,
                     count, list->words.size(),
                     such_as(words::excerpt(words::normalize(example)))));
  }
  return list;
}

}  // namespace deduce::service
