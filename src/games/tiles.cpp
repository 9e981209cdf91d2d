#include "games/tiles.hpp"

#include <fmt/format.h>

#include <bit>

namespace deduce::games {
namespace {

enum Tile : std::uint8_t { grey, yellow, green };

Description describe_tiles(std::string_view caveat) {
  return {.marks = {{'b', "grey", "absent", Shade::grey, "", U"b.-x0⬛⬜", "⬜"},
                    {'y', "yellow", "elsewhere", Shade::yellow, "", U"yp1🟨🟦🟪", "🟨", "🟦"},
                    {'g', "green", "right place", Shade::green, "", U"g2🟩🟧", "🟩", "🟧"}},
          .help =
              "A green tile is right, a yellow one belongs elsewhere, and a grey one has no place "
              "left.",
          .caveat = caveat};
}

Places places_of(Tile tile, const Marks& tiles, int length) {
  unsigned places = 0;
  for (int i = 0; i < length; ++i) places |= (tiles[i] == tile ? 1U : 0U) << i;
  return static_cast<Places>(places);
}

std::string copies_of(std::ptrdiff_t count, const std::string& symbol) {
  constexpr std::array<std::string_view, 4> small{"no", "one", "two", "three"};
  if (count < std::ssize(small)) return fmt::format("{} '{}'", small[count], symbol);
  return fmt::format("{} '{}'", count, symbol);
}

/// What one tile says against a word, if anything, as the rest of a sentence.
std::optional<std::string> tile_objection(const Spelling& spelling, const Code& guess,
                                          const Marks& tiles, int place, const Code& word) {
  const std::string symbol = spelling.tile(guess[place]);
  const std::string name = spelling.spell(word);
  if (tiles[place] == green) {
    if (word[place] == guess[place]) return std::nullopt;
    return fmt::format("is green, so the secret has '{}' there, but {} has '{}'", symbol, name,
                       spelling.tile(word[place]));
  }
  int coloured = 0;
  for (std::size_t i = 0; i < guess.size(); ++i) {
    coloured += guess[i] == guess[place] && tiles[i] != grey ? 1 : 0;
  }
  const std::ptrdiff_t copies = std::ranges::count(word, guess[place]);
  const bool is_grey = tiles[place] == grey;
  if (is_grey && coloured == 0 && copies > 0) {
    return fmt::format("is grey, so the secret has no '{}', but {} does", symbol, name);
  }
  if (word[place] == guess[place]) {
    return fmt::format("is {}, so the secret has its '{}' elsewhere, but {} has it there",
                       is_grey ? "grey while another copy is coloured" : "yellow", symbol, name);
  }
  if (is_grey && copies > coloured) {
    return fmt::format("is grey while {} coloured, so the secret has exactly {}, but {} has {}",
                       coloured == 1 ? "another copy is" : "other copies are",
                       copies_of(coloured, symbol), name, copies_of(copies, symbol));
  }
  if (!is_grey && copies < coloured) {
    return fmt::format("is yellow{}, so the secret has at least {}, but {} has {}",
                       coloured == 1 ? "" : " and not the only coloured copy",
                       copies_of(coloured, symbol), name, copies_of(copies, symbol));
  }
  return std::nullopt;
}

}  // namespace

TileRules::TileRules(int length, Traits traits, std::string_view caveat)
    : MarkRules(length, describe_tiles(caveat), traits) {}

Feedback TileRules::score(const Code& guess, const Code& secret) const {
  const int places = std::min(length(), limits::longest_code);
  Marks tiles{};
  Code unmatched = secret;
  for (int i = 0; i < places; ++i) {
    if (guess[i] != secret[i]) continue;
    tiles[i] = green;
    unmatched[i] = 0;
  }
  for (int i = 0; i < places; ++i) {
    for (int j = 0; j < places && tiles[i] == grey; ++j) {
      if (unmatched[j] != guess[i]) continue;
      tiles[i] = yellow;
      unmatched[j] = 0;
    }
  }
  return from_marks(tiles, places);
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

std::vector<Demand> TileRules::demands(const Code& guess, Feedback feedback) const {
  const Marks tiles = to_marks(feedback, length());
  std::vector<Demand> all;
  all.reserve(length());
  for_each_symbol(guess, length(), [&](Symbol symbol, Places places) {
    Demand demand{.symbol = symbol};
    for (int i = 0; i < length(); ++i) {
      if ((places >> i & 1) == 0 || tiles[i] == grey) continue;
      ++demand.copies;
      if (tiles[i] == green) demand.places |= 1U << i;
    }
    if (demand.copies > 0) all.push_back(demand);
  });
  return all;
}

std::vector<Clue> TileRules::clues(const Code& guess, Feedback feedback) const {
  const Marks tiles = to_marks(feedback, length());
  const Places greens = places_of(green, tiles, length());
  const Places greys = places_of(grey, tiles, length());
  std::vector<Clue> all;
  for_each_symbol(guess, length(), [&](Symbol symbol, Places own) {
    const int coloured = std::popcount(static_cast<Places>(own & ~greys));
    all.push_back({{symbol, static_cast<Places>(own & greens), coloured},
                   static_cast<Places>(own & ~greens),
                   (own & greys) != 0});
  });
  return all;
}

Objection TileRules::objection(const Spelling& spelling, const Code& guess, Feedback feedback,
                               const Code& code) const {
  const Marks tiles = to_marks(feedback, length());
  for (int place = 0; place < length(); ++place) {
    if (auto text = tile_objection(spelling, guess, tiles, place, code)) {
      return {place, std::move(*text)};
    }
  }
  // The places and the counts agree, so only the order of the colours is left.
  const Marks scored = to_marks(score(guess, code), length());
  return {static_cast<int>(std::ranges::mismatch(tiles, scored).in1 - tiles.begin()),
          "is grey before a yellow copy, which cannot be: yellows go to the leftmost copies"};
}

bool TileRules::can_occur(const Code& guess, Feedback feedback) const {
  const Marks tiles = to_marks(feedback, length());
  const unsigned yellows = places_of(yellow, tiles, length());
  const unsigned greys = places_of(grey, tiles, length());
  bool possible = true;
  for_each_symbol(guess, length(), [&](Symbol /*symbol*/, unsigned own) {
    const bool yellows_first =
        std::countr_zero(own & greys) >= static_cast<int>(std::bit_width(own & yellows));
    possible &=
        yellows_first && std::popcount(own & yellows) <= room_to_misplace(own, yellows | greys);
  });
  return possible;
}

}  // namespace deduce::games
