#include <deduce/strategy.hpp>

#include "support.hpp"

/// No strategy is valid with a total that none can reach.
void deduce::fuzz::try_input(std::string_view text) {
  static const Game pegs({.name = "mastermind", .length = 2, .colors = 2});
  // The rules of an old peg game are found by trying them, which is too slow for the largest.
  const auto has = [&](const char* word) { return text.find(word) != std::string_view::npos; };
  if (has("lists") && (has("number") || has("bulls") || has("mastermind"))) return;
  for (const Game& game : {small_games().front(), pegs}) {
    const auto verdict =
        unless_refused([&] { return verify(read_strategy(text), Position(game)); });
    if (!verdict || !verdict->valid) continue;
    require(verdict->total >= 2 * static_cast<std::int64_t>(verdict->secrets) - 1);
  }
}
