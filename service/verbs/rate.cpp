#include "position/unlisted.hpp"
#include "service/verbs/verbs.hpp"

namespace deduce::service {
namespace {

Json rating_json(const Position& position, const Rating& rating) {
  return {{"guess", rating.guess},
          {"legal", rating.legal},
          {"unlisted", is_merely_unlisted(position, rating.guess)},
          {"cost", rating.cost},
          {"regret", rating.regret},
          {"proven", rating.proven},
          {"estimate", rating.estimate},
          {"risk", rating.estimate ? Json() : Json(rating.risk)},
          {"parts", rating.parts},
          {"largest_part", rating.largest_part},
          {"entropy", rating.entropy},
          {"expected_remaining", rating.expected_remaining},
          {"skill", rating.skill},
          {"verdict", comment_on(position, rating)}};
}

Report answer_rate(Call& call) {
  Options given = call.options;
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
    position = *wider;
    call.note("No listed word fits, so the unlisted guesses that do are taken as the answers.");
  }
  given.spoiler_free = true;  // it names no other word, even in a repair
  Report report = count_report(position, {given, position});
  if (nothing_fits(position)) {
    report.fields.update(
        {{"best_cost", nullptr}, {"lower_bound", nullptr}, {"ratings", Json::array()}});
    return report;
  }
  const Ratings rated = rate(position, given.rated,
                             {.effort = call.effort(position.game()),
                              .threads = given.threads,
                              .progress = call.progress()});
  report.fields.update({{"best_cost", rated.best_cost},
                        {"lower_bound", rated.lower_bound},
                        {"conditions", scope_of_advice(position)},
                        {"ratings", array_of(rated.ratings, [&](const Rating& rating) {
                           return rating_json(position, rating);
                         })}});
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
          .options = options("guess effort vocabulary threads", candidate_options, play_options,
                             spoiler_options),
          .answer = answer_rate,
          .shows_progress = true};
}

}  // namespace deduce::service
