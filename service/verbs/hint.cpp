#include "service/verbs/verbs.hpp"

namespace deduce::service {
namespace {

Report answer_hint(Call& call) {
  const Position position = call.position();
  const Discretion discretion(call.options, position);
  Report report = count_report(position, discretion);
  const std::vector<Suggestion> suggestions =
      hint(position,
           {.top = call.options.top.value_or(HintOptions{}.top), .threads = call.options.threads});
  report.fields["suggestions"] = array_of(suggestions, [&](const Suggestion& suggestion) -> Json {
    return {{"guess", discretion.name(suggestion.guess)},
            {"expected_guesses", suggestion.expected_guesses},
            {"probability", suggestion.probability},
            {"risk", suggestion.risk},
            {"proven", suggestion.proven},
            {"reason", discretion.is_on() ? Json() : text_or_null(suggestion.reason)}};
  });
  return report;
}

}  // namespace

Verb hint_verb() {
  return {
      .name = "hint",
      .arguments = "[TURN...]",
      .summary = "Suggest the best next guesses",
      .details =
          "Expected guesses include the suggested one. With - it reads turns from standard input.",
      .examples =
          "deduce wordle hint crane:bygbb\n"
          "deduce wordle hint --boards 2 crane:bygbb,bbbbb\n"
          "deduce mastermind hint 1122:1A0B --top 3",
      .options = options("top effort threads", candidate_options, play_options, spoiler_options),
      .answer = answer_hint,
      .shows_progress = true};
}

}  // namespace deduce::service
