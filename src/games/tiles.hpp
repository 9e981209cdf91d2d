#pragma once

#include "games/marks.hpp"

namespace deduce::games {

/// Green, yellow and grey tiles, as in Wordle and Nerdle.
class TileRules : public MarkRules {
 public:
  explicit TileRules(int length)
      : TileRules(length, {.gives_clues = true, .checked_as = "tiles"}) {}

  [[nodiscard]] Feedback score(const Code& guess, const Code& secret) const override;
  [[nodiscard]] Feedback term(Places in_guess, Places in_secret) const final;
  [[nodiscard]] std::vector<Demand> demands(const Code& guess, Feedback feedback) const final;
  [[nodiscard]] std::vector<Clue> clues(const Code& guess, Feedback feedback) const final;
  [[nodiscard]] Objection objection(const Spelling& spelling, const Code& guess, Feedback feedback,
                                    const Code& code) const override;
  [[nodiscard]] bool can_occur(const Code& guess, Feedback feedback) const final;

 protected:
  TileRules(int length, Traits traits, std::string_view caveat = {});
};

}  // namespace deduce::games
