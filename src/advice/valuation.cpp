#include "advice/valuation.hpp"

#include <algorithm>

#include "position/legality.hpp"
#include "search/term_rows.hpp"

namespace deduce::advice {
namespace {

/// The largest table that a hint builds, and the most guesses that it looks ahead with.
constexpr std::size_t max_table_bytes = 48'000'000;
constexpr std::size_t max_guesses = 120'000;

/// Lighter secrets may be left out of a lookahead while the others hold this share of the weight.
constexpr double min_share = 0.7;

double share_of_heaviest(const State& state, std::size_t count) {
  double weight = 0;
  for (const Index secret :
       std::span(state.candidates()).first(std::min(count, state.candidates().size()))) {
    weight += state.definition().weight(secret);
  }
  return weight / state.board(0).weight;
}

std::vector<Valued> estimate(const State& state, const Indices& guesses, const Wanted& wanted) {
  if (!wanted.only.empty()) return value_by_estimate(state, guesses, wanted);
  constexpr std::size_t spares = 32;
  return in_order(value_by_estimate(state, guesses, {.top = wanted.top + spares}), wanted.top);
}

std::vector<Valued> value_on_one_board(const State& state, const Wanted& wanted) {
  std::vector<Valued> best = wanted.only.empty() ? value_by_book(state) : std::vector<Valued>{};
  if (best.size() >= wanted.top) {
    return {best.begin(), best.begin() + static_cast<std::ptrdiff_t>(wanted.top)};
  }

  const Indices guesses = playable_guesses(state);
  const std::size_t max_secrets =
      guesses.size() > max_guesses
          ? 0
          : max_table_bytes / search::cell_bytes(state.rules()) / guesses.size();
  const bool fits = state.candidates().size() <= max_secrets;
  const bool alike = state.equally_likely(state.board(0));
  if (fits && alike) {
    best = value_by_search(state, guesses, wanted);
    if (!best.empty()) return best;
  }
  if (best.empty() && (fits || (!alike && share_of_heaviest(state, max_secrets) >= min_share))) {
    return value_by_lookahead(
        state, guesses, wanted,
        {.max_secrets = max_secrets, .max_guesses = 48, .width = 4, .budget = 400'000'000});
  }
  if (best.empty()) return estimate(state, guesses, wanted);
  extend(best, estimate(state, guesses, wanted), wanted.top);
  return best;
}

}  // namespace

std::vector<Valued> value_guesses(const State& state, const Wanted& wanted) {
  if (state.boards.size() == 1) return value_on_one_board(state, wanted);
  if (state.open_boards() > 1) {
    return estimate(state, playable_guesses(state), wanted);
  }
  State last = state;
  std::erase_if(last.boards, [](const Board& board) { return board.solved; });
  return value_on_one_board(last, wanted);
}

std::vector<Valued> in_order(std::vector<Valued> by_merit, std::size_t top) {
  const double first = by_merit.front().expected;
  const auto no_quicker = [&](const Valued& value) { return value.expected >= first; };
  std::ranges::stable_partition(by_merit, no_quicker);
  by_merit.resize(std::min(by_merit.size(), top));
  std::ranges::stable_sort(by_merit.begin(), std::ranges::partition_point(by_merit, no_quicker), {},
                           &Valued::expected);
  return by_merit;
}

void extend(std::vector<Valued>& best, const std::vector<Valued>& more, std::size_t top) {
  const std::size_t known = best.size();
  for (Valued next : more) {
    if (best.size() >= top) break;
    if (std::ranges::count(std::span(best).first(known), next.guess, &Valued::guess) > 0) continue;
    if (!best.empty()) next.expected = std::max(next.expected, best.back().expected);
    best.push_back(next);
  }
}

}  // namespace deduce::advice
