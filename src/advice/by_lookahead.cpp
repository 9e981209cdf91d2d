#include <algorithm>
#include <cmath>

#include "advice/problem.hpp"
#include "advice/valuation.hpp"
#include "search/lookahead.hpp"
#include "search/parallel.hpp"

namespace deduce::advice {
namespace {

/// The budget is checked between batches, so the guesses tried do not depend on the threads.
constexpr std::size_t batch = 8;

/// Differences below this are rounding, and must not decide between equal guesses.
double rounded(double value) { return std::round(value * 1e12) / 1e12; }

double cost_of(const Valued& value) {
  return rounded(search::Outcome{value.expected, value.risk}.cost());
}

/// The guesses to play out: the best by one step, with the likeliest secret early among them.
std::vector<Code> shortlist(const State& state, const Indices& guesses, std::size_t count) {
  std::vector<Code> codes;
  for (const Valued& value : value_by_estimate(state, guesses, {.top = count})) {
    codes.push_back(value.guess);
  }
  const Code& likeliest = state.definition().guesses[state.candidates().front()];
  const auto early = static_cast<std::ptrdiff_t>(std::min(batch - 1, codes.size()));
  if (std::count(codes.begin(), codes.begin() + early, likeliest) == 0) {
    std::erase(codes, likeliest);
    codes.insert(codes.begin() + early, likeliest);
  }
  return codes;
}

}  // namespace

std::vector<Valued> value_by_lookahead(const State& state, const Indices& guesses,
                                       const Wanted& wanted, const Thoroughness& thoroughness) {
  Indices secrets = state.candidates();
  secrets.resize(std::min(secrets.size(), thoroughness.max_secrets));
  std::vector<double> weights;
  double all = 0;
  for (const Index secret : secrets) all += weights.emplace_back(state.definition().weight(secret));

  const Problem problem(state, secrets, guesses, wanted.only);
  const int left = depth_left(state);
  const search::Node root = problem.root(left);
  search::Effort effort;
  const search::Lookahead lookahead(problem.space(), weights, effort);
  const auto play_out = [&](std::span<const Code> codes) {
    std::vector<Valued> values(codes.size());
    search::share_all(codes.size(), [&](std::size_t i) {
      const search::Outcome outcome =
          lookahead.play(root, *problem.find(codes[i]), thoroughness.width);
      values[i] = {codes[i], rounded(outcome.guesses / all), rounded(outcome.losses / all)};
    });
    return values;
  };
  if (!wanted.only.empty()) return play_out(wanted.only);

  const std::vector<Code> codes =
      shortlist(state, guesses, std::max(wanted.top, thoroughness.max_guesses));
  const std::size_t affordable = std::min(codes.size(), thoroughness.max_guesses);
  std::vector<Valued> best;
  while (best.size() < affordable && effort.cells() <= thoroughness.budget) {
    const std::size_t count = std::min(batch, affordable - best.size());
    std::ranges::copy(play_out(std::span(codes).subspan(best.size(), count)),
                      std::back_inserter(best));
  }
  const std::size_t shown = std::min(wanted.top, codes.size());
  std::vector<Valued> others;
  if (best.size() < shown) others = play_out(std::span(codes).first(shown).subspan(best.size()));
  std::ranges::stable_sort(best, {}, cost_of);
  std::ranges::stable_sort(others, {}, cost_of);
  best = in_order(std::move(best), shown);
  extend(best, others, shown);

  // Nothing beats playing the likeliest secret if it tells all the others apart.
  const double ideal = rounded(2 - weights[0] / all);
  best[0].proven = secrets.size() == state.candidates().size() && best[0].expected <= ideal;
  return best;
}

}  // namespace deduce::advice
