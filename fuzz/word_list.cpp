#include <array>
#include <deduce/limits.hpp>

#include "support.hpp"

/// A list that is accepted makes a game whose chances are numbers, and whose words read back.
void deduce::fuzz::try_input(std::string_view text) {
  unless_refused([&] {
    const WordList words{"list", {{"crane"}, {"cigar"}}};
    return Game({.answers = words,
                 .guesses = words,
                 .past = WordList{"past", {{std::string(text) + '\n'}}}});
  });
  const auto list = unless_refused([&] { return read_word_list(text, "list"); });
  if (!list) return;
  require(list->puzzles.empty() || list->puzzles.size() == list->words.size());
  for (const Puzzle& puzzle : list->puzzles) {
    require(puzzle.date == 0 || (puzzle.date > 19000000 && puzzle.date / 100 % 100 <= 12));
  }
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
