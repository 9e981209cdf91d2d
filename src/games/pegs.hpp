#pragma once

#include "games/rules.hpp"

namespace deduce::games {

/// Counts of placed and misplaced symbols, as in Mastermind and Bulls and Cows.
class PegRules final : public Rules {
 public:
  /// Each game has its own words for the two counts.
  PegRules(int length, Count placed, Count misplaced);

  [[nodiscard]] Feedback score(const Code& guess, const Code& secret) const override;
  [[nodiscard]] Feedback term(Places in_guess, Places in_secret) const override;
  [[nodiscard]] std::vector<Feedback> feedbacks() const override;
  [[nodiscard]] Feedback win() const override;
  [[nodiscard]] Feedback read(std::string_view text) const override;
  [[nodiscard]] std::string spell(Feedback feedback) const override;
  [[nodiscard]] bool resembles_feedback(std::u32string_view text) const override;
  [[nodiscard]] std::string squares(Feedback feedback, bool high_contrast) const override;
  [[nodiscard]] std::string from_squares(std::u32string_view row) const override;
  [[nodiscard]] Objection objection(const Spelling& spelling, const Code& guess, Feedback feedback,
                                    const Code& code) const override;
  [[nodiscard]] bool can_occur(const Code& guess, Feedback feedback) const override;
  [[nodiscard]] int slips(Feedback typed, Feedback meant) const override;
};

}  // namespace deduce::games
