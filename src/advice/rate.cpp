#include <cmath>
#include <deduce/error.hpp>
#include <deduce/rate.hpp>

#include "advice/analyst.hpp"
#include "advice/outlook.hpp"
#include "position/unlisted.hpp"
#include "search/parallel.hpp"

namespace deduce {

Ratings rate(const Position& position, const std::vector<std::string>& guesses,
             const RateOptions& options) {
  const State& state = Internals::of(position);
  if (state.won() || depth_left(state) < 1) {
    throw Error(ErrorCode::game_over, "the game is over; leave out the last turn");
  }
  if (advice::nothing_fits(state)) {
    if (const auto wider = with_unlisted(position, guesses)) return rate(*wider, guesses, options);
    throw Error(ErrorCode::nothing_fits, "no listed secret fits these turns; check them");
  }
  std::vector<Code> codes(guesses.size());
  std::ranges::transform(guesses, codes.begin(), [&](const std::string& guess) {
    return state.definition().spelling.read(guess);
  });
  advice::Analyst analyst(options.effort, options.progress);
  Ratings result;
  search::with_threads(options.threads, [&] {
    const advice::Valued best = analyst.best(state, 1).front();
    result.best_cost = best.cost;
    for (const Code& code : codes) {
      const advice::Valued value = analyst.value(state, code, best);
      Rating rating{.guess = Internals::of(position).spelling().spell(code),
                    .legal = !position.why_illegal(Internals::of(position).spelling().spell(code)),
                    .cost = value.cost,
                    .risk = value.risk,
                    .proven = value.proven && best.proven,
                    .estimate = value.estimate || best.estimate};
      for (const Board& board : state.boards) {
        if (board.solved) continue;
        for (const auto& [feedback, part] : advice::parts_after(state, board, code)) {
          ++rating.parts;
          rating.largest_part = std::max(rating.largest_part, part.size);
          rating.entropy -= part.chance * std::log2(std::min(part.chance, 1.0));
          rating.expected_remaining += part.chance * static_cast<double>(part.size);
        }
      }
      if (rating.legal) result.best_cost = std::min(result.best_cost, rating.cost);
      result.ratings.push_back(rating);
    }
    result.lower_bound = std::min(best.lower_bound, result.best_cost);
  });
  for (Rating& rating : result.ratings) rating.regret = rating.cost - result.best_cost;
  return result;
}

}  // namespace deduce
