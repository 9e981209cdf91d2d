#pragma once

#include <deduce/solve.hpp>

#include "search/driver.hpp"
#include "solve/journal.hpp"
#include "solve/pace.hpp"
#include "solve/problem.hpp"

namespace deduce::solving {

/// One call of `solve`, once its options have been checked.
class Solver {
 public:
  Solver(const State& state, const SolveOptions& options, const Problem::Layout& layout);

  /// `guesses_left` may be `search::unlimited`.
  Solution run(int guesses_left);

 private:
  void lay_out(bool weighted);
  Solution lowest_cost(int guesses_left);
  Solution lowest_worst_case(int guesses_left);
  Solution shortest_win(int guesses_left);
  void fill(Solution& solution, search::Driver& driver, std::size_t top);
  Strategy spell(const search::TableStrategy& found, std::size_t depth, Solution& solution) const;
  [[nodiscard]] double mean(search::Cost cost) const;
  bool report();

  const State& state_;
  const SolveOptions& options_;
  Problem::Layout layout_;
  Journal journal_;
  search::Effort effort_;
  std::optional<Problem> problem_;
  std::optional<search::Guess> first_;
  bool has_gaps_ = false;  ///< in the files that are merged

  // What progress reports draw on.
  Pace pace_;
  const search::Driver* running_ = nullptr;
  bool stoppable_ = false;
  bool cancelled_ = false;
};

}  // namespace deduce::solving
