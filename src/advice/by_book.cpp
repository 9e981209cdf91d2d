#include <array>

#include "advice/valuation.hpp"

namespace deduce::advice {
namespace {

struct Opener {
  Mode mode;
  std::string_view guess;
  double expected;
  double risk;
};

constexpr std::array book = std::to_array<Opener>({
#include "advice/opening_book.inc"
});

/// The book is for the start of the usual Wordle, on the embedded lexicon.
bool in_book(const State& state) {
  const Setup& setup = state.setup();
  return setup.options.name == "wordle" && state.rules().length() == 5 && !setup.own_lists &&
         setup.options.banned.empty() && state.guesses_left() == 6 && state.turns.empty() &&
         state.candidates().size() == state.definition().secrets.size();
}

}  // namespace

std::vector<Valued> value_by_book(const State& state) {
  std::vector<Valued> values;
  if (!in_book(state)) return values;
  for (const Opener& opener : book) {
    if (opener.mode != state.game.mode()) continue;
    values.push_back(
        {state.definition().spelling.read(opener.guess), opener.expected, opener.risk});
  }
  return values;
}

}  // namespace deduce::advice
