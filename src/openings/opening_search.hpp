#pragma once

#include <atomic>
#include <deque>
#include <mutex>
#include <vector>

#include "search/search.hpp"

namespace deduce::search {

/// Guesses that are all played unless one wins, and the least that the root costs with them.
struct Opening {
  std::vector<Guess> guesses;
  Cost cost = impossible;
};

/// The search for a pair takes so many promising guesses, each with every other guess.
inline constexpr std::size_t paired_guesses = 1000;

/// Finds the best openings of two or more guesses, where every guess is always legal. An opening
/// must fit in the guesses that are left.
class OpeningSearch {
 public:
  /// `places` gives each guess's place in the game's list, which breaks ties.
  OpeningSearch(Search& search, Node root, std::span<const games::Index> places, std::size_t top)
      : search_(search), root_(std::move(root)), places_(places), top_(top) {}

  /// Ranks the openings made of the `fixed` guesses and `blanks` more. Two blanks allow no fixed
  /// guess. Returns whether it has tried them all. It may throw `Stopped`.
  bool run(std::span<const Guess> fixed, std::size_t blanks);

  // These may be asked from any thread at any time.
  [[nodiscard]] std::vector<Opening> best() const;
  [[nodiscard]] double share_done() const { return done_; }

 private:
  /// What some fixed guesses cost, and the positions that they leave.
  struct Start {
    std::vector<Guess> guesses;
    Cost cost = 0;
    std::vector<Node> parts;  ///< heaviest first
    games::Symmetry symmetry;
    std::deque<std::vector<Secret>> secrets;  ///< what the parts point to
  };

  bool try_pairs();
  void play(std::span<const Guess> guesses, Start& start) const;
  void try_partners(const Start& start, const std::function<bool(Guess)>& wanted, bool any_order);
  void try_last(const Start& start, Guess guess, bool any_order);
  [[nodiscard]] Cost gain_of_going_first(Guess guess, Guess other) const;
  void record(Opening opening);

  Search& search_;
  Node root_;
  std::span<const games::Index> places_;
  std::size_t top_;

  mutable std::mutex mutex_;
  std::vector<Opening> best_;
  std::atomic<Cost> limit_ = impossible;  ///< no opening that costs this much is among the best
  std::atomic<double> done_ = 0;
};

}  // namespace deduce::search
