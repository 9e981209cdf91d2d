#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <vector>

#include "search/search.hpp"

namespace deduce::search {

struct Ranked {
  Guess guess = 0;
  Cost cost = 0;
};

/// The top of a search: the best few guesses at its root. Of equal guesses a candidate comes first,
/// then the earlier in the table, whatever the order in which they were tried.
class Ranking {
 public:
  struct Request {
    std::size_t top = 1;
    std::optional<Guess> only = {};     ///< the one guess to try
    std::vector<Guess> try_first = {};  ///< the sooner the best is tried, the faster the rest
    std::map<Guess, Bound> known = {};  ///< from an earlier run
    std::size_t shard = 0;              ///< of the guesses in order, try those at this remainder
    std::size_t shards = 1;
    bool known_only = false;                          ///< search nothing: just weigh what is known
    std::function<void(Guess, Bound)> on_guess = {};  ///< from one thread at a time
    std::function<void(Guess, Feedback, Bound)> on_part = {};  ///< likewise; slow parts only
  };

  Ranking(Search& search, Node root, Request request);

  /// Throws `Stopped`, after which the results so far still hold.
  void run();

  /// Best first. May be asked from any thread while it runs.
  [[nodiscard]] std::vector<Ranked> best() const;
  [[nodiscard]] double share_done() const;

  /// Whether every guess is ranked or shown to be worse than those that are.
  [[nodiscard]] bool complete() const;

  /// No guess costs less.
  [[nodiscard]] Cost lower_bound() const;

 private:
  void list_options();
  bool is_open(std::size_t i);
  void settle(std::size_t i);
  void record(std::size_t i, Bound bound);
  [[nodiscard]] Cost limit_for(Guess guess) const;
  [[nodiscard]] bool is_settled(std::size_t i) const;
  [[nodiscard]] bool is_ours(std::size_t i) const;
  [[nodiscard]] bool precedes(Guess a, Guess b) const;

  Search& search_;
  Node root_;
  Request request_;
  int branching_;

  mutable std::mutex mutex_;
  bool listed_ = false;
  std::vector<Guess> guesses_;
  std::vector<Bound> bounds_;
  std::vector<double> shares_;  ///< how much of each guess's work is done
  std::vector<Ranked> best_;
};

}  // namespace deduce::search
