#pragma once

#include <map>
#include <mutex>
#include <vector>

#include "search/node.hpp"

namespace deduce::proof {

/// Place i takes the symbol from place `source[i]`, and each symbol in `from` becomes that in `to`.
struct Move {
  std::vector<int> source;
  std::u16string from = {};
  std::u16string to = {};

  auto operator<=>(const Move&) const = default;
};

/// The classes into which some moves divide the table's guesses.
struct Classes {
  std::vector<const Move*> moves;
  std::vector<bool> is_first;  ///< in its class, by the order of the game's list
};

/// The moves that leave some guesses as they are. Symbols that none of them has are `unused`: no
/// move names them, and they may be swapped freely. Empty if nothing can be moved.
struct Group {
  std::vector<Move> moves;
  std::u16string unused;

  [[nodiscard]] Group after(const games::Code& guess) const;
};

/// A peg game's symmetries as explicit moves, which is how a checker must be told of them.
class Symmetries {
 public:
  Symmetries(const search::Space& space, const games::Indices& places);

  [[nodiscard]] Group before_any_guess() const;

  /// Null if no two guesses are alike. It may be called from any thread.
  const Classes* classes(const Group& group);

 private:
  using Images = std::vector<search::Guess>;
  using Tried = std::map<Move, Images>;

  /// None if the move does not keep the table's guesses, secrets and weights as they are.
  [[nodiscard]] Images images_under(const Move& move) const;
  [[nodiscard]] Classes link(const std::vector<const Tried::value_type*>& moves) const;

  const search::Space& space_;
  const games::Indices& places_;
  std::mutex mutex_;
  std::map<games::Code, search::Guess> columns_;
  Tried tried_;
  std::map<std::vector<const Tried::value_type*>, Classes> classes_;
};

}  // namespace deduce::proof
