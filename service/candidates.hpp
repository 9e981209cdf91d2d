#pragma once

#include <cstddef>
#include <deduce/position.hpp>
#include <functional>
#include <limits>
#include <set>
#include <string>

#include "service/report.hpp"
#include "service/request.hpp"

// What reports say of a position's candidates, and what they keep from the player.
namespace deduce::service {

/// Which of a board's candidates to show.
struct Selection {
  bool alphabetical = false;  ///< otherwise the likeliest come first
  std::string language = {};  ///< whose alphabet that is
  std::size_t limit = std::numeric_limits<std::size_t>::max();  ///< keeps the likeliest
};

void for_each_candidate(const Position& position, int board, const Selection& selection,
                        const std::function<void(const Candidate&)>& visit);

/// Whether the turns leave some board without a candidate.
bool nothing_fits(const Position& position);

/// The candidates of all boards. Once a game on several boards has solved one, it counts no more.
std::size_t total_remaining(const Position& position);

/// Whether this board's candidates are worth listing: the only board, or one not yet solved.
bool in_play(const Position& position, int board);

/// The words that a request lets its report name. Under `spoiler_free`, those are the words that
/// cannot be the secret, and the words that the user gave.
class Discretion {
 public:
  Discretion(const Options& options, Position position);

  [[nodiscard]] bool is_on() const { return on_; }
  [[nodiscard]] bool may_name_secret(const std::string& word) const;
  [[nodiscard]] bool may_name(const std::string& word) const;

  /// The word, or null.
  [[nodiscard]] Json name(const std::string& word) const {
    return may_name(word) ? Json(word) : Json();
  }

 private:
  Position position_;
  bool on_;
  std::set<std::string> known_;
};

/// Phrases that say which legal guesses a hint, a rating or a review has not weighed.
std::vector<std::string> scope_of_advice(const Position& position);

/// How many secrets fit, and not which. If none does, it has the repairs and the causes, and its
/// outcome is negative.
Report count_report(const Position& position, const Discretion& discretion);

}  // namespace deduce::service
