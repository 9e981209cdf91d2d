#include "games/pegs.hpp"
#include "games/word_game.hpp"

namespace deduce::games {

Entry woodle_entry() {
  return {.name = "woodle",
          .title = "Woodle",
          .summary = "A word, scored as xAyB",
          .example = "crane:1A2B",
          .codes = word_codes(),
          .rules =
              [](int length) {
                return make_rules<PegRules>(length, Count{.name = "In place", .one = "in place"},
                                            Count{.name = "Elsewhere", .one = "elsewhere"});
              },
          .define = [](const GameOptions& options) { return define_word_game(options, 8); }};
}

}  // namespace deduce::games
