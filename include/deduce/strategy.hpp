#pragma once

#include <cstddef>
#include <cstdint>
#include <deduce/position.hpp>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace deduce {

/// A guess, and what to play after each feedback but the winning one.
struct Strategy {
  text::Plain feedback;  ///< the one that leads here; empty at the root
  text::Guess guess;
  std::size_t remaining = 0;  ///< candidates before the guess
  std::vector<Strategy> next;

  bool operator==(const Strategy&) const = default;
};

enum class StrategyFormat {
  json,         ///< records the rules, the turns and a hash of each list
  tree,         ///< Alex Selby's text format
  leaderboard,  ///< a line for each secret, of its guesses between commas
};

struct StrategyOptions {
  bool weighted = false;  ///< it covers every candidate, and plays on past the guess limit
};

/// The text of a strategy file for a strategy that starts at this position.
std::string write_strategy(const Strategy& strategy, const Position& position,
                           StrategyFormat format, const StrategyOptions& options = {});

/// What a strategy file holds. Selby's format has only the strategy. A leaderboard file has no
/// feedback, so its `strategy` is only the first guess.
struct StrategyFile {
  Strategy strategy;  ///< as written, and not checked; each `remaining` is 0
  StrategyFormat format = StrategyFormat::json;
  std::optional<GameOptions> rules = {};  ///< all but the player's own lists
  std::vector<Turn> turns = {};           ///< played before the strategy starts
  bool weighted = false;

  struct Record;
  std::shared_ptr<const Record> record = {};  ///< what else `verify` needs of the text
};

/// Tells the format from the text. Throws `Error` if it is unreadable.
StrategyFile read_strategy(std::string_view text);

struct Verdict {
  bool valid = false;
  std::int64_t total = 0;  ///< guesses, summed over the secrets that were found
  int worst = 0;
  std::size_t secrets = 0;  ///< how many were replayed
  std::vector<text::Plain> problems;
  bool weighted = false;  ///< otherwise the next two take the secrets as equally likely
  double cost = 0;        ///< mean guesses; a game past the limit counts the limit, plus 40
  double risk = 0;        ///< of passing the limit
  Remarks notes = {};
};

/// Replays a file from `read_strategy` against every secret, with the plain rules. If `position`
/// has no turns, the turns that the file records are played first. A JSON file says by itself
/// whether it is weighted.
Verdict verify(const StrategyFile& file, const Position& position,
               const StrategyOptions& options = {});

}  // namespace deduce
