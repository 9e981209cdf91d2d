#pragma once

#include <memory>
#include <span>

#include "position/state.hpp"
#include "search/node.hpp"

namespace deduce::advice {

std::vector<Code> codes_of(const State& state, std::span<const Index> indices);

/// The game's symmetries that the turns so far leave.
games::Symmetry symmetry_of(const State& state);

/// The guesses left, or `search::unlimited`.
int depth_left(const State& state);

/// Reads a guess that the player has fixed. Throws `Error` if the game would refuse it.
Code read_legal_guess(const Position& position, std::string_view text);

/// A position laid out for the search.
class Problem {
 public:
  /// The table has the secrets in the given order, then the other guesses. Those of `extra` are
  /// added if they are not among them.
  Problem(const State& state, const Indices& secrets, const Indices& guesses,
          std::span<const Code> extra = {});

  [[nodiscard]] const search::Space& space() const { return space_; }
  [[nodiscard]] search::Node root(int guesses_left) const {
    return space_.root(guesses_left, symmetry_);
  }

  [[nodiscard]] const Code& code(search::Guess guess) const { return table_->guesses()[guess]; }
  [[nodiscard]] std::optional<search::Guess> find(const Code& code) const;

 private:
  std::unique_ptr<search::Table> table_;
  search::Space space_;
  games::Symmetry symmetry_;
};

}  // namespace deduce::advice
