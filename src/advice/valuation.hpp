#pragma once

#include <span>
#include <vector>

#include "position/state.hpp"

// The ways to put a value on guesses. Each takes a position that has candidates on every board.
namespace deduce::advice {

struct Valued {
  Code guess{};
  double expected = 0;  ///< guesses, this one included
  double risk = 0;
  bool proven = false;
};

/// Either the best `top` guesses, best first, or the values of the given ones, in their order.
struct Wanted {
  std::size_t top = 1;
  std::span<const Code> only = {};
};

/// By the best way that the position's size allows.
std::vector<Valued> value_guesses(const State& state, const Wanted& wanted);

/// One step ahead, from a sample if need be. For any size and any number of boards.
std::vector<Valued> value_by_estimate(const State& state, const Indices& guesses,
                                      const Wanted& wanted);

/// By the exact search within a budget, and by a narrow one past it. For equally likely secrets.
/// Empty if no strategy that it finds is sure to win in time.
std::vector<Valued> value_by_search(const State& state, const Indices& guesses,
                                    const Wanted& wanted);

struct Thoroughness {
  std::size_t max_secrets;  ///< lighter ones are left out
  std::size_t max_guesses;  ///< to play out
  int width;
  std::uint64_t budget;  ///< see `search::Effort`
};

/// By playing out the most promising guesses, with weights.
std::vector<Valued> value_by_lookahead(const State& state, const Indices& guesses,
                                       const Wanted& wanted, const Thoroughness& thoroughness);

/// The stored result of a thorough lookahead, or nothing if this is not a position that it covers.
std::vector<Valued> value_by_book(const State& state);

/// Of guesses in order of merit, which counts risk, the best `top` in order of expected guesses.
/// The first stays first: those that are quicker only by being riskier go last, if there is room.
std::vector<Valued> in_order(std::vector<Valued> by_merit, std::size_t top);

/// Adds those of `more` that are new, up to `top` in all. An estimate or an upper bound that is
/// below the value before it is raised to that, so that the list stays in order.
void extend(std::vector<Valued>& best, const std::vector<Valued>& more, std::size_t top);

}  // namespace deduce::advice
