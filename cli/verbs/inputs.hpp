#pragma once

#include <deduce/deduce.hpp>
#include <iosfwd>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cli/syntax/options.hpp"

// From options to the lists, the game and the position that a verb works on.
namespace deduce::cli {

/// Runs `work`, and puts `place` before the message of any `Error` that it throws.
template <class Work>
auto at_place(const std::string& place, Work work) {
  try {
    return work();
  } catch (const Error& error) {
    throw Error(place + ": " + error.what());
  }
}

/// Its notes go to standard error.
std::optional<WordList> load_list(const std::optional<std::string>& path, std::string_view flag);

/// The game's options with its lists read.
GameOptions load_rules(const Options& options);

/// Also passes the game's notes on to standard error.
Game load_game(const GameOptions& rules);

/// Standard input. A person at a terminal is first told what is expected.
std::istream& open_standard_input(std::string_view expected);

/// Whether an argument has feedback, and so is more than a guess.
bool is_turn(std::string_view argument);

/// The position after the turns among the arguments. With `-`, standard input comes first, and
/// arguments without feedback are the guesses of its share text.
Position load_position(const Game& game, std::span<const std::string> arguments);

Position load_position(const Options& options);

/// Throws `Error`, with the verb's usage, unless it got from `least` to `most` arguments.
void expect_arguments(const Options& options, std::size_t least, std::size_t most);

StrategyFormat strategy_format(std::string_view path);

/// Throws `Error` unless the secrets suit the game, one for each board.
void check_secrets(const Game& game, const std::vector<std::string>& secrets);

}  // namespace deduce::cli
