#include "finder/word_facts.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <deduce/error.hpp>
#include <utility>
#include <vector>

#include "finder/pattern.hpp"
#include "words/collation.hpp"
#include "words/unicode.hpp"

namespace deduce::finder {
namespace {

constexpr int full_rack = 7;
constexpr int full_rack_bonus = 50;
constexpr std::array<std::uint8_t, 26> tile_values{1, 3, 3, 2,  1, 4, 2, 4, 1, 8, 5, 1, 3,
                                                   1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10};

}  // namespace

std::u32string letters_of(std::string_view text, const words::Alphabet& alphabet) {
  std::u32string letters = alphabet.tiles(text);
  std::erase_if(letters, [](char32_t symbol) { return !words::Alphabet::is_letter(symbol); });
  return letters;
}

WordFacts::WordFacts(std::string_view language, const Accents& accents,
                     std::optional<std::string_view> rack)
    : alphabet_(language, accents), language_(words::find_language(language)) {
  if (rack) rack_ = letters_of(*rack, alphabet_);
}

WordFacts::WordFacts(const AnagramOptions& options, std::string_view rack)
    : WordFacts(options.language, accents_of(options), std::string(rack) + options.on_board) {
  const auto tiles = std::ssize(letters_of(rack, alphabet_)) +
                     std::ranges::count_if(words::normalize(rack), is_blank);
  if (tiles == full_rack) {
    bonus_length_ = full_rack + static_cast<int>(letters_of(options.on_board, alphabet_).size());
  }
}

FoundWord WordFacts::of(std::string_view word) const {
  FoundWord found{.word = std::string(word)};
  std::u32string unused = rack_.value_or(U"");
  bool has_score = language_.code == "en";
  int score = 0;
  for (const char32_t letter : letters_of(word, alphabet_)) {
    ++found.length;
    const std::size_t tile = unused.find(letter);
    if (tile != std::u32string::npos) unused.erase(tile, 1);
    if (rack_ && tile == std::u32string::npos) {
      found.blanks.push_back(alphabet_.text({&letter, 1}));
    } else if (letter - U'a' < tile_values.size()) {
      score += tile_values[letter - U'a'];
    } else {
      has_score = false;
    }
  }
  if (has_score) found.score = score + (found.length == bonus_length_ ? full_rack_bonus : 0);
  return found;
}

void WordFacts::check(WordOrder order) const {
  if (order != WordOrder::score || language_.code == "en") return;
  throw Error(ErrorCode::option_conflict,
              "only the Scrabble scores of English are known; choose another order",
              {.option = "sort"});
}

void WordFacts::sort(std::span<std::string_view> texts, WordOrder order) const {
  if (order == WordOrder::commonest) return;
  struct Ranked {
    std::pair<int, std::size_t> loss = {};  ///< the score negated, and then the blanks spent
    std::string key = {};
    std::string_view text;
  };
  std::vector<Ranked> ranked;
  ranked.reserve(texts.size());
  for (const std::string_view text : texts) {
    if (order == WordOrder::score) {
      const FoundWord found = of(text);
      ranked.push_back({.loss = {-found.score.value_or(-1), found.blanks.size()}, .text = text});
    } else {
      ranked.push_back({.key = words::sort_key(text, language_), .text = text});
    }
  }
  std::ranges::stable_sort(ranked, [](const Ranked& a, const Ranked& b) {
    return a.loss != b.loss ? a.loss < b.loss : a.key < b.key;
  });
  std::ranges::transform(ranked, texts.begin(), &Ranked::text);
}

}  // namespace deduce::finder
