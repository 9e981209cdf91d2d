#include "service/verbs/verbs.hpp"

namespace deduce::service {
namespace {

Body answer_hint(Call& call) {
  const Position position = call.position();
  HintReport report{count(position), {}, scope_of_advice(position)};
  report.suggestions = hint(position, {.top = call.options.top.value_or(HintOptions{}.top),
                                       .threads = call.options.threads,
                                       .effort = call.effort(position.game()),
                                       .progress = call.progress()});
  if (report.suggestions.empty()) return report;
  const Suggestion& first = report.suggestions[0];
  report.lower_bound = first.rarer ? first.rarer->lower_bound : first.lower_bound;
  return report;
}

}  // namespace

Verb hint_verb() {
  return {.name = "hint",
          .arguments = "[TURN...]",
          .summary = "Suggest the best next guesses",
          .details =
              "The cost is the mean number of guesses from here, this one included; a lost game\n"
              "adds 40. With - it reads turns from standard input.",
          .examples =
              "deduce wordle hint crane:bygbb\n"
              "deduce wordle hint --boards 2 crane:bygbb,bbbbb\n"
              "deduce mastermind hint 1122:1A0B --top 3",
          .options = options("top effort threads", game_options(), spoiler_options),
          .answer = answer_hint,
          .shows_progress = true};
}

}  // namespace deduce::service
