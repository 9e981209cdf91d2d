#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <unordered_map>
#include <vector>

#include "search/driver/light_tail.hpp"

namespace deduce::search {

/// What is known of one guess at the root.
struct Ranked {
  Guess guess = 0;
  Cost lower = 0;            ///< no strategy with it costs less
  Cost upper = impossible;   ///< the cost of the best strategy found with it
  int width = 0;             ///< of the search that found that
  Cost lower_from_here = 0;  ///< in a ranking: the least `lower` of the guesses not above it
  bool proven = false;       ///< in a ranking: its cost and its rank are settled
};

/// Told of what a pass finds, from one thread at a time.
struct Observer {
  std::function<void(Guess, Bound)> on_guess = {};
  std::function<void(Guess, Feedback, Bound)> on_part = {};  ///< of a guess that takes long
};

/// One sweep over the root's guesses, the most promising first.
struct Pass {
  int width = 0;                 ///< of the search below each guess; 0 is exhaustive
  std::size_t count = SIZE_MAX;  ///< of the guesses to try
  std::size_t top = 1;           ///< so many get their exact cost, and the rest only a bound
  Cost ceiling = impossible;     ///< it is enough to show that a guess costs this much
  std::function<bool(std::size_t)> skips = {};  ///< by a guess's place in the order
  bool sieves = false;           ///< first rules out the guesses that cannot win every game
  bool tracks_progress = false;  ///< for `Driver::share_done`
};

/// The top of every search. It makes the passes that plans.hpp asks for, and at any moment holds
/// the best strategies so far and a lower bound. Of equal guesses a candidate comes first, then the
/// earlier in the game's list, whatever the order in which they were tried.
class Driver {
 public:
  /// `places` has each guess's place in the game's list. Without an `only` guess, it ranks all
  /// those that tell anything.
  Driver(Search& search, Node root, std::span<const games::Index> places,
         std::optional<Guess> only = {})
      : search_(search), root_(std::move(root)), places_(places), only_(only) {}

  // Before the first pass.

  void offer_only(std::function<bool(Guess)> is_offered) { is_offered_ = std::move(is_offered); }
  /// Until they have a strategy, narrow passes take these before the promising guesses.
  void try_first(std::vector<Guess> guesses) { favoured_ = std::move(guesses); }
  /// Takes a guess's bound at the root's width from an earlier run.
  void assume(Guess guess, Bound bound);
  /// For the passes at the root's width.
  void observe(Observer observer) { observer_ = std::move(observer); }

  /// False if it is stopped. The results so far still hold.
  bool run(const Pass& pass);

  /// Up to `top` guesses that have a strategy, best first. May be asked from any thread.
  [[nodiscard]] std::vector<Ranked> best(std::size_t top) const;
  /// Every guess: those with a strategy as in `best`, and then the others by their bounds.
  [[nodiscard]] std::vector<Ranked> all() const;
  [[nodiscard]] Cost lower_bound() const;
  [[nodiscard]] double share_done() const;
  /// Whether the last pass was at the root's width, and left no guess open.
  [[nodiscard]] bool complete() const { return complete_; }

  /// Of a guess from `best`. It is not budgeted, and may throw `Stopped` if it is cancelled.
  TableStrategy strategy(const Ranked& ranked, bool whole);

  /// Such a guess is never the best, so it is not ranked unless it is the only one.
  [[nodiscard]] bool tells_nothing(Guess guess) const;

  [[nodiscard]] const Node& root() const { return root_; }
  [[nodiscard]] const Space& space() const { return search_.space; }
  [[nodiscard]] Effort& effort() const { return search_.effort; }
  [[nodiscard]] std::optional<Guess> only() const { return only_; }

 private:
  struct Row : Ranked {
    Bound bound = {};      ///< at the width of this pass
    double share = 0;      ///< of its work that is done
    bool decided = false;  ///< whether it can win every game
  };

  void list_guesses();
  void begin(const Pass& pass);
  void rule_out_losers();
  void settle_all(std::size_t first, bool spared);
  void settle(std::size_t i, Cost floor);
  void record(Row& row, Bound bound);
  void report(const Row& row) const;
  [[nodiscard]] bool is_open(std::size_t i) const;
  [[nodiscard]] double share_known(Guess guess) const;
  [[nodiscard]] Node root_at(int width) const;
  [[nodiscard]] bool precedes(Cost cost, Guess guess, const Ranked& other) const;
  [[nodiscard]] Cost limit_for(Guess guess) const;

  Search& search_;
  Node root_;
  std::span<const games::Index> places_;
  std::optional<Guess> only_;
  std::function<bool(Guess)> is_offered_;
  std::vector<Guess> favoured_;
  std::map<Guess, Bound> assumed_;
  Observer observer_;
  std::optional<Scan> scan_;
  std::shared_ptr<const Excerpt> excerpt_;
  std::unordered_map<Guess, Guess> stand_ins_;  ///< each does at least as well as its key
  mutable std::mutex mutex_;
  std::vector<Row> rows_;  ///< in the order of trying
  bool complete_ = false;
  mutable double done_ = 0;  ///< it never falls
  /// The sieve goes on while this is above 0. A guess that must lose a game raises it.
  int sieve_credit_ = 32;

  // Of the pass under way.
  Pass pass_;
  Node node_;
  std::optional<LightTail> tail_;
  std::vector<Ranked> leading_;
  std::atomic<Cost> limit_ = impossible;  ///< no guess that costs this much joins the leading ones
};

}  // namespace deduce::search
