#include <fmt/format.h>

#include <deduce/error.hpp>
#include <deduce/hint.hpp>

#include "advice/outlook.hpp"
#include "advice/valuation.hpp"
#include "search/parallel.hpp"

namespace deduce {
namespace {

using advice::Valued;

double chance_to_win(const State& state, const Code& guess) {
  const games::Definition& game = state.definition();
  const std::optional<Index> index = game.find(guess);
  double chance_to_miss = 1;
  for (const Board& board : state.boards) {
    if (!index || board.solved || std::ranges::count(*board.candidates, *index) == 0) continue;
    if (state.boards.size() == 1) return game.weight(*index) / board.weight;
    chance_to_miss *= 1 - game.weight(*index) / board.weight;
  }
  return 1 - chance_to_miss;
}

std::size_t largest(const std::map<Feedback, advice::PartOutlook>& parts) {
  std::size_t most = 0;
  for (const auto& [feedback, part] : parts) most = std::max(most, part.size);
  return most;
}

/// Sets the probe beside the likeliest candidate, on the board with the most candidates.
std::string why_probe(const State& state, const Code& probe) {
  const auto board = std::ranges::max_element(state.boards, {}, [](const Board& each) {
    return each.solved ? 0 : each.candidates->size();
  });
  const Code& likeliest = state.definition().guesses[board->candidates->front()];
  const auto ours = advice::parts_after(state, *board, probe);
  const auto theirs = advice::parts_after(state, *board, likeliest);
  const std::string where =
      state.boards.size() > 1 ? fmt::format(" on board {}", board - state.boards.begin() + 1) : "";
  const std::size_t count = board->candidates->size();
  const std::string effect =
      ours.size() == count ? fmt::format("tells all {} candidates{} apart", count, where)
                           : fmt::format("splits the {} candidates{} into {} parts of at most {}",
                                         count, where, ours.size(), largest(ours));
  const std::string contrast =
      ours.size() > theirs.size() || largest(ours) < largest(theirs)
          ? fmt::format("{} would make {} parts and could leave {}", games::spell(likeliest),
                        theirs.size(), largest(theirs))
          : fmt::format("what it leaves is quicker to finish than after {}",
                        games::spell(likeliest));
  return fmt::format("{} cannot win now, but it {}; {}.", games::spell(probe), effect, contrast);
}

}  // namespace

std::vector<Suggestion> hint(const Position& position, const HintOptions& options) {
  if (options.top < 1) throw Error("--top must be 1 or more");
  const State& state = Internals::of(position);
  const auto is_empty = [](const Board& board) { return board.candidates->empty(); };
  if (state.won() || std::ranges::any_of(state.boards, is_empty)) return {};

  std::vector<Valued> values;
  search::with_threads(options.threads, [&] {
    values = advice::value_guesses(state, {.top = static_cast<std::size_t>(options.top)});
  });
  std::erase_if(values,
                [&](const Valued& value) { return !advice::tells_anything(state, value.guess); });
  std::vector<Suggestion> suggestions;
  suggestions.reserve(values.size());
  for (const Valued& value : values) {
    suggestions.push_back({games::spell(value.guess), value.expected,
                           chance_to_win(state, value.guess), value.risk, value.proven, ""});
  }
  if (suggestions[0].probability == 0) suggestions[0].reason = why_probe(state, values[0].guess);
  return suggestions;
}

}  // namespace deduce
