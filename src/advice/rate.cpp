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
  if (state.nothing_fits()) {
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
    const advice::Advice advice = analyst.advise(state, 1);
    result.best_cost = advice.lead().cost;
    result.lower_bound = advice.best().lower_bound;
    for (const Code& code : codes) {
      const auto [value, regret, skill] = analyst.judge(state, code, advice);
      const std::string guess = state.spelling().spell(code);
      const bool legal = !position.why_illegal(guess);
      Rating rating{.guess = guess,
                    .legal = legal,
                    .cost = value.cost,
                    .regret = legal ? std::max(regret, 0.0) : regret,
                    .risk = value.risk,
                    .proven = value.proven && advice.lead().proven,
                    .estimate = value.estimate || advice.lead().estimate,
                    .skill = legal || is_merely_unlisted(position, guess) ? skill : 0,
                    .error = value.error};
      for (const Board& board : state.boards) {
        if (!state.in_view(board)) continue;
        for (const auto& [feedback, part] : advice::parts_after(state, board, code)) {
          ++rating.parts;
          rating.largest_part = std::max(rating.largest_part, part.size);
          rating.entropy -= part.chance * std::log2(std::min(part.chance, 1.0));
          rating.expected_remaining += part.chance * static_cast<double>(part.size);
        }
      }
      if (legal) result.lower_bound = std::min(result.lower_bound, rating.cost);
      result.ratings.push_back(rating);
    }
  });
  return result;
}

}  // namespace deduce
