#pragma once

#include <deduce/position.hpp>

#include "games/catalogue.hpp"
#include "support/random_games.hpp"

namespace deduce::test {

/// Sums of one target, among which many are each other in another order.
inline GameOptions random_sums(std::mt19937& random) {
  GameOptions options{.name = "mathler", .length = 5, .target = 2 + static_cast<int>(random() % 9)};
  std::vector<std::string> sums = legal_guesses(Position(Game(options)));
  std::erase_if(sums,
                [](const std::string& sum) { return sum.find_first_of("056789") < sum.size(); });
  options.answers = options.guesses = WordList{"random", {}};
  for (std::size_t count = 3 + random() % 14; count > 0; --count) {
    options.answers->words.push_back({sums[random() % sums.size()]});
    options.guesses->words.push_back({sums[random() % sums.size()]});
  }
  options.mode = static_cast<Mode>(random() % 3);
  return options;
}

/// Those, or a small game on words by any rules in the catalogue that the search takes.
inline GameOptions random_other_game(std::mt19937& random) {
  std::vector<std::string_view> names;
  for (const games::Entry& entry : games::catalogue()) {
    if (entry.codes.keys == "letters" && !entry.rules(3)->traits().lies && entry.name != "wordle") {
      names.push_back(entry.name);
    }
  }
  const int limit = random() % 3 == 0 ? no_limit : 2 + static_cast<int>(random() % 4);
  GameOptions options;
  if (random() % 3 == 0) {
    options = random_sums(random);
  } else {
    options.name = names[random() % names.size()];
    options.length = std::array{3, 3, 4, 5, 6}[random() % 5];
    const auto letters = static_cast<int>(3 + random() % 5);
    options.answers = random_words(random, 3 + random() % 12, *options.length, letters);
    options.guesses = random_words(random, 1 + random() % 12, *options.length, letters);
    options.mode = random() % 2 == 0 ? Mode::any : Mode::consistent;
  }
  options.max_guesses = limit;
  return options;
}

}  // namespace deduce::test
