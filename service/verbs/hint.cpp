#include "service/verbs/verbs.hpp"

namespace deduce::service {
namespace {

Report answer_hint(Call& call) {
  const Position position = call.position();
  const Discretion discretion(call.options, position);
  Report report = count_report(position, discretion);
  const std::vector<Suggestion> suggestions =
      hint(position, {.top = call.options.top.value_or(HintOptions{}.top),
                      .threads = call.options.threads,
                      .effort = call.effort(position.game()),
                      .progress = call.progress()});
  const auto rarer = suggestions.empty() ? std::nullopt : suggestions[0].rarer;
  report.fields["lower_bound"] =
      suggestions.empty() ? Json() : Json(rarer ? rarer->lower_bound : suggestions[0].lower_bound);
  report.fields["conditions"] = scope_of_advice(position);
  report.fields["rarer"] = rarer && rarer->notable ? Json{{"guess", discretion.name(rarer->guess)},
                                                          {"cost", rarer->cost},
                                                          {"risk", rarer->risk}}
                                                   : Json();
  report.fields["suggestions"] = array_of(suggestions, [&](const Suggestion& suggestion) -> Json {
    return {{"guess", discretion.name(suggestion.guess)},
            {"cost", suggestion.cost},
            {"estimate", suggestion.estimate},
            {"lower_bound", suggestion.lower_bound},
            {"own_lower_bound", suggestion.own_lower_bound},
            {"expected_guesses", suggestion.expected_guesses},
            {"probability", suggestion.probability},
            {"risk", suggestion.risk},
            {"risk_known", suggestion.risk_known},
            {"proven", suggestion.proven},
            {"reason", discretion.is_on() ? Json() : text_or_null(suggestion.reason)}};
  });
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
          .options = options("top effort vocabulary threads", candidate_options, play_options,
                             spoiler_options),
          .answer = answer_hint,
          .shows_progress = true};
}

}  // namespace deduce::service
