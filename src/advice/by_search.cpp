#include "advice/problem.hpp"
#include "advice/valuation.hpp"
#include "search/parallel.hpp"
#include "search/ranking.hpp"

namespace deduce::advice {
namespace {

using search::Ranking;

// What the exact search may spend on the best guess, and in all if it goes on to the runners-up.
constexpr std::uint64_t best_budget = 2'000'000'000;
constexpr std::uint64_t others_budget = 500'000'000;

/// A tile game this large is past any budget that a player would wait for.
constexpr std::size_t max_exact_cells = 16'000'000;

constexpr int narrow_width = 2;
constexpr std::size_t narrow_guesses = 8;
constexpr std::size_t hint_cache_bytes = std::size_t{128} << 20U;

class Valuer {
 public:
  Valuer(const Problem& problem, int guesses_left, int width, std::uint64_t budget)
      : problem_(problem),
        root_(problem.root(guesses_left)),
        effort_(budget),
        search_(problem.space(), width, hint_cache_bytes, effort_) {}

  void set_budget(std::uint64_t budget) { effort_.set_budget(budget); }

  /// Nothing if the budget runs out.
  std::optional<std::vector<Valued>> rank(const Ranking::Request& request) {
    Ranking ranking(search_, root_, request);
    try {
      if (search_.width() == 0) {
        // Threads would make the nodes that are spent, and so the hint, a matter of chance.
        search::with_threads(1, [&] { ranking.run(); });
      } else {
        ranking.run();
      }
    } catch (const search::Stopped&) {
      return std::nullopt;
    }
    std::vector<Valued> values;
    for (const search::Ranked& ranked : ranking.best()) {
      values.push_back(
          {.guess = problem_.code(ranked.guess),
           .expected = static_cast<double>(ranked.cost) / static_cast<double>(root_.size()),
           .proven = search_.width() == 0});
    }
    return values;
  }

  /// Empty if the budget runs out, or if one of them has no strategy.
  std::vector<Valued> value_each(std::span<const Code> guesses) {
    std::vector<Valued> values;
    for (const Code& guess : guesses) {
      const auto value = rank({.only = problem_.find(guess)});
      if (!value || value->empty()) return {};
      values.push_back(value->front());
    }
    return values;
  }

 private:
  const Problem& problem_;
  search::Node root_;
  search::Effort effort_;
  search::Search search_;
};

}  // namespace

std::vector<Valued> value_by_search(const State& state, const Indices& guesses,
                                    const Wanted& wanted) {
  const int left = depth_left(state);
  if (left < 1) return {};
  const Problem problem(state, state.candidates(), guesses, wanted.only);
  const bool within_reach = state.candidates().size() * guesses.size() <= max_exact_cells;
  Valuer exact(problem, left, 0, within_reach ? best_budget : 0);
  Valuer narrow(problem, left, narrow_width, search::Effort::no_budget);
  if (!wanted.only.empty()) {
    const std::vector<Valued> values = exact.value_each(wanted.only);
    return values.empty() ? narrow.value_each(wanted.only) : values;
  }

  std::vector<Valued> best;
  if (const auto first = exact.rank({.top = 1})) {
    best = *first;
    if (best.empty() || wanted.top == 1) return best;
    exact.set_budget(others_budget);
    if (const auto all = exact.rank({.top = wanted.top})) return *all;
  }
  extend(best, *narrow.rank({.top = narrow_guesses}), wanted.top);
  if (!best.empty() && wanted.top > narrow_guesses) {
    extend(best, *narrow.rank({.top = wanted.top}), wanted.top);
  }
  return best;
}

}  // namespace deduce::advice
