#pragma once

#include "advice/playout/foresight.hpp"
#include "position/state.hpp"

namespace deduce::advice {

/// One from each of `count` equal stretches, in order. The same list always gives the same sample.
Indices spread_sample(std::span<const Index> all, std::size_t count);

/// A position, laid out for play-outs: what all of them share, and none changes.
class Stage {
 public:
  /// Places in the stage's list of secrets, likeliest first.
  using Members = std::span<const std::uint32_t>;

  /// A board that is not yet solved.
  struct OpenBoard {
    Indices members;
    double weight = 0;
    std::vector<double> sums;  ///< of the weights up to each member; empty if they are alike
    bool hidden = false;
  };

  /// With no `guesses_left`, no game is lost.
  Stage(const State& position, std::optional<int> guesses_left);

  [[nodiscard]] Index secret(std::uint32_t member) const { return (*secrets_)[member]; }
  [[nodiscard]] const Code& code(std::uint32_t member) const {
    return game.guesses[secret(member)];
  }
  [[nodiscard]] double weight(std::uint32_t member) const { return game.weight(secret(member)); }
  [[nodiscard]] std::size_t secret_count() const { return secrets_->size(); }

  /// Boards with the same candidates have the same place in `boards`.
  [[nodiscard]] const OpenBoard& board(std::size_t open) const { return boards[places[open]]; }

  /// The secret of an open board in one of an endless row of games. Any run of games from the first
  /// covers each board's candidates evenly, by weight.
  [[nodiscard]] std::uint32_t dealt(std::uint64_t deal, std::size_t open) const;

  /// Of more than `most` secrets, it takes some of the likelier ones. Together they weigh `all`.
  [[nodiscard]] Sample sample(Members members, double all, std::size_t most) const;

  /// What a guess does to the boards of these samples.
  [[nodiscard]] Prospect prospect(const Code& guess, std::span<const Sample* const> samples) const;

  const State& state;
  const games::Definition& game;
  const Foresight foresight;
  const std::optional<int> left;
  std::vector<OpenBoard> boards;
  std::vector<std::size_t> places;  ///< for each open board

 private:
  std::shared_ptr<const Indices> secrets_;
};

}  // namespace deduce::advice
