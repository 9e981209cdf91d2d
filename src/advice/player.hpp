#pragma once

#include <deduce/simulate.hpp>
#include <memory>

#include "position/state.hpp"
#include "search/one_step.hpp"

namespace deduce::advice {

/// Chooses guesses by a policy, in positions that follow from one start. Threads may share it.
class Player {
 public:
  /// Throws `Error` if the policy does not suit the game.
  Player(const State& start, Policy policy);

  /// If `progress` cancels it, the guess is a poor one.
  [[nodiscard]] Code choose(const State& state, const ProgressCallback& progress) const;

 private:
  /// Guesses to choose from, with the means to rate them.
  struct Choice {
    Choice(const State& state, Indices all_secrets, Indices all_guesses);
    [[nodiscard]] Index best(const Indices& candidates, Policy policy, bool none_perfect) const;

    Indices secrets;  ///< both in list order
    Indices guesses;
    std::unique_ptr<search::OneStep> one_step;
  };

  Policy policy_;
  std::optional<Choice> all_;  ///< where the legal guesses never change
};

}  // namespace deduce::advice
