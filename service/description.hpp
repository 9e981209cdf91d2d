#pragma once

#include <deduce/position.hpp>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "service/reports.hpp"

// What a front end needs to draw a game without knowing its rules.
namespace deduce::service {

/// Each game of the catalogue, with its usual rules.
GamesReport describe_games();
GameDescription describe(const Game& game);

/// What the turns on one board have shown.
struct KnownSymbols {
  std::vector<std::string> places;  ///< empty where the symbol is not known
  std::set<std::string> present;
  std::set<std::string> absent;
};

/// Nothing if the game's feedback does not tell of single symbols.
std::optional<KnownSymbols> known_symbols(const Position& position, int board);

}  // namespace deduce::service
