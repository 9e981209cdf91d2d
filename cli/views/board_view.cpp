#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <vector>

#include "cli/system/text.hpp"
#include "cli/views/views.hpp"
#include "service/grammar.hpp"

namespace deduce::cli {
namespace {

Style tile_style(char tile) {
  if (tile == 'g') return Style::green_tile;
  return tile == 'y' ? Style::yellow_tile : Style::grey_tile;
}

/// What the tiles of one board have shown.
struct KnownLetters {
  std::vector<std::string> places;      ///< a letter, or `_`
  std::map<std::string, bool> present;  ///< for each letter that was tried
};

KnownLetters known_letters(const Position& position, int board) {
  KnownLetters known{std::vector<std::string>(position.game().length(), "_"), {}};
  for (const Turn& turn : position.turns()) {
    const std::vector<std::string> letters = position.game().tiles(turn.guess);
    const std::string tiles = service::split(turn.feedback, ',').at(board);
    for (std::size_t place = 0; place < std::min(tiles.size(), letters.size()); ++place) {
      known.present[letters[place]] |= tiles[place] != 'b';
      if (tiles[place] == 'g') known.places[place] = letters[place];
    }
  }
  return known;
}

void show_letters(Writer& out, std::string_view label, const std::string& letters, Style style) {
  if (letters.empty()) return;
  out.print(fmt::format("  {} ", label));
  out.print(style, letters);
}

void show_known_letters(Writer& out, const Position& position) {
  const Game& game = position.game();
  KnownLetters known;
  for (int board = 0; board < game.boards(); ++board) {
    if (position.solved(board)) continue;
    known = known_letters(position, board);
    std::string present;
    std::string absent;
    for (const auto& [letter, is_present] : known.present) {
      (is_present ? present : absent) += letter;
    }
    out.print(game.boards() > 1 ? fmt::format("Board {}: ", board + 1) : "Known: ");
    out.print(Style::bold, fmt::format("{}", fmt::join(known.places, " ")));
    show_letters(out, "has", present, Style::bold);
    show_letters(out, "lacks", absent, Style::dim);
    out.line();
  }
  std::vector<std::string> untried = game.symbols();
  std::erase_if(untried, [&](const std::string& symbol) { return known.present.contains(symbol); });
  if (!untried.empty()) out.line(fmt::format("Untried: {}", fmt::join(untried, " ")));
}

}  // namespace

void show_turn(Writer& out, const Game& game, const Turn& turn) {
  if (!game.has_tiles() || !out.has_colour()) {
    out.print(Style::bold, turn.guess);
    out.print("  " + turn.feedback);
    return;
  }
  const std::vector<std::string> letters = game.tiles(turn.guess);
  const bool roomy = game.boards() * (3 * game.length() + 1) <= 72;
  const std::string_view margin = roomy ? " " : "";
  for (const std::string& tiles : service::split(turn.feedback, ',')) {
    for (std::size_t place = 0; place < letters.size(); ++place) {
      if (place < tiles.size()) {
        out.print(tile_style(tiles[place]), fmt::format("{0}{1}{0}", margin, letters[place]));
      } else {
        out.print(fmt::format("{0} {0}", margin));
      }
    }
    out.print(" ");
  }
  if (game.boards() == 1) out.print(Style::dim, " " + turn.feedback);
}

void show_board(Writer& out, const Position& position) {
  int number = 0;
  for (const Turn& turn : position.turns()) {
    out.print(fmt::format("{:>2}  ", ++number));
    show_turn(out, position.game(), turn);
    out.line();
  }
  if (number == 0) return;
  out.line();
  if (position.game().has_tiles() && !position.won()) show_known_letters(out, position);
}

}  // namespace deduce::cli
