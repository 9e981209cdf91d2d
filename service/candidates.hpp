#pragma once

#include <cstddef>
#include <deduce/position.hpp>
#include <functional>
#include <limits>
#include <string>

#include "service/reports.hpp"

// What reports say of a position's candidates.
namespace deduce::service {

/// Which of a board's candidates to show.
struct Selection {
  bool alphabetical = false;  ///< otherwise the likeliest come first
  std::string language = {};  ///< whose alphabet that is
  std::size_t limit = std::numeric_limits<std::size_t>::max();  ///< keeps the likeliest
};

void for_each_candidate(const Position& position, int board, const Selection& selection,
                        const std::function<void(const Candidate&)>& visit);

/// The candidates of all boards. Once a game on several boards has solved one, it counts no more.
std::size_t total_remaining(const Position& position);

/// Whether this board's candidates are worth listing: the only board, or one not yet solved.
bool in_play(const Position& position, int board);

/// Phrases that say which legal guesses a hint, a rating or a review has not weighed.
Remarks scope_of_advice(const Position& position);

/// How many secrets fit, and not which. If none does, it has the repairs and the causes.
Counted count(const Position& position);

}  // namespace deduce::service
