#pragma once

#include <cstddef>
#include <deduce/position.hpp>
#include <functional>
#include <limits>

namespace deduce::frontend {

/// Which of a board's candidates to show.
struct Listing {
  bool alphabetical = false;  ///< by code point; otherwise the likeliest come first
  std::size_t limit = std::numeric_limits<std::size_t>::max();  ///< keeps the likeliest
};

void for_each_candidate(const Position& position, int board, const Listing& listing,
                        const std::function<void(const Candidate&)>& visit);

/// Whether the turns leave some board without a candidate.
bool nothing_fits(const Position& position);

/// The candidates of all boards. Once a game on several boards has solved one, it counts no more.
std::size_t total_remaining(const Position& position);

/// Whether this board's candidates are worth listing: the only board, or one not yet solved.
bool in_play(const Position& position, int board);

}  // namespace deduce::frontend
