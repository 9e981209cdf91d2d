#include "finder/word_conditions.hpp"

#include <algorithm>
#include <deduce/error.hpp>
#include <deduce/limits.hpp>

#include "finder/word_facts.hpp"
#include "words/say.hpp"
#include "words/unicode.hpp"

namespace deduce::finder {
namespace {

/// Sorted. People type them with spaces or commas between.
std::u32string given_letters(std::string_view text, const std::string& option,
                             const words::Alphabet& alphabet) {
  std::u32string letters = alphabet.tiles(text);
  std::erase_if(letters, [](char32_t symbol) { return symbol == U',' || words::is_space(symbol); });
  const auto stray = std::ranges::find_if_not(letters, words::Alphabet::is_letter);
  if (stray != letters.end()) {
    throw Error(ErrorCode::bad_option,
                say("--{} takes letters, and '{}' is none; leave it out", option,
                    alphabet.text({&*stray, 1})),
                {.option = option});
  }
  std::ranges::sort(letters);
  if (option != "has") {
    letters.erase(std::ranges::unique(letters).begin(), letters.end());
  } else if (std::ssize(letters) > limits::anagram_letters) {
    throw Error(ErrorCode::too_large,
                say("--has takes at most {} letters; give fewer", limits::anagram_letters),
                {.option = option});
  }
  return letters;
}

}  // namespace

WordConditions::WordConditions(const WordOptions& options)
    : alphabet(options.language, accents_of(options)),
      shapes(read_pattern(options.pattern, alphabet)),
      has(given_letters(options.has, "has", alphabet)),
      without(given_letters(options.without, "without", alphabet)),
      only(given_letters(options.only, "only", alphabet)),
      shortest(std::max({1, options.min_length, options.length.value_or(1)})),
      longest(std::clamp(options.length.value_or(limits::anagram_letters), 0,
                         limits::anagram_letters)) {
  if (shapes.empty()) shapes.emplace_back().add_star();
}

bool WordConditions::allows(char32_t letter) const {
  return words::Alphabet::is_letter(letter) && !std::ranges::binary_search(without, letter) &&
         (only.empty() || std::ranges::binary_search(only, letter));
}

bool WordConditions::met_by(std::u32string_view entry) const {
  if ((has.tiles_of(entry) & has.all()) != has.all()) return false;
  std::size_t length = 0;
  for (const WordPattern& shape : shapes) {
    const std::u32string_view word = entry.substr(0, entry.find(U' '));
    entry.remove_prefix(std::min(entry.size(), word.size() + 1));
    length += word.size();
    if (word.empty() || !shape.matches(word) ||
        !std::ranges::all_of(word, [&](char32_t letter) { return allows(letter); })) {
      return false;
    }
  }
  return entry.empty() && length >= shortest && length <= longest;
}

Message WordConditions::contradiction() const {
  for (const char32_t letter : has.letters()) {
    if (allows(letter)) continue;
    const bool banned = std::ranges::binary_search(without, letter);
    return remark("contradiction", "The letter {} is wanted by --has, and {}.",
                  alphabet.text({&letter, 1}),
                  Message(banned ? "ruled out by --without" : "is missing from --only"));
  }
  if (shapes.size() == 1) return {};
  return remark(
      "contradiction",
      "A space in the pattern asks for a phrase, and the word list has none that fits. Write a "
      "dot for a letter that you do not know.");
}

}  // namespace deduce::finder
