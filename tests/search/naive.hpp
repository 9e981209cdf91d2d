#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <tuple>

#include "position/legality.hpp"
#include "position/state.hpp"

namespace deduce::test {

/// The recurrence as it stands: every legal guess at every position, by the plain rules, with no
/// bound, order or symmetry. It only remembers positions that are the same in every respect.
class NaiveSearch {
 public:
  static constexpr double none = 1'000'000;

  /// Without weights, a cost is a total and no game may be lost.
  explicit NaiveSearch(const State& state, bool weighted = false)
      : game_(state.definition()), mode_(state.game.mode()), weighted_(weighted) {}

  [[nodiscard]] double weight(const Indices& secrets) const {
    double sum = 0;
    for (const Index secret : secrets) sum += weighted_ ? game_.weight(secret) : 1;
    return sum;
  }

  double cost(const Indices& secrets, const Indices& legal, int left) {
    if (left == 0) return weighted_ ? 40 * weight(secrets) : none;
    left = std::min<int>(left, secrets.size());
    const auto [known, is_new] = memo_.try_emplace({secrets, legal, left}, none);
    if (!is_new) return known->second;
    for (const Index guess : legal) {
      known->second = std::min(known->second, cost_with(secrets, legal, left, guess));
    }
    return known->second;
  }

  double cost_with(const Indices& secrets, const Indices& legal, int left, Index guess) {
    const Code& played = game_.guesses[guess];
    std::map<Feedback, Indices> parts;
    for (const Index secret : secrets) {
      const Feedback feedback = game_.rules->score(played, game_.guesses[secret]);
      if (feedback != game_.rules->win()) parts[feedback].push_back(secret);
    }
    double total = weight(secrets);
    for (const auto& [feedback, part] : parts) {
      Indices still_legal;
      for (const Index next : legal) {
        if (Restriction(*game_.rules, mode_, played, feedback).allows(game_.guesses[next])) {
          still_legal.push_back(next);
        }
      }
      total += cost(part, still_legal, left - 1);
    }
    return std::min(total, none);
  }

 private:
  const games::Definition& game_;
  Mode mode_;
  bool weighted_;
  std::map<std::tuple<Indices, Indices, int>, double> memo_;
};

}  // namespace deduce::test
