#include <fmt/format.h>

#include <deduce/error.hpp>
#include <deduce/hint.hpp>

#include "advice/analyst.hpp"
#include "advice/outlook.hpp"
#include "search/parallel.hpp"

namespace deduce {
namespace {

std::size_t largest(const std::map<Feedback, advice::PartOutlook>& parts) {
  std::size_t most = 0;
  for (const auto& [feedback, part] : parts) most = std::max(most, part.size);
  return most;
}

/// Sets the probe beside the likeliest candidate, on the board with the most candidates.
std::string why_probe(const State& state, const Code& probe) {
  const auto board = std::ranges::max_element(state.boards, {}, [&](const Board& each) {
    return state.in_view(each) ? each.candidates->size() : 0;
  });
  const Code& likeliest = state.definition().guesses[board->candidates->front()];
  const auto ours = advice::parts_after(state, *board, probe);
  const auto theirs = advice::parts_after(state, *board, likeliest);
  const std::string where =
      state.boards.size() > 1 ? fmt::format(" on board {}", board - state.boards.begin() + 1) : "";
  const std::size_t count = board->candidates->size();
  if (state.rules().traits().lies) {  // the parts overlap, so their number says little
    return fmt::format("{} cannot win now, but it should tell more than {} would.",
                       state.spelling().spell(probe), state.spelling().spell(likeliest));
  }
  const std::string effect =
      ours.size() == count ? fmt::format("tells all {} candidates{} apart", count, where)
                           : fmt::format("splits the {} candidates{} into {} parts of at most {}",
                                         count, where, ours.size(), largest(ours));
  const std::string contrast =
      ours.size() > theirs.size() || largest(ours) < largest(theirs)
          ? fmt::format("{} would make {} parts and could leave {}",
                        state.spelling().spell(likeliest), theirs.size(), largest(theirs))
          : fmt::format("what it leaves is quicker to finish than after {}",
                        state.spelling().spell(likeliest));
  return fmt::format("{} cannot win now, but it {}; {}.", state.spelling().spell(probe), effect,
                     contrast);
}

std::string why_rare(const State& state, const advice::Advice& advice) {
  const std::string rare = state.spelling().spell(advice.lead().guess);
  if (advice.rows.size() < 2) return rare + " is a rare word, but no everyday word does as well.";
  const advice::Valued& next = advice.rows[1];
  const bool is_safer = next.risk_known && 2 * loss_penalty * (next.risk - advice.lead().risk) >
                                               next.cost - advice.lead().cost;
  return fmt::format("{} is a rare word, but it is {} than any everyday word.", rare,
                     is_safer ? "safer" : "quicker");
}

}  // namespace

std::vector<Suggestion> hint(const Position& position, const HintOptions& options) {
  if (options.top < 1) {
    throw Error(ErrorCode::bad_option, "--top must be 1 or more");
  }
  advice::Analyst analyst(options.effort, options.progress);
  const State& state = Internals::of(position);
  if (state.won() || state.nothing_fits()) return {};
  advice::Advice advice;
  search::with_threads(options.threads, [&] {
    advice = options.ties ? analyst.ties(state) : analyst.advise(state, options.top);
  });

  std::vector<Suggestion> suggestions;
  suggestions.reserve(advice.rows.size());
  for (const advice::Valued& value : advice.rows) {
    suggestions.push_back({state.spelling().spell(value.guess),
                           value.expected,
                           advice::chance_to_win(state, value.guess),
                           value.risk,
                           value.proven,
                           "",
                           value.cost,
                           value.lower_bound,
                           value.estimate,
                           value.risk_known,
                           value.own_lower_bound,
                           {},
                           value.error});
  }
  Suggestion& first = suggestions[0];
  if (advice.rare_leads) first.reason = why_rare(state, advice);
  if (first.probability == 0) {
    if (!first.reason.empty()) first.reason += ' ';
    first.reason += why_probe(state, advice.lead().guess);
  }
  if (const auto& rarer = advice.rarer) {
    constexpr double least_notable_saving = 0.005;
    first.rarer = {state.spelling().spell(rarer->guess), rarer->cost, rarer->risk,
                   rarer->lower_bound, first.cost - rarer->cost >= least_notable_saving};
  }
  return suggestions;
}

}  // namespace deduce
