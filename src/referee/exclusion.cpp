#include "referee/exclusion.hpp"

#include <fmt/format.h>

#include "words/say.hpp"

namespace deduce {
namespace {

Message why_unlisted(const State& state, const Code& code) {
  const games::Definition& game = state.definition();
  const std::string name = state.spelling().spell(code);
  const std::optional<Index> index = game.find(code);
  if (index && std::ranges::count(game.secrets, *index) > 0) {
    return say("The colour blocks rule out {}.", name);
  }
  const auto is_it = [&](const std::string& word) { return game.spelling.read(word) == code; };
  Message cause = "it is not in the list of answers";
  if (std::ranges::any_of(state.setup().options.banned, is_it)) {
    cause = "it is banned";
  } else if (const std::string fault = game.fault_of(code); !fault.empty()) {
    cause = "it " + fault;
  } else if (game.of_all_codes && !state.setup().own_lists) {
    cause = index ? "a secret does not start with 0 unless you add --leading-zero"
                  : "a secret repeats no symbol unless you add --repeats";
  }
  return say("No turn rules out {}, but {}.", name, cause);
}

}  // namespace

std::optional<Exclusion> exclusion_by_turns(const State& state, const Code& code, int board) {
  const games::Rules& rules = state.rules();
  for (int turn = 0; turn < std::ssize(state.turns); ++turn) {
    const Code& guess = state.turns[turn].guess;
    const Feedback feedback = state.turns[turn].feedback.at(board);
    if (feedback == CodedTurn::none || rules.fits(guess, code, feedback)) continue;
    const std::string opening =
        fmt::format("Turn {} ({}) rules out {}{}", turn + 1, state.spelling().spell(guess),
                    state.spelling().spell(code),
                    state.boards.size() > 1 ? fmt::format(" on board {}", board + 1) : "");
    const auto [tile, text] = rules.objection(state.spelling(), guess, feedback, code);
    const std::string subject = tile ? fmt::format("tile {} ", *tile + 1) : "";
    return Exclusion{turn, tile, fmt::format("{}: {}{}.", opening, subject, text)};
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
