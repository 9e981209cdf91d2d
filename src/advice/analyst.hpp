#pragma once

#include <deduce/progress.hpp>
#include <span>
#include <vector>

#include "solve/pace.hpp"
#include "solve/problem.hpp"

namespace deduce::advice {

/// The fields mean what they do in `Suggestion`.
struct Valued {
  Code guess{};
  double cost = 0;
  double expected = 0;
  double risk = 0;
  double lower_bound = 0;
  bool proven = false;
  bool estimate = false;
  bool risk_known = true;
};

/// What a hint may spend at effort 1: about half a second.
inline constexpr search::Work usual_budget = 1'000'000'000;

/// The effort that the opening book stands for.
inline constexpr double book_effort = 100;

/// Puts values on guesses, by the search wherever a table fits. Each call takes a position that is
/// not won and has candidates on every board, and its result owes nothing to earlier calls.
class Analyst {
 public:
  /// Throws `Error` for an effort that is not above 0.
  explicit Analyst(double effort = 1, ProgressCallback progress = {});

  /// Up to `top` guesses, best first, and at least one. A longer list begins with a shorter one.
  std::vector<Valued> best(const State& state, std::size_t top) { return values(state, top, {}); }

  /// Of any guess, listed or not, to set beside the `best` one.
  Valued value(const State& state, const Code& guess, const Valued& best);

 private:
  std::vector<Valued> values(const State& state, std::size_t top, std::optional<Code> only);
  std::vector<Valued> search(const State& state, Problem::Layout layout, std::size_t top);
  bool rank(const State& state, const Problem::Layout& layout, std::size_t top, search::Work budget,
            search::Effort& effort, std::vector<Valued>& values) const;

  double effort_;
  ProgressCallback progress_;
  Pace pace_;
  bool cancelled_ = false;
};

/// The search's stored result for the start of Wordle on the lexicon: the best guesses, or else
/// the `only` one. Empty elsewhere.
std::vector<Valued> book(const State& state, const std::optional<Code>& only);

/// One step ahead, from a sample if need be, for any size and any number of boards: the best `top`
/// of the guesses, or else the `only` one.
std::vector<Valued> estimate(const State& state, const Indices& guesses, std::size_t top,
                             std::optional<Code> only);

}  // namespace deduce::advice
