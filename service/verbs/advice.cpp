// The verbs that help with the next guess.

#include "position/unlisted.hpp"
#include "service/verbs/verbs.hpp"

namespace deduce::service {

Body answer_hint(Call& call) {
  const Position position = call.position();
  HintReport report{count(position), {}, scope_of_advice(position)};
  report.suggestions = hint(position, {.top = call.options.top.value_or(HintOptions{}.top),
                                       .threads = call.options.threads,
                                       .effort = call.effort(position.game()),
                                       .progress = call.progress(),
                                       .ties = call.options.ties});
  if (call.options.ties) call.ignore("top", "with --ties");
  if (report.suggestions.empty()) return report;
  const Suggestion& first = report.suggestions[0];
  report.lower_bound = first.rarer ? first.rarer->lower_bound : first.lower_bound;
  return report;
}

Body answer_rate(Call& call) {
  const Options& given = call.options;
  if (given.rated.empty()) {
    throw Error(ErrorCode::missing_input,
                "rate needs the guesses to value, as in: --guess crane,moist", {.option = "guess"});
  }
  Position position = call.position();
  for (const std::string& guess : given.rated) {
    at_place("--guess", {.option = "guess"}, [&] { return position.game().score(guess, guess); });
  }
  if (const auto wider =
          position.nothing_fits() ? with_unlisted(position, given.rated) : std::nullopt) {
    call.subject = position = *wider;
    call.note(
        remark("unlisted_guesses",
               "No listed word fits, so the unlisted guesses that do are taken as the answers."));
  }
  call.spoiler_free = true;  // it names no other word, even in a repair
  RateReport report{count(position)};
  if (position.nothing_fits()) return report;
  const Ratings rated = rate(position, given.rated,
                             {.effort = call.effort(position.game()),
                              .threads = given.threads,
                              .progress = call.progress()});
  report.best_cost = rated.best_cost;
  report.lower_bound = rated.lower_bound;
  report.conditions = scope_of_advice(position);
  for (const Rating& rating : rated.ratings) {
    report.ratings.push_back(
        {rating, is_merely_unlisted(position, rating.guess), comment_on(position, rating)});
  }
  return report;
}

Body answer_nudge(Call& call) {
  const Position position = call.position();
  call.spoiler_free = true;  // it names no candidate, even in a repair
  return NudgeReport{count(position), nudge(position, call.options.level)};
}

}  // namespace deduce::service
