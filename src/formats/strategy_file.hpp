#pragma once

#include <deduce/error.hpp>
#include <deduce/strategy.hpp>
#include <string>
#include <string_view>

#include "formats/json.hpp"
#include "position/state.hpp"

// The readers check a file's shape, and leave its guesses and feedback to `verify`. They throw
// `Error`.

namespace deduce::formats {

/// Throws `Error` for a game without strategy files: on several boards, or with a host who lies.
const State& on_one_board(const Position& position);

/// The secrets that a strategy must find, likeliest first.
Indices covered_secrets(const State& state, bool weighted);

struct JsonStrategy {
  Strategy root;
  Json fingerprint;  ///< as much of one as the file has
  bool weighted = false;
};

/// A `fingerprint` that covers every candidate and its weight, if the weights count.
Json strategy_fingerprint(const State& state, bool weighted);

/// The rules of a file, if it names its game. Those that format 1 leaves out of a peg game are
/// found from the hashes of its lists.
std::optional<GameOptions> stored_rules(const JsonStrategy& file);

std::string write_json(const Strategy& strategy, const State& state, bool weighted);
JsonStrategy read_json(std::string_view text);

std::string write_tree(const Strategy& strategy, const State& state, bool weighted);

/// This format lists the wins: each is a branch without a guess.
Strategy read_tree(std::string_view text);

/// The guesses of each game, of which the last is its secret.
using Games = std::vector<std::vector<std::string>>;

std::string write_leaderboard(const Strategy& strategy, const State& state, bool weighted);

/// Empty if the text is not in this format.
Games read_leaderboard(std::string_view text);

/// The games as `read_tree` would give them. Lines that no one strategy could play are `problems`.
Strategy join_games(const Games& games, const State& state, std::vector<std::string>& problems);

}  // namespace deduce::formats

struct deduce::StrategyFile::Record {
  formats::Json fingerprint = {};  ///< of a JSON file
  Strategy with_wins = {};         ///< of a text tree
  formats::Games games = {};       ///< of a leaderboard file
};
