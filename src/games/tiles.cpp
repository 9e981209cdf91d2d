#include "games/tiles.hpp"

#include <fmt/format.h>

#include <bit>
#include <deduce/error.hpp>
#include <numeric>

#include "words/unicode.hpp"

namespace deduce::games {
namespace {

/// The ways to type each tile, in the order of `Tile`.
constexpr std::array<std::u32string_view, 3> tile_notations{U"b.-x0⬛⬜", U"yp1🟨🟦🟪", U"g2🟩🟧"};

}  // namespace

Tiles to_tiles(Feedback feedback, int length) {
  Tiles tiles{};
  for (int i = length - 1; i >= 0; --i, feedback /= 3) tiles[i] = static_cast<Tile>(feedback % 3);
  return tiles;
}

Feedback from_tiles(const Tiles& tiles, int length) {
  int number = 0;
  for (int i = 0; i < length; ++i) number = number * 3 + static_cast<int>(tiles[i]);
  return static_cast<Feedback>(number);
}

Feedback TileRules::score(const Code& guess, const Code& secret) const {
  Tiles tiles{};
  Code unmatched = secret;
  for (int i = 0; i < length(); ++i) {
    if (guess[i] != secret[i]) continue;
    tiles[i] = Tile::green;
    unmatched[i] = 0;
  }
  for (int i = 0; i < length(); ++i) {
    for (int j = 0; j < length() && tiles[i] == Tile::grey; ++j) {
      if (unmatched[j] != guess[i]) continue;
      tiles[i] = Tile::yellow;
      unmatched[j] = 0;
    }
  }
  return from_tiles(tiles, length());
}

Feedback TileRules::term(Places in_guess, Places in_secret) const {
  int spare = std::popcount(static_cast<Places>(in_secret & ~in_guess));
  int sum = 0;
  for (int i = 0; i < length(); ++i) {
    sum *= 3;
    if ((in_guess >> i & 1) == 0) continue;
    if ((in_secret >> i & 1) != 0) {
      sum += 2;
    } else if (spare-- > 0) {
      sum += 1;
    }
  }
  return static_cast<Feedback>(sum);
}

std::vector<Feedback> TileRules::feedbacks() const {
  std::vector<Feedback> all(win() + 1);
  std::iota(all.begin(), all.end(), Feedback{0});
  return all;
}

Feedback TileRules::win() const {
  Tiles tiles{};
  tiles.fill(Tile::green);
  return from_tiles(tiles, length());
}

std::vector<Demand> TileRules::demands(const Code& guess, Feedback feedback) const {
  const Tiles tiles = to_tiles(feedback, length());
  std::vector<Demand> all;
  all.reserve(length());
  for_each_symbol(guess, length(), [&](Symbol symbol, Places places) {
    Demand demand{.symbol = symbol};
    for (int i = 0; i < length(); ++i) {
      if ((places >> i & 1) == 0 || tiles[i] == Tile::grey) continue;
      ++demand.copies;
      if (tiles[i] == Tile::green) demand.places |= 1U << i;
    }
    if (demand.copies > 0) all.push_back(demand);
  });
  return all;
}

Feedback TileRules::read(std::string_view text) const {
  std::u32string typed = words::normalize(text);
  std::erase(typed, U' ');
  const std::string shown = words::excerpt(typed);
  Tiles tiles{};
  for (std::size_t i = 0; i < typed.size(); ++i) {
    const auto found = std::ranges::find_if(tile_notations, [&](std::u32string_view notation) {
      return notation.find(typed[i]) != std::u32string_view::npos;
    });
    if (found == tile_notations.end()) {
      throw Error(ErrorCode::bad_feedback, fmt::format("feedback {} has '{}', which is not a tile; "
                                                       "use g for green, y for yellow, b for grey",
                                                       shown, words::to_utf8(typed.substr(i, 1))));
    }
    if (i < tiles.size()) tiles[i] = static_cast<Tile>(found - tile_notations.begin());
  }
  if (std::ssize(typed) != length()) {
    throw Error(ErrorCode::bad_feedback,
                fmt::format("feedback {} has {} tile{}; give {}, each g, y or b", shown,
                            typed.size(), typed.size() == 1 ? "" : "s", length()));
  }
  return from_tiles(tiles, length());
}

std::string TileRules::spell(Feedback feedback) const {
  const Tiles tiles = to_tiles(feedback, length());
  std::string text;
  for (int i = 0; i < length(); ++i) text += "byg"[static_cast<int>(tiles[i])];
  return text;
}

}  // namespace deduce::games
