#include "service/verbs/verbs.hpp"

namespace deduce::service {
namespace {

Report answer_nudge(Call& call) {
  const Position position = call.position();
  Options given = call.options;
  given.spoiler_free = true;  // it names no candidate, even in a repair
  Report report = count_report(position, {given, position});
  const Nudge nudged = nudge(position, given.level);
  report.fields.update({{"nudges", nudged.sentences},
                        {"board", nudged.board + 1},
                        {"likely", nudged.likely},
                        {"likeliest", nudged.likeliest},
                        {"trap", nudged.trap},
                        {"gives_away", nudged.gives_away}});
  return report;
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
          .options = options("level", candidate_options, play_options, spoiler_options),
          .answer = answer_nudge};
}

}  // namespace deduce::service
