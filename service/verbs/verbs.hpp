#pragma once

#include <string>

#include "service/call.hpp"
#include "service/candidates.hpp"

// Each verb is declared beside its answer, and listed in verbs.cpp.
namespace deduce::service {

Verb score_verb();
Verb filter_verb();
Verb answer_verb();
Verb hint_verb();
Verb rate_verb();
Verb nudge_verb();
Verb review_verb();
Verb solve_verb();
Verb simulate_verb();
Verb verify_verb();
Verb riddle_verb();
Verb anagram_verb();
Verb words_verb();

// These are for programs that draw a game themselves.
Verb games_verb();
Verb rules_verb();
Verb spell_verb();
Verb tiles_verb();
Verb replay_verb();
Verb host_verb();
Verb classic_verb();

// The command holds these dialogues.
Verb assist_verb();
Verb play_verb();
Verb batch_verb();

/// For a field that is null where it means nothing.
template <class Value>
std::optional<Value> unless(bool unknown, const Value& value) {
  return unknown ? std::nullopt : std::optional(value);
}

/// The classic output of a `riddle` report: every solution between commas, and `not found` for a
/// riddle that has none. It comes in pieces, since it may be far longer than the input.
void write_riddle_line(const RiddleReport& report, bool not_found_once, const Write& write);

}  // namespace deduce::service
