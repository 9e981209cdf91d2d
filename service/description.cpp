#include "service/description.hpp"

#include <span>

#include "games/catalogue.hpp"
#include "referee/known_letters.hpp"

namespace deduce::service {
namespace {

GameDescription described(const games::Entry& entry, const games::Rules& rules) {
  const games::Codes& codes = entry.codes;
  return {entry.name,          entry.title,
          entry.summary,       codes.noun,
          codes.symbol,        codes.keys,
          codes.usual_length,  codes.lengths,
          entry.own_options(), {rules.description(), !rules.traits().lies}};
}

}  // namespace

GamesReport describe_games() {
  GamesReport report;
  for (const games::Entry& entry : games::catalogue()) {
    report.games.push_back(described(entry, *entry.rules(entry.codes.usual_length)));
  }
  return report;
}

GameDescription describe(const Game& game) {
  return described(games::entry_named(game.name()), *Internals::of(game).definition->rules);
}

std::optional<KnownSymbols> known_symbols(const Position& position, int board) {
  const State& state = Internals::of(position);
  if (!state.rules().traits().gives_clues) return std::nullopt;
  const KnownLetters letters(state, board);
  const games::Spelling& spelling = state.spelling();
  KnownSymbols known;
  for (const games::Symbol symbol : std::span(letters.greens).first(spelling.length)) {
    known.places.push_back(symbol == 0 ? "" : spelling.tile(symbol));
  }
  for (const auto& [symbol, copies] : letters.least) known.present.insert(spelling.tile(symbol));
  for (const auto& [symbol, copies] : letters.most) {
    if (!letters.least.contains(symbol)) known.absent.insert(spelling.tile(symbol));
  }
  return known;
}

}  // namespace deduce::service
