#pragma once

#include "games/symmetry.hpp"
#include "search/bounds.hpp"
#include "search/cache.hpp"
#include "search/legal.hpp"
#include "search/table.hpp"

namespace deduce::search {

/// A position as the search sees it. Its cost depends on the first three fields alone.
struct Node {
  Secrets secrets;  ///< in increasing order
  int guesses_left = unlimited;
  GuessSet legal = {};
  Key key = {};
  const games::Symmetry* symmetry = nullptr;

  [[nodiscard]] Cost size() const { return static_cast<Cost>(secrets.size()); }
  [[nodiscard]] int guesses_left_after() const {
    return guesses_left == unlimited ? unlimited : guesses_left - 1;
  }
};

/// A table, with the mode's way from one node to the next.
class Space {
 public:
  Space(const Table& table, Mode mode);

  [[nodiscard]] const Table& table() const { return table_; }

  /// No guess splits the table's secrets, or any of them, into more parts.
  [[nodiscard]] int branching() const { return branching_; }

  /// `usual_cost` in 256ths, so that sums are exact and ties are the same everywhere.
  [[nodiscard]] Cost estimate(std::size_t size) const { return estimates_[size]; }

  [[nodiscard]] Node root(int guesses_left, const games::Symmetry& symmetry) const;

  /// One part of a guess. It has no symmetry until the caller gives it one.
  [[nodiscard]] Node child(const Node& parent, Guess guess, Feedback feedback, Secrets part) const;

  [[nodiscard]] games::Symmetry symmetry_after(const Node& parent, Guess guess) const;

 private:
  [[nodiscard]] Key key_of(const Node& node) const;

  const Table& table_;
  Legality legality_;
  int branching_;
  std::vector<Key> secret_keys_;
  std::vector<Cost> estimates_;
};

}  // namespace deduce::search
