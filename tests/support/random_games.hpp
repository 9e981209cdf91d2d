#pragma once

#include <array>
#include <cmath>
#include <deduce/game.hpp>
#include <random>
#include <set>
#include <string>

namespace deduce::test {

/// Words over few letters, so that they are hard to tell apart.
inline WordList random_words(std::mt19937& random, std::size_t count, int length, int letters) {
  WordList list{"random", {}};
  std::set<std::string> seen;
  for (std::size_t i = 0; i < count; ++i) {
    std::string word;
    for (int place = 0; place < length; ++place) {
      // Most variety is in the first places, as in the traps of the real game.
      word += static_cast<char>('a' + random() % (place < 2 ? letters : 2));
    }
    if (seen.insert(word).second) list.words.push_back({word});
  }
  return list;
}

/// A few heavy secrets and many light ones, as in the lexicon. Some weights are equal.
inline double random_weight(std::mt19937& random) {
  return std::max(0.01, std::pow(static_cast<double>(1 + random() % 30) / 30, 4));
}

/// A game that an exhaustive search can finish: tiles of any width, or pegs, in any mode.
inline GameOptions random_small_game(std::mt19937& random) {
  const auto below = [&](int end) { return static_cast<int>(random() % end); };
  GameOptions options{.max_guesses = below(3) == 0 ? no_limit : 2 + below(4)};
  if (below(4) == 0) {
    options.name = below(2) == 0 ? "mastermind" : "number";
    options.length = 1 + below(3);
    options.repeats = below(3) > 0;
    options.symbols = std::string("01234").substr(0, *options.length == 3 ? 3 : 2 + below(4));
    options.mode = below(2) == 0 ? Mode::any : Mode::consistent;
    if (below(4) == 0) options.banned = {options.symbols.substr(0, *options.length)};
    return options;
  }
  options.length = std::array{3, 3, 4, 5, 6}[below(5)];
  const int letters = 3 + below(8);
  options.answers = random_words(random, 3 + below(18), *options.length, letters);
  options.guesses = random_words(random, 1 + below(16), *options.length, letters);
  options.mode = static_cast<Mode>(below(3));
  return options;
}

/// Tiles with a tight limit, whose secrets are mostly in two families and lack some letters that
/// the guesses have.
inline GameOptions random_family_game(std::mt19937& random) {
  const int length = 3 + static_cast<int>(random() % 2);
  const auto letter = [&](int letters) { return static_cast<char>('a' + random() % letters); };
  const auto word = [&](int letters) {
    std::string text;
    while (std::ssize(text) < length) text += letter(letters);
    return text;
  };
  std::set<std::string> secrets{word(12), word(12)};
  for (const std::size_t size : {5 + random() % 7, random() % 7}) {
    std::string member = word(4);
    const std::size_t place = random() % length;
    for (std::size_t i = 0; i < size; ++i) {
      member[place] = letter(13);
      secrets.insert(member);
    }
  }
  GameOptions options{.length = length, .max_guesses = 3 + static_cast<int>(random() % 2)};
  options.mode = static_cast<Mode>(random() % 3);
  options.answers = options.guesses = WordList{"families", {}};
  for (const std::string& secret : secrets) options.answers->words.push_back({secret});
  for (int i = 0; i < 30; ++i) options.guesses->words.push_back({word(i % 2 == 0 ? 13 : 26)});
  return options;
}

/// A small game with weights, but for peg games and some others, whose secrets stay equally likely.
inline GameOptions random_weighted_game(std::mt19937& random,
                                        GameOptions (*make)(std::mt19937&) = random_small_game) {
  GameOptions options = make(random);
  if (options.answers && random() % 8 > 0) {
    for (Word& word : options.answers->words) word.weight = random_weight(random);
  }
  return options;
}

}  // namespace deduce::test
