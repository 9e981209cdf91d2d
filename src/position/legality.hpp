#pragma once

#include <optional>
#include <string>

#include "position/state.hpp"

namespace deduce {

/// What the mode asks of later guesses, once `played` has had this feedback.
class Restriction {
 public:
  Restriction(const games::Rules& rules, Mode mode, const Code& played, Feedback feedback);

  [[nodiscard]] bool allows(const Code& next) const;

  /// The first of hard mode's demands that the guess does not meet, if any.
  [[nodiscard]] const games::Demand* unmet(const Code& next) const;

 private:
  const games::Rules* rules_;
  Mode mode_;
  Code played_;
  Feedback feedback_;
  std::vector<games::Demand> demands_;
};

/// Why the game's mode forbids a guess now, as a sentence. It does not look at the list.
std::optional<std::string> why_mode_forbids(const State& state, const Code& guess);

/// Drops the guesses that the game's mode forbids now.
void keep_allowed(const State& state, Indices& guesses);

/// The guesses that Deduce may suggest now, in list order. The candidates are always among them.
Indices playable_guesses(const State& state);

}  // namespace deduce
