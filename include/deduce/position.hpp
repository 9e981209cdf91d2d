#pragma once

#include <cstddef>
#include <deduce/game.hpp>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace deduce {

struct Turn {
  text::Guess guess;
  /// Such as `bygbb` or `1A2B`. Several boards are joined by commas, with nothing for one already
  /// solved.
  text::Plain feedback;

  bool operator==(const Turn&) const = default;
};

/// A secret that fits every turn.
struct Candidate {
  text::Secret secret;
  double probability = 0;  ///< its share of the weight of its board's candidates
  bool offensive =
      false;  ///< a slur or an obscenity, while another word fits: do not show it unasked
};

/// A game and the turns played so far. Immutable and cheap to copy: keep the old one to undo.
/// Boards, turns and tiles are counted from 0 in this API. A board that is not there throws
/// `Error`.
class Position {
 public:
  /// Before the first turn.
  explicit Position(const Game& game);

  /// The position one turn later. The guess need not be listed or legal, and the feedback may be
  /// in any accepted notation. Throws `Error` if either cannot be read.
  [[nodiscard]] Position after(const Turn& turn) const;

  [[nodiscard]] const Game& game() const;
  [[nodiscard]] std::vector<Turn> turns() const;  ///< in the notation that Deduce prints
  [[nodiscard]] bool solved(int board = 0) const;
  [[nodiscard]] bool hidden(int board) const;  ///< in a sequence, until those before it are solved
  [[nodiscard]] bool won() const;              ///< every board is solved
  [[nodiscard]] bool nothing_fits() const;     ///< some board that is in play has no candidate

  /// Nothing if the game has no limit. A position may go past it, and then has less than 0.
  [[nodiscard]] std::optional<int> guesses_left() const;

  /// How many candidates a board has.
  [[nodiscard]] std::size_t remaining(int board = 0) const;

  /// Rank 0 is the likeliest; ties are in list order. Throws `Error` past the last.
  [[nodiscard]] Candidate candidate(std::size_t rank, int board = 0) const;

  /// Why the game would refuse this guess now, or nothing if it is legal.
  [[nodiscard]] std::optional<std::string> why_illegal(std::string_view guess) const;

 private:
  friend struct Internals;
  struct Data;
  explicit Position(std::shared_ptr<const Data> data);
  std::shared_ptr<const Data> data_;
};

/// The candidates that share one feedback for a guess.
struct Part {
  std::string feedback;
  std::vector<std::string> secrets;  ///< likeliest first
  double probability = 0;            ///< of this feedback
};

/// How a guess splits a board's candidates, the likeliest part first. It need not be legal.
/// If the host lies, a candidate is in several parts.
std::vector<Part> parts(const Position& position, std::string_view guess, int board = 0);

/// Every listed guess that the game would accept now, in list order. Nerdle accepts others too.
std::vector<std::string> legal_guesses(const Position& position);

}  // namespace deduce
