#pragma once

#include <deduce/error.hpp>
#include <deduce/input.hpp>
#include <sstream>
#include <string>
#include <vector>

namespace deduce::test {

/// The position after turns such as "crane:bygbb those:bbbbg".
inline Position played(const GameOptions& options, const std::string& turns = "") {
  Position position{Game(options)};
  std::istringstream input(turns);
  for (std::string turn; input >> turn;) position = position.after(read_turn(turn));
  return position;
}

/// A list of the words between spaces.
inline WordList listing(const std::string& words) {
  WordList list{"list", {}};
  std::istringstream input(words);
  for (std::string word; input >> word;) list.words.push_back({word});
  return list;
}

inline GameOptions wordle_of(const std::string& words) {
  return {.answers = listing(words), .guesses = listing(words)};
}

inline std::vector<std::string> secrets_of(const Position& position, int board = 0) {
  std::vector<std::string> secrets(position.remaining(board));
  for (std::size_t rank = 0; rank < secrets.size(); ++rank) {
    secrets[rank] = position.candidate(rank, board).secret;
  }
  return secrets;
}

/// The message of the `Error` that an action throws.
template <typename Action>
std::string refusal(const Action& action) {
  try {
    static_cast<void>(action());
  } catch (const Error& error) {
    return error.what();
  }
  return "(accepted)";
}

}  // namespace deduce::test
