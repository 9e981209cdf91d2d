#pragma once

#include <deduce/strategy.hpp>
#include <string>
#include <vector>

#include "proof/claims.hpp"
#include "solve/problem.hpp"

namespace deduce::proof {

/// Writes the sections of a certificate, which must be asked for in this order.
class Text {
 public:
  Text(const State& state, const Problem& problem) : state_(state), problem_(problem) {}

  void add_game(std::span<const search::Guess> opening);

  /// Returns the strategy's cost, or `search::impossible` for none.
  Cost add_strategy(const std::optional<Strategy>& strategy);

  std::string finish(const std::vector<Step>& steps);

 private:
  void add_list(std::span<const search::Guess> opening);
  void add_symmetries(const Claim& claim);
  Cost add_branch(const Strategy& strategy, search::Secrets secrets, int played,
                  std::string& lines) const;
  [[nodiscard]] std::string spell_symbol(games::Symbol symbol) const;
  [[nodiscard]] std::string spell(const Code& code) const;

  const State& state_;
  const Problem& problem_;
  std::string text_;
};

}  // namespace deduce::proof
