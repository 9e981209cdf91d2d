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

/// The guesses that a search may play now, in list order. They are the legal ones, less the
/// lexicon's doubtful and offensive words that no longer fit. Given the `everyday` words, they are
/// those, and the candidates that are likelier than every everyday one.
Indices playable_guesses(const State& state, const std::vector<bool>& everyday);

/// The same under the game's vocabulary.
inline Indices playable_guesses(const State& state) {
  return playable_guesses(state, state.definition().everyday);
}

/// Those under no vocabulary, and the doubtful words that fitted the first turn. The costs of
/// earlier hints counted on these, so they stay on offer.
Indices guesses_for_advice(const State& state);

/// Drops the offensive words, but for those of a board where no other word fits.
void keep_decent(const State& state, Indices& guesses);

/// Conditions on a verdict that weighs only the `playable` guesses, if others are legal too.
Remarks guesses_left_out(const State& state, const Indices& playable);

}  // namespace deduce
