#pragma once

#include "games/rules.hpp"

namespace deduce::games {

/// The x and y of xAyB.
struct Pegs {
  int placed = 0;
  int misplaced = 0;
};

Pegs to_pegs(Feedback feedback, int length);
Feedback from_pegs(Pegs pegs, int length);

/// Counts of placed and misplaced symbols, as in Mastermind and Bulls and Cows.
class PegRules final : public Rules {
 public:
  using Rules::Rules;

  [[nodiscard]] bool has_tiles() const override { return false; }
  [[nodiscard]] Feedback score(const Code& guess, const Code& secret) const override;
  [[nodiscard]] Feedback term(Places in_guess, Places in_secret) const override;
  [[nodiscard]] std::vector<Feedback> feedbacks() const override;
  [[nodiscard]] Feedback win() const override;
  [[nodiscard]] std::vector<Demand> demands(const Code& guess, Feedback feedback) const override;
  [[nodiscard]] Feedback read(std::string_view text) const override;
  [[nodiscard]] std::string spell(Feedback feedback) const override;
};

}  // namespace deduce::games
