// Prints the opening book: the best first guesses on the embedded lexicon, in each mode.

#include <fmt/format.h>

#include "advice/valuation.hpp"
#include "position/legality.hpp"
#include "search/effort.hpp"
#include "search/parallel.hpp"

int main() {
  using namespace deduce;
  constexpr std::size_t openers = 20;
  constexpr advice::Thoroughness thorough{
      .max_secrets = SIZE_MAX, .max_guesses = 96, .width = 8, .budget = search::Effort::no_budget};

  fmt::print("// Made by scripts/make-opening-book. Mode, guess, expected guesses, risk.\n");
  for (const auto& [mode, name] : {std::pair{Mode::any, "any"}, std::pair{Mode::hard, "hard"},
                                   std::pair{Mode::consistent, "consistent"}}) {
    const State state{Game({.mode = mode})};
    std::vector<advice::Valued> best;
    search::with_threads(0, [&] {
      best = advice::value_by_lookahead(state, playable_guesses(state), {.top = openers}, thorough);
    });
    for (const advice::Valued& value : best) {
      fmt::print("{{Mode::{}, \"{}\", {:.4f}, {:.6f}}},\n", name, games::spell(value.guess),
                 value.expected, value.risk);
    }
  }
}
