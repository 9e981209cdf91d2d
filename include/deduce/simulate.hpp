#pragma once

#include <cstddef>
#include <cstdint>
#include <deduce/position.hpp>
#include <deduce/progress.hpp>
#include <deduce/word_list.hpp>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace deduce {

/// All but `best` look one step ahead, and break ties by a possible secret, then list order.
enum class Policy {
  best,           ///< what `hint` suggests
  worst_case,     ///< the smallest largest part (Knuth)
  entropy,        ///< the most information
  parts,          ///< the most parts
  expected_size,  ///< the smallest expected part
};

struct SimulateOptions {
  Policy policy = Policy::best;
  std::string first = {};                ///< fixes the next guesses, as in `crane,spilt`
  std::optional<WordList> against = {};  ///< the secrets to play; by default every candidate
  std::size_t games = 1000;              ///< several boards only: the size of the sample
  std::uint64_t seed = 1;                ///< several boards only
  int threads = 0;                       ///< 0 for all cores; the result does not depend on it
  ProgressCallback progress = {};        ///< cancelling keeps the games that were finished

  /// Chooses each guess in place of `policy`, on the calling thread. It is asked once for each
  /// position, and must give a legal guess. What it throws passes through.
  std::function<std::string(const Position&)> player = {};
};

struct PlayedGame {
  text::Secret secret;  ///< joined by commas on several boards
  int guesses = 0;
};

/// A game is played on past the guess limit, and then counts as lost.
struct Simulation {
  std::size_t games = 0;
  std::int64_t total = 0;                 ///< guesses from the position on, summed over the games
  std::vector<std::size_t> distribution;  ///< the first item counts the wins in one guess
  std::size_t lost = 0;
  std::vector<PlayedGame> hardest;   ///< up to ten, the longest first
  std::vector<text::Plain> unknown;  ///< entries of `against` that are not candidates
  bool cancelled = false;
  double cost = 0;  ///< as in `Suggestion`; with `against`, or on several boards, games weigh alike

  /// On one board, the `unknown` entries that fit the turns. Each is played as the rarest of words,
  /// which is guessed once nothing else fits. They count in no other figure.
  std::vector<PlayedGame> unlisted = {};
};

/// Plays from the position to the end against each secret. Throws `Error` for bad options.
Simulation simulate(const Position& position, const SimulateOptions& options = {});

}  // namespace deduce
