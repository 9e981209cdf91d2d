#include <deduce/riddle.hpp>

#include "../tests/support/slow_pipe.hpp"
#include "support.hpp"

namespace {

std::optional<std::vector<std::string>> riddle_words(std::streambuf&& source) {
  return deduce::fuzz::unless_refused([&] {
    std::istream input(&source);
    deduce::RiddleInput riddles = deduce::read_riddles(input);
    for (const deduce::Word& word : riddles.dictionary.words) riddles.words.push_back(word.text);
    return riddles.words;
  });
}

}  // namespace

/// Colour blocks, counted turns and riddles, which are the same however their bytes arrive.
void deduce::fuzz::try_input(std::string_view text) {
  for (const Game& game : small_games()) unless_refused([&] { return read(game, text); });
  require(riddle_words(std::stringbuf(std::string(text))) ==
          riddle_words(test::SlowPipe(std::string(text))));
  unless_refused([&] {
    std::istringstream input{std::string(text)};
    RiddleInput riddles = read_riddles(input);
    for_each_riddle(riddles.words, {.dictionary = std::move(riddles.dictionary)},
                    [](const Riddle& /*riddle*/) {});
    return true;
  });
}
