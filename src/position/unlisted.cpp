#include "position/unlisted.hpp"

#include <unordered_set>

#include "position/legality.hpp"

namespace deduce {
namespace {

/// Puts it last among the game's secrets and the `candidates`, but for offensive words.
void add_as_rarest(games::Definition& game, Indices& candidates, const Code& code) {
  const Index index = game.find(code).value_or(static_cast<Index>(game.guesses.size()));
  if (index == game.guesses.size()) game.guesses.push_back(code);
  for (std::vector<bool>* flags : {&game.likely, &game.probes, &game.everyday}) {
    if (!flags->empty()) flags->resize(game.guesses.size());
  }
  if (game.is_offensive(index)) game.offensive[index] = false;  // the player has named it
  const auto decent_end = [&](Indices& list) {
    return std::ranges::find_if(list, [&](Index secret) { return game.is_offensive(secret); });
  };
  if (!game.weights.empty()) {
    game.weights.resize(game.guesses.size());
    game.weights[index] = game.weights[decent_end(game.secrets)[-1]];
  }
  for (Indices* list : {&game.secrets, &candidates}) list->insert(decent_end(*list), index);
}

}  // namespace

bool may_lack_answers(const State& state) {
  return state.definition().uses_lexicon || state.setup().own_lists;
}

bool fits_turns(const State& state, int board, const Code& code) {
  const games::Rules& rules = state.rules();
  return std::ranges::all_of(state.turns, [&](const CodedTurn& coded) {
    const Feedback feedback = coded.feedback[board];
    return feedback == CodedTurn::none || rules.fits(coded.guess, code, feedback);
  });
}

bool is_merely_unlisted(const Position& position, const std::string& guess) {
  const State& state = Internals::of(position);
  const games::Definition& game = state.definition();
  const std::optional<Code> code = game.spelling.try_read(guess);
  const auto is_it = [&](const std::string& word) { return game.spelling.read(word) == code; };
  return code && !game.probes.empty() && !game.find(*code) && game.fault_of(*code).empty() &&
         !why_mode_forbids(state, *code) &&
         std::ranges::none_of(state.setup().options.banned, is_it);
}

std::vector<Code> unlisted_among(const State& state, const std::vector<std::string>& words) {
  if (!may_lack_answers(state)) return {};
  const games::Definition& game = state.definition();
  std::vector<Code> codes;
  std::unordered_set<Code, games::CodeHash> open;
  for (const std::string& word : words) {
    const std::optional<Code> code = game.spelling.try_read(word);
    bool fits = false;
    for (int board = 0; code && board < std::ssize(state.boards); ++board) {
      fits = fits || fits_turns(state, board, *code);
    }
    if (fits && game.fault_of(*code).empty() && open.insert(*code).second) codes.push_back(*code);
  }
  if (codes.empty()) return {};
  for (const Index secret : game.secrets) open.erase(game.guesses[secret]);
  for (const std::string& word : state.setup().options.banned) open.erase(game.spelling.read(word));
  std::erase_if(codes, [&](const Code& code) { return !open.contains(code); });
  return codes;
}

std::optional<Position> with_unlisted(const Position& position, std::vector<std::string> words) {
  const State& state = Internals::of(position);
  for (const CodedTurn& turn : state.turns) {
    // A guess that shares its win with a listed secret needs no place in the list.
    const bool explained = state.rules().traits().shares_wins &&
                           std::ranges::none_of(state.boards, [](const Board& board) {
                             return board.candidates->empty();
                           });
    if (!explained && std::ranges::count(turn.feedback, state.rules().win()) > 0) {
      words.push_back(state.spelling().spell(turn.guess));
    }
  }
  const std::vector<Code> codes = unlisted_among(state, words);
  if (codes.empty()) return std::nullopt;

  auto wider = std::make_shared<games::Definition>(state.definition());
  Indices candidates = *state.start.candidates;
  for (const Code& code : codes) add_as_rarest(*wider, candidates, code);
  return Internals::wrap(state.redefined(std::move(wider), std::move(candidates)));
}

}  // namespace deduce
