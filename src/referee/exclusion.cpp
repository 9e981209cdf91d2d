#include "referee/exclusion.hpp"

#include <fmt/format.h>

#include "games/pegs.hpp"
#include "games/tiles.hpp"

namespace deduce {
namespace {

using games::Tile;

std::string copies_of(std::ptrdiff_t count, const std::string& symbol) {
  constexpr std::array<std::string_view, 4> small{"no", "one", "two", "three"};
  if (count < std::ssize(small)) return fmt::format("{} '{}'", small[count], symbol);
  return fmt::format("{} '{}'", count, symbol);
}

/// What one tile says against a word, if anything, as the rest of a sentence.
std::optional<std::string> objection(const games::Spelling& spelling, const Code& guess,
                                     const games::Tiles& tiles, int place, const Code& word) {
  const std::string symbol = spelling.tile(guess[place]);
  const std::string name = spelling.spell(word);
  if (tiles[place] == Tile::green) {
    if (word[place] == guess[place]) return std::nullopt;
    return fmt::format("is green, so the secret has '{}' there, but {} has '{}'", symbol, name,
                       spelling.tile(word[place]));
  }
  int coloured = 0;
  for (std::size_t i = 0; i < guess.size(); ++i) {
    coloured += guess[i] == guess[place] && tiles[i] != Tile::grey ? 1 : 0;
  }
  const std::ptrdiff_t copies = std::ranges::count(word, guess[place]);
  const bool grey = tiles[place] == Tile::grey;
  if (grey && coloured == 0 && copies > 0) {
    return fmt::format("is grey, so the secret has no '{}', but {} does", symbol, name);
  }
  if (word[place] == guess[place]) {
    return fmt::format("is {}, so the secret has its '{}' elsewhere, but {} has it there",
                       grey ? "grey while another copy is coloured" : "yellow", symbol, name);
  }
  if (grey && copies > coloured) {
    return fmt::format("is grey while {} coloured, so the secret has exactly {}, but {} has {}",
                       coloured == 1 ? "another copy is" : "other copies are",
                       copies_of(coloured, symbol), name, copies_of(copies, symbol));
  }
  if (!grey && copies < coloured) {
    return fmt::format("is yellow{}, so the secret has at least {}, but {} has {}",
                       coloured == 1 ? "" : " and not the only coloured copy",
                       copies_of(coloured, symbol), name, copies_of(copies, symbol));
  }
  return std::nullopt;
}

/// The tile to blame and what it says. The word must not fit the feedback.
std::pair<int, std::string> blame_tile(const State& state, const Code& guess, Feedback feedback,
                                       const Code& word) {
  const games::Rules& rules = state.rules();
  const games::Tiles tiles = games::to_tiles(feedback, rules.length());
  for (int place = 0; place < rules.length(); ++place) {
    if (auto text = objection(state.spelling(), guess, tiles, place, word)) {
      return {place, std::move(*text)};
    }
  }
  // The places and the counts agree, so only the order of the colours is left.
  const games::Tiles scored = games::to_tiles(rules.score(guess, word), rules.length());
  return {static_cast<int>(std::ranges::mismatch(tiles, scored).in1 - tiles.begin()),
          "is grey before a yellow copy, which cannot be: yellows go to the leftmost copies"};
}

std::string blame_pegs(const games::Rules& rules, const Code& guess, const Code& code) {
  const Feedback scored = rules.score(guess, code);
  const games::Pegs pegs = games::to_pegs(scored, rules.length());
  bool uneven = false;
  for (const games::Symbol symbol : games::symbols_of(guess)) {
    const std::ptrdiff_t copies = std::ranges::count(code, symbol);
    uneven |= copies > 0 && copies != std::ranges::count(guess, symbol);
  }
  return fmt::format(
      "it would have scored {} in place and {} elsewhere{}", pegs.placed, pegs.misplaced,
      uneven ? " (a repeated symbol counts only as often as both codes have it)" : "");
}

std::string why_unlisted(const State& state, const Code& code) {
  const games::Definition& game = state.definition();
  const std::string name = state.spelling().spell(code);
  const std::optional<Index> index = game.find(code);
  if (index && std::ranges::count(game.secrets, *index) > 0) {
    return fmt::format("The colour blocks rule out {}.", name);
  }
  const auto is_it = [&](const std::string& word) { return game.spelling.read(word) == code; };
  std::string_view cause = "it is not in the list of answers";
  if (std::ranges::any_of(state.setup().options.banned, is_it)) {
    cause = "it is banned";
  } else if (!state.rules().has_tiles() && !state.setup().own_lists) {
    cause = index ? "a secret does not start with 0 unless you add --leading-zero"
                  : "a secret repeats no symbol unless you add --repeats";
  }
  return fmt::format("No turn rules out {}, but {}.", name, cause);
}

}  // namespace

std::optional<Exclusion> exclusion_by_turns(const State& state, const Code& code, int board) {
  const games::Rules& rules = state.rules();
  for (int turn = 0; turn < std::ssize(state.turns); ++turn) {
    const Code& guess = state.turns[turn].guess;
    const Feedback feedback = state.turns[turn].feedback.at(board);
    if (feedback == CodedTurn::none || rules.score(guess, code) == feedback) continue;
    const std::string opening =
        fmt::format("Turn {} ({}) rules out {}{}", turn + 1, state.spelling().spell(guess),
                    state.spelling().spell(code),
                    state.boards.size() > 1 ? fmt::format(" on board {}", board + 1) : "");
    if (!rules.has_tiles()) {
      return Exclusion{turn, {}, fmt::format("{}: {}.", opening, blame_pegs(rules, guess, code))};
    }
    const auto [tile, text] = blame_tile(state, guess, feedback, code);
    return Exclusion{turn, tile, fmt::format("{}: tile {} {}.", opening, tile + 1, text)};
  }
  return std::nullopt;
}

std::optional<Exclusion> why_not(const Position& position, std::string_view word, int board) {
  const State& state = Internals::of(position);
  const Indices& candidates = state.candidates(board);
  const games::Definition& game = state.definition();
  const Code code = game.spelling.read(word);
  if (auto exclusion = exclusion_by_turns(state, code, board)) return exclusion;
  const auto is_it = [&](Index secret) { return game.guesses[secret] == code; };
  if (std::ranges::any_of(candidates, is_it)) return std::nullopt;
  return Exclusion{{}, {}, why_unlisted(state, code)};
}

}  // namespace deduce
