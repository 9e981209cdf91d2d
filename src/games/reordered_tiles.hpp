#pragma once

#include "games/tiles.hpp"

namespace deduce::games {

/// Tiles on a sum or an equation, where the secret with its terms or factors in another order wins
/// too. Other guesses are scored against the secret as it is written.
class ReorderedTileRules final : public TileRules {
 public:
  explicit ReorderedTileRules(int length);

  [[nodiscard]] Feedback score(const Code& guess, const Code& secret) const override;
  [[nodiscard]] Code winning_form(const Code& code) const override;
  [[nodiscard]] Objection objection(const Spelling& spelling, const Code& guess, Feedback feedback,
                                    const Code& code) const override;
};

}  // namespace deduce::games
