#include "position/editions.hpp"

#include "words/say.hpp"

namespace deduce {
namespace {

/// A game does not keep the lists that it was made from, which may be large.
GameOptions options_of(const State& state) {
  const games::Definition& game = state.definition();
  GameOptions options = state.setup().options;
  if (state.setup().own_lists) {
    WordList& answers = options.answers.emplace();
    for (const Index secret : game.secrets) {
      answers.words.push_back({game.spelling.spell(game.guesses[secret]), game.weight(secret)});
    }
  } else if (!game.past.empty()) {
    WordList& past = options.past.emplace();
    for (const auto& [code, puzzle] : game.past) past.words.push_back({game.spelling.spell(code)});
  }
  return options;
}

}  // namespace

std::optional<State> on_earlier_edition(const State& state,
                                        const std::function<bool(const State&)>& suits) {
  if (!has_editions(state)) return std::nullopt;
  for (const words::Edition edition : {words::Edition::second, words::Edition::first}) {
    if (edition >= state.definition().edition) continue;
    const auto lists =
        std::make_shared<const games::Definition>(games::define(options_of(state), edition));
    State earlier = state.redefined(lists, lists->secrets);
    if (suits(earlier)) return earlier;
  }
  return std::nullopt;
}

Message edition_phrase(const State& earlier) {
  const bool is_first = earlier.definition().edition == words::Edition::first;
  return remark("earlier_edition", "on the lexicon's {} edition", is_first ? "first" : "second");
}

Message edition_note(const State& earlier) {
  return remark("earlier_edition", "The file was made {}, so the result is for those words.",
                edition_phrase(earlier));
}

}  // namespace deduce
