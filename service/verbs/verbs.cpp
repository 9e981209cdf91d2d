#include "service/verbs/verbs.hpp"

namespace deduce::service {

std::span<const Verb> verbs() {
  static const std::vector<Verb> table{
      score_verb(),  filter_verb(),  answer_verb(),  hint_verb(),  rate_verb(),     nudge_verb(),
      assist_verb(), play_verb(),    review_verb(),  solve_verb(), simulate_verb(), verify_verb(),
      riddle_verb(), anagram_verb(), words_verb(),   batch_verb(), rules_verb(),    spell_verb(),
      tiles_verb(),  replay_verb(),  classic_verb(), games_verb(), host_verb()};
  return table;
}

}  // namespace deduce::service
