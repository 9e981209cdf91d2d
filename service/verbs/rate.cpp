#include "position/unlisted.hpp"
#include "service/verbs/verbs.hpp"

namespace deduce::service {
namespace {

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
          nothing_fits(position) ? with_unlisted(position, given.rated) : std::nullopt) {
    call.subject = position = *wider;
    call.note(
        remark("unlisted_guesses",
               "No listed word fits, so the unlisted guesses that do are taken as the answers."));
  }
  call.spoiler_free = true;  // it names no other word, even in a repair
  RateReport report{count(position)};
  if (nothing_fits(position)) return report;
  const Ratings rated = rate(position, given.rated,
                             {.effort = call.effort(position.game()),
                              .threads = given.threads,
                              .progress = call.progress()});
  report.best_cost = rated.best_cost;
  report.lower_bound = rated.lower_bound;
  report.conditions = scope_of_advice(position);
  for (const Rating& rating : rated.ratings) {
    report.ratings.push_back({rating, unless(rating.estimate, rating.risk),
                              is_merely_unlisted(position, rating.guess),
                              comment_on(position, rating)});
  }
  return report;
}

}  // namespace

Verb rate_verb() {
  return {.name = "rate",
          .arguments = "[TURN...]",
          .summary = "Value the guesses given, and name no other word",
          .details =
              "The cost is the mean number of guesses from here, this one included; a lost game\n"
              "adds 40. The regret is how much more that is than the best guess costs.",
          .examples =
              "deduce wordle rate crane:bygbb --guess moist,start\n"
              "deduce mastermind rate 1122:1A0B --guess 1344 --effort max",
          .options = options("guess effort threads", game_options(), spoiler_options),
          .answer = answer_rate,
          .shows_progress = true};
}

}  // namespace deduce::service
