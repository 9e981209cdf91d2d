#include "service/verbs/verbs.hpp"

namespace deduce::service {
namespace {

Body answer_nudge(Call& call) {
  const Position position = call.position();
  call.spoiler_free = true;  // it names no candidate, even in a repair
  return NudgeReport{count(position), nudge(position, call.options.level)};
}

}  // namespace

Verb nudge_verb() {
  return {.name = "nudge",
          .arguments = "[TURN...]",
          .summary = "Help by degrees, and name no candidate",
          .details =
              "Level 1 says how many secrets fit and whether there is a trap. Level 2 adds\n"
              "something worth testing, and level 3 a letter.",
          .examples =
              "deduce wordle nudge crane:bygbb\n"
              "deduce wordle nudge crane:bybbb moist:bbgyg --level 3",
          .options = options("level", game_options(" vocabulary "), spoiler_options),
          .answer = answer_nudge};
}

}  // namespace deduce::service
