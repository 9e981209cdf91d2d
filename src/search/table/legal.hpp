#pragma once

#include <deduce/game.hpp>
#include <functional>
#include <map>
#include <vector>

#include "search/table/table.hpp"

namespace deduce::search {

/// A bit for each guess of a table. An empty vector means that every guess is legal.
using GuessSet = std::vector<std::uint64_t>;

/// With each guess's bit set, unlike the empty set that stands for them all.
GuessSet every_guess_of(const Table& table);

/// Lists the set's guesses in order. The list of an empty set is empty.
void list_guesses(const GuessSet& set, std::vector<Guess>& out);

bool includes(const GuessSet& set, const GuessSet& subset);

inline void insert(GuessSet& set, std::size_t guess) {
  set[guess / 64] |= std::uint64_t{1} << guess % 64;
}

inline bool contains(const GuessSet& set, std::size_t guess) {
  return (set[guess / 64] >> guess % 64 & 1U) != 0;
}

/// How the legal guesses shrink with each turn. All of the table's guesses are legal at first.
class Legality {
 public:
  Legality(const Table& table, Mode mode);

  [[nodiscard]] Mode mode() const { return mode_; }
  [[nodiscard]] GuessSet after(const GuessSet& legal, Guess guess, Feedback feedback) const;

 private:
  /// The guesses that have one symbol in each place, and that have more than so many copies of it.
  struct Holders {
    std::array<GuessSet, limits::longest_code> in_place;
    std::array<GuessSet, limits::longest_code> more_than;
  };

  void index_symbols();
  template <typename Cell>
  void prepare_fitting();

  const Table& table_;
  Mode mode_;
  GuessSet all_;
  std::map<games::Symbol, Holders> holders_;
  std::function<void(Guess, Feedback, GuessSet&)> keep_fitting_;
};

}  // namespace deduce::search
