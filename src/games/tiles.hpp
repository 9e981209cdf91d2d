#pragma once

#include <array>

#include "games/rules.hpp"

namespace deduce::games {

enum class Tile : std::uint8_t { grey, yellow, green };
using Tiles = std::array<Tile, limits::longest_code>;

/// Feedback is the tiles as a number in base 3, the leftmost tile first.
Tiles to_tiles(Feedback feedback, int length);
Feedback from_tiles(const Tiles& tiles, int length);

/// Green, yellow and grey tiles, as in Wordle and Nerdle.
class TileRules final : public Rules {
 public:
  using Rules::Rules;

  [[nodiscard]] bool has_tiles() const override { return true; }
  [[nodiscard]] Feedback score(const Code& guess, const Code& secret) const override;
  [[nodiscard]] Feedback term(Places in_guess, Places in_secret) const override;
  [[nodiscard]] std::vector<Feedback> feedbacks() const override;
  [[nodiscard]] Feedback win() const override;
  [[nodiscard]] std::vector<Demand> demands(const Code& guess, Feedback feedback) const override;
  [[nodiscard]] Feedback read(std::string_view text) const override;
  [[nodiscard]] std::string spell(Feedback feedback) const override;
};

}  // namespace deduce::games
