#pragma once

#include <deduce/solve.hpp>

#include "advice/journal.hpp"
#include "advice/pace.hpp"
#include "advice/problem.hpp"
#include "search/adversary.hpp"
#include "search/ranking.hpp"

namespace deduce::advice {

/// One call of `solve`, once its options have been checked.
class Solver {
 public:
  Solver(const State& state, const Problem& problem, const SolveOptions& options,
         std::optional<search::Guess> first);

  /// `guesses_left` may be `search::unlimited`.
  Solution lowest_total(int guesses_left);
  Solution lowest_worst_case(int guesses_left);
  Solution shortest_win(int guesses_left);

 private:
  bool report();
  [[nodiscard]] RankedGuess spell(const search::Ranked& ranked) const;
  Strategy spell(const search::TableStrategy& found, std::size_t depth, Solution& solution) const;
  void fill(Solution& solution, const std::vector<search::Ranked>& best, search::Search& search,
            const search::Node& root) const;
  void fill_quickly(Solution& solution, const search::Node& root);

  const State& state_;
  const Problem& problem_;
  const SolveOptions& options_;
  std::optional<search::Guess> first_;
  Journal journal_;
  search::Effort effort_;
  search::Search search_;
  search::Search scout_;

  // What progress reports draw on.
  Pace pace_;
  const search::Ranking* running_ = nullptr;
  std::optional<search::Ranked> scouted_;
};

}  // namespace deduce::advice
