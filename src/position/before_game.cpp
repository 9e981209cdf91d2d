#include "position/before_game.hpp"

#include "games/past.hpp"
#include "position/unlisted.hpp"

namespace deduce {

State with_past_before_game(const State& state, const std::vector<Code>& secrets) {
  const auto lists = games::before_puzzle(state.definition(), secrets);
  if (!lists) return state;
  std::vector<bool> at_start(state.definition().guesses.size());
  for (const Index secret : *state.start.candidates) at_start[secret] = true;
  Indices candidates = lists->secrets;
  std::erase_if(candidates, [&](Index secret) { return !at_start[secret]; });
  std::vector<std::string> words;
  words.reserve(secrets.size());
  for (const Code& secret : secrets) words.push_back(state.spelling().spell(secret));
  const Position position = Internals::wrap(state.redefined(lists, std::move(candidates)));
  return Internals::of(with_unlisted(position, words).value_or(position));
}

State with_past_before_game(const State& state, const std::vector<Turn>& game) {
  const std::string win = state.rules().spell(state.rules().win());
  std::vector<Code> secrets;
  for (const auto& [guess, feedback] : game) {
    if (feedback.find(win) != std::string::npos) secrets.push_back(state.spelling().read(guess));
  }
  return with_past_before_game(state, secrets);
}

}  // namespace deduce
