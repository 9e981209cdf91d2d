#include <array>
#include <deduce/limits.hpp>

#include "support.hpp"

/// A list that is accepted makes a game whose chances are numbers, and whose words read back.
void deduce::fuzz::try_input(std::string_view text) {
  const auto list = unless_refused([&] { return read_word_list(text, "list"); });
  if (!list) return;
  for (const Word& word : list->words) {
    require(!word.text.empty() && word.text.size() <= limits::word_bytes);
    require(word.weight.value_or(1) >= 0 &&
            word.weight.has_value() == list->words[0].weight.has_value());
  }
  // The length picks the language, so that each input costs two games.
  constexpr std::array languages{"", "tr", "he", "ko", "fr", "el", "codepoints"};
  const char* language = languages.at(text.size() % languages.size());
  for (const bool fold : {false, true}) {
    const auto game = unless_refused([&] {
      return Game(
          {.answers = list, .guesses = list, .accents = {.fold = fold}, .language = language});
    });
    if (!game) continue;
    const Candidate likeliest = Position(*game).candidate(0);
    require(likeliest.probability > 0 && likeliest.probability <= 1);
    require(std::ssize(game->tiles(likeliest.secret)) == game->length());
  }
}
