#include "service/description.hpp"

#include <array>
#include <span>

#include "games/catalogue.hpp"
#include "referee/known_letters.hpp"

namespace deduce::service {
namespace {

Json mark_json(const games::Mark& mark) {
  constexpr std::array colours{"grey", "yellow", "green"};
  return {{"letter", std::string(1, mark.letter)},
          {"name", mark.name},
          {"meaning", mark.meaning},
          {"colour", colours.at(static_cast<std::size_t>(mark.shade))},
          {"sign", mark.sign}};
}

Json count_json(const games::Count& count) {
  return {{"name", count.name},
          {"meaning", count.meaning},
          {"suffix", count.suffix},
          {"one", count.one},
          {"many", count.many}};
}

Json game_json(const games::Entry& entry, const games::Rules& rules) {
  const games::Description& feedback = rules.description();
  return {{"name", entry.name},
          {"title", entry.title},
          {"summary", entry.summary},
          {"noun", entry.codes.noun},
          {"symbol", entry.codes.symbol},
          {"keys", entry.codes.keys},
          {"length", entry.codes.usual_length},
          {"lengths", entry.codes.lengths},
          {"options", entry.own_options()},
          {"feedback",
           {{"help", feedback.help},
            {"caveat", feedback.caveat},
            {"truthful", !rules.traits().lies},
            {"marks", array_of(feedback.marks, mark_json)},
            {"counts", array_of(feedback.counts, count_json)}}}};
}

}  // namespace

Json describe_games() {
  return array_of(games::catalogue(), [](const games::Entry& entry) {
    return game_json(entry, *entry.rules(entry.codes.usual_length));
  });
}

Json describe(const Game& game) {
  return game_json(games::entry_named(game.name()), *Internals::of(game).definition->rules);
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
