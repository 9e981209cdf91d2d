#include <array>

#include "advice/analyst.hpp"

namespace deduce::advice {
namespace {

struct Opener {
  Mode mode;
  std::string_view guess;
  double cost, risk, lower_bound;
};

constexpr std::array openers = std::to_array<Opener>({
#include "opening_book.inc"
});

constexpr int usual_limit = 6;

/// A few banned words, or a looser limit, change the costs too little to choose another opener.
constexpr std::size_t max_banned = 20;

}  // namespace

std::vector<Valued> book(const State& state, const std::optional<Code>& only) {
  const Setup& setup = state.setup();
  const games::Definition& game = state.definition();
  std::vector<Valued> values;
  if (setup.options.name != "wordle" || state.rules().length() != 5 || setup.own_lists ||
      !game.past.empty() || setup.options.banned.size() > max_banned ||
      depth_left(state) < usual_limit || !state.turns.empty() ||
      state.candidates().size() < game.secrets.size()) {
    return values;
  }
  const bool usual = setup.options.banned.empty() && depth_left(state) == usual_limit;
  for (const Opener& opener : openers) {
    if (opener.mode != state.game.mode()) continue;
    const Code guess = game.spelling.read(opener.guess);
    if (only && guess != *only) continue;
    if (!usual && !game.find(guess)) continue;
    // At the start every word fits, so a vocabulary changes no cost.
    if (!only && !game.everyday.empty() && !game.everyday[*game.find(guess)]) continue;
    values.push_back({guess, opener.cost, opener.cost - loss_penalty * opener.risk,
                      usual ? opener.risk : 0, usual ? opener.lower_bound : 1, false, !usual,
                      usual || !state.guesses_left()});
  }
  return values;
}

}  // namespace deduce::advice
