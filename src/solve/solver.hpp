#pragma once

#include <deduce/solve.hpp>

#include "openings/opening_search.hpp"
#include "search/driver/driver.hpp"
#include "solve/journal.hpp"
#include "solve/problem.hpp"
#include "solve/throttle.hpp"

namespace deduce::solving {

/// One call of `solve`, once its options have been checked.
class Solver {
 public:
  Solver(const State& state, const SolveOptions& options, const Problem::Layout& layout,
         std::size_t blanks);

  /// `guesses_left` may be `search::unlimited`.
  Solution run(int guesses_left);

 private:
  Solution lowest_cost(int guesses_left);
  std::unique_ptr<search::Decider> new_decider(const search::Node& root);
  std::unique_ptr<search::Decider> helping_decider(const search::Node& root);
  std::vector<std::string> forcing_secrets(int guesses_left);
  Solution best_opening(int guesses_left);
  Solution lowest_worst_case(int guesses_left);
  Solution shortest_win(int guesses_left);
  void add(Solution& solution, std::span<const search::Guess> opening, const search::Ranked& ranked,
           const std::function<search::TableStrategy()>& read_strategy);
  void tabulate(Solution& solution, const search::Driver& driver) const;
  void conclude(Solution& solution, search::Cost floor);
  void describe(Progress& progress, search::Guess guess, search::Cost cost) const;
  Strategy spell(const search::TableStrategy& found, std::size_t depth, Solution& solution) const;
  [[nodiscard]] search::Cost size_floor(int guesses_left) const;
  [[nodiscard]] double mean(search::Cost cost) const;
  bool report();

  const State& state_;
  const SolveOptions& options_;
  Problem::Layout layout_;
  Journal journal_;
  search::Effort effort_;
  std::optional<Problem> problem_;
  std::size_t blanks_;  ///< places of the opening to search, after the fixed guesses
  std::size_t decider_bytes_;
  std::vector<search::Guess> fixed_;
  bool has_gaps_ = false;  ///< in the files that are merged

  // What progress reports draw on.
  Throttle throttle_;
  std::function<void(Progress&)> running_;
  bool writing_ = false;
  bool stoppable_ = false;
  bool cancelled_ = false;
};

}  // namespace deduce::solving
