#include "referee/possible_feedback.hpp"

#include <bit>

#include "games/pegs.hpp"
#include "games/tiles.hpp"

namespace deduce {
namespace {

using games::Tile;

/// How many copies of a symbol can be misplaced among the open places: each needs one that holds
/// another symbol.
int room_to_misplace(unsigned own, unsigned open) {
  return std::min(std::popcount(own & open), std::popcount(open & ~own));
}

bool tiles_can_occur(const Code& guess, const games::Tiles& tiles, int length) {
  unsigned open = 0;
  unsigned yellow = 0;
  for (int i = 0; i < length; ++i) {
    open |= (tiles[i] != Tile::green ? 1U : 0U) << i;
    yellow |= (tiles[i] == Tile::yellow ? 1U : 0U) << i;
  }
  bool possible = true;
  games::for_each_symbol(guess, length, [&](games::Symbol /*symbol*/, unsigned own) {
    const bool yellows_first =
        std::countr_zero(own & open & ~yellow) >= static_cast<int>(std::bit_width(own & yellow));
    possible &= yellows_first && std::popcount(own & yellow) <= room_to_misplace(own, open);
  });
  return possible;
}

bool pegs_can_occur(const Code& guess, games::Pegs pegs, int length) {
  for (unsigned open = 0; open < 1U << length; ++open) {
    if (std::popcount(open) != length - pegs.placed) continue;
    int room = 0;
    games::for_each_symbol(guess, length, [&](games::Symbol /*symbol*/, unsigned own) {
      room += room_to_misplace(own, open);
    });
    if (pegs.misplaced <= room) return true;
  }
  return false;
}

}  // namespace

bool can_occur(const games::Rules& rules, const Code& guess, Feedback feedback) {
  const int length = rules.length();
  return rules.has_tiles() ? tiles_can_occur(guess, games::to_tiles(feedback, length), length)
                           : pegs_can_occur(guess, games::to_pegs(feedback, length), length);
}

}  // namespace deduce
