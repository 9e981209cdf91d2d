#include "position/first_edition.hpp"

namespace deduce {
namespace {

/// A game does not keep the list that it was made from, which may be large.
WordList answers_of(const games::Definition& game) {
  WordList answers;
  for (const Index secret : game.secrets) {
    answers.words.push_back({game.spelling.spell(game.guesses[secret]), game.weight(secret)});
  }
  return answers;
}

}  // namespace

std::optional<State> on_first_edition(const State& state) {
  if (state.definition().probes.empty()) return std::nullopt;  // only the lexicon marks probes
  Setup setup = state.setup();
  GameOptions options = setup.options;
  if (setup.own_lists) options.answers = answers_of(state.definition());
  setup.definition =
      std::make_shared<const games::Definition>(games::define(options, words::Edition::first));
  setup.keepsake = std::make_shared<Keepsake>();
  State earlier(Internals::changed(state.game, std::move(setup)));
  for (const CodedTurn& turn : state.turns) {
    earlier = earlier.after(earlier.read(state.spell(turn)));
  }
  return earlier;
}

}  // namespace deduce
