#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <vector>

#include "search/decider.hpp"
#include "search/search.hpp"

namespace deduce::search {

/// What is known of one guess at the root.
struct Ranked {
  Guess guess = 0;
  Cost lower = 0;           ///< no strategy with it costs less
  Cost upper = impossible;  ///< the cost of the best strategy found with it
  int width = 0;            ///< of the search that found that
  bool proven = false;      ///< its cost and its rank are settled
};

/// The top of every search. It goes over the root's guesses in passes, each wider than the last,
/// and at any moment holds the best strategies so far and a lower bound. Of equal guesses a
/// candidate comes first, then the earlier in the list, whatever the order in which they were
/// tried.
class Driver {
 public:
  struct Request {
    std::optional<Guess> only = {};              ///< the one guess to try
    std::span<const games::Index> places = {};   ///< of each guess in the game's list
    std::span<const games::Index> offered = {};  ///< sorted; if any, the only places to try

    // For the last pass of `prove`.
    Work first_stretch = 8'000'000'000;  ///< before its first pause: about two seconds
    std::map<Guess, Bound> known = {};   ///< from an earlier run
    std::size_t shard = 0;               ///< of the guesses in order, try those at this remainder
    std::size_t shards = 1;
    bool shard_parts = false;    ///< the shards divide the parts of the `only` guess
    Decider* decider = nullptr;  ///< rules out the guesses that cannot win every game
    bool known_only = false;     ///< search nothing: just weigh what is known
    std::function<void(Guess, Bound)> on_guess = {};           ///< from one thread at a time
    std::function<void(Guess, Feedback, Bound)> on_part = {};  ///< likewise; slow parts only
  };

  Driver(Search& search, Node root, Request request)
      : search_(search), root_(std::move(root)), request_(std::move(request)) {}

  // None of these three throws `Stopped`: the results so far still hold.

  /// Ranks the best `top` at the root's width, for as long as that takes. False if cancelled.
  bool prove(std::size_t top);

  /// Ranks the best `top` as well as the budget allows, on one thread, so that the result is always
  /// the same. If only the first is `wanted`, it stops once that is proven.
  void widen(std::size_t top, std::size_t wanted, Work budget);

  /// Finds a first strategy for each of so many promising guesses, within the budget.
  void play_out(std::size_t count, Work budget);

  /// Up to `top` guesses that have a strategy, best first. In each, `lower` also covers all the
  /// guesses that are not above it. May be asked from any thread at any time.
  [[nodiscard]] std::vector<Ranked> best(std::size_t top) const;
  [[nodiscard]] Cost lower_bound() const;
  [[nodiscard]] double share_done() const;

  /// Whether the last pass was at the root's width, and left no guess open.
  [[nodiscard]] bool complete() const { return complete_; }

  /// Of a guess from `best`. It is not budgeted, and may throw `Stopped` if it is cancelled.
  TableStrategy strategy(const Ranked& ranked, bool whole);

 private:
  struct Row : Ranked {
    Bound bound = {};      ///< at the width of this pass
    double share = 0;      ///< of its work that is done
    bool decided = false;  ///< whether it can win every game
  };

  void list_guesses();
  bool prove_in_stretches(std::size_t top);
  bool narrow_the_gap(Work allowance);
  bool pass(int width, std::size_t count, std::size_t top, Work until);
  bool run_pass(int width, std::size_t count, std::size_t top);
  void begin_pass(int width, std::size_t count, std::size_t top);
  void rule_out_losers();
  void settle(std::size_t i, Cost floor);
  void settle_own_parts(Row& row);
  void record(Row& row, Bound bound);
  [[nodiscard]] double share_known(Guess guess) const;
  [[nodiscard]] Node root_at(int width) const;
  [[nodiscard]] bool precedes(Cost cost, Guess guess, const Ranked& other) const;
  [[nodiscard]] Cost limit_for(Guess guess) const;
  [[nodiscard]] bool is_ours(std::size_t i) const;

  Search& search_;
  Node root_;
  Request request_;
  std::optional<Scan> scan_;

  mutable std::mutex mutex_;
  std::vector<Row> rows_;  ///< in the order of trying
  bool complete_ = false;
  mutable double done_ = 0;  ///< it never falls
  int tightness_ =
      32;  ///< it rises with each guess that must lose a game, and falls with the others
  int side_width_ = 2;  ///< of the next narrow pass beside a proof

  // Of this pass.
  Node node_;
  bool is_last_ = false;
  std::size_t count_ = 0;
  std::size_t top_ = 1;
  Cost ceiling_ = impossible;  ///< it is enough to show that a guess costs this much
  std::vector<Ranked> leading_;
  std::atomic<Cost> limit_ = impossible;  ///< no guess that costs this much joins the leading ones
};

}  // namespace deduce::search
