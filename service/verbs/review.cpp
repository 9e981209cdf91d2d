#include <algorithm>

#include "position/state.hpp"
#include "service/unlisted_secrets.hpp"
#include "service/verbs/verbs.hpp"

namespace deduce::service {
namespace {

/// Plays turns as they are, and scores bare guesses against the secrets.
Position replay_guesses(const Game& game, const std::vector<std::string>& arguments,
                        const std::vector<std::string>& secrets) {
  const games::Spelling& spelling = Internals::of(game).definition->spelling;
  Position position(game);
  std::size_t number = 0;
  for (const std::string& argument : arguments) {
    position = at_place(argument, {.turn = ++number}, [&] {
      if (position.won()) {
        throw Error(ErrorCode::game_over, "The game was already won. Leave the later guesses out.");
      }
      if (!is_turn(argument) && Internals::of(position).rules().traits().lies &&
          !Internals::of(position).rules().wins(spelling.read(argument),
                                                spelling.read(secrets[0]))) {
        throw Error(ErrorCode::missing_input,
                    "In this game the secret does not tell what a row showed. Give each guess "
                    "with its feedback.");
      }
      return position.after(is_turn(argument) ? read_turn(argument, game)
                                              : respond(position, argument, secrets));
    });
  }
  return position;
}

/// The game to review. Without feedback, the last guess is its secret unless `secrets` has one.
Position reviewed_position(Call& call, std::vector<std::string>& secrets) {
  const std::vector<std::string>& arguments = call.request.arguments;
  if (call.caller.position || call.wants_input() ||
      (!arguments.empty() && std::ranges::all_of(arguments, is_turn))) {
    Position position = call.position();
    if (!secrets.empty()) Call::check_secrets(position.game(), secrets);
    return position;
  }
  if (arguments.empty()) {
    throw Error(ErrorCode::missing_input,
                "review needs a game. Give its guesses or turns, and - to read share text from "
                "standard input.");
  }
  const Game game = call.game();
  if (secrets.empty() && game.boards() == 1) {
    const std::string& last = arguments.back();
    secrets = {is_turn(last) ? read_turn(last, game).guess : last};
    at_place(last, {.turn = arguments.size()}, [&] { return game.score(secrets[0], secrets[0]); });
  }
  Call::check_secrets(game, secrets);
  return replay_guesses(game, arguments, secrets);
}

Json review_json(const Review& review, const Discretion& discretion) {
  const auto describe = [&](const GradedTurn& graded) -> Json {
    return {{"guess", graded.turn.guess},
            {"feedback", graded.turn.feedback},
            {"legal", graded.legal},
            {"before", graded.before},
            {"remaining", graded.remaining},
            {"expected_remaining", graded.expected_remaining},
            {"best", discretion.name(graded.best)},
            {"everyday", graded.everyday.empty() ? Json() : discretion.name(graded.everyday)},
            {"guesses_lost", graded.guesses_lost},
            {"proven", graded.proven},
            {"estimate", graded.estimate},
            {"risk", graded.estimate ? Json() : Json(graded.risk)},
            {"best_risk", graded.estimate ? Json() : Json(graded.best_risk)},
            {"skill", graded.skill},
            {"luck", graded.luck},
            {"ignored_clue", text_or_null(graded.ignored_clue)},
            {"warning", text_or_null(graded.warning)}};
  };
  // Deduce's own game ends in the secret, and every row of it is a clue.
  const bool may_show = std::ranges::all_of(
      review.deduce_turns, [&](const Turn& turn) { return discretion.may_name(turn.guess); });
  return {{"won", review.won},
          {"turns", array_of(review.turns, describe)},
          {"deduce_turns", may_show ? array_of(review.deduce_turns, turn_json) : Json::array()}};
}

void add_comments(Json& fields, const Position& position, Review review, const Options& given,
                  const Discretion& discretion) {
  fields.update(
      {{"skill", nullptr}, {"luck", nullptr}, {"turning_point", nullptr}, {"summary", nullptr}});
  if (review.turns.empty()) return;
  for (GradedTurn& turn : review.turns) {
    if (!discretion.may_name(turn.best)) turn.best.clear();
    if (!turn.everyday.empty() && !discretion.may_name(turn.everyday)) turn.everyday.clear();
  }
  const ReviewComment comment =
      comment_on(position, review, given.high_contrast ? Palette::high_contrast : Palette::usual);
  for (std::size_t turn = 0; turn < review.turns.size(); ++turn) {
    fields["turns"][turn]["sentence"] = comment.sentences[turn];
  }
  fields["skill"] = comment.skill;
  fields["luck"] = comment.luck;
  fields["turning_point"] = {{"turn", comment.turning_point + 1},
                             {"sentence", comment.turning_sentence}};
  fields["summary"] = comment.summary;
}

Report answer_review(Call& call) {
  call.expect_arguments(0, limits::turns);
  std::vector<std::string> secrets = call.options.secrets;
  const Position played = reviewed_position(call, secrets);
  const Position position = with_secrets(call, played, secrets);
  const Discretion discretion(call.options, position);
  if (nothing_fits(position) && secrets.empty()) {
    Report report = count_report(position, discretion);
    report.fields.update(review_json({}, discretion));
    add_comments(report.fields, position, {}, call.options, discretion);
    return report;
  }
  const Review graded = review(position, {.secrets = secrets,
                                          .threads = call.options.threads,
                                          .effort = call.effort(position.game()),
                                          .progress = call.progress()});
  Report report{.fields = review_json(graded, discretion), .position = position};
  // Share text may have changed these from what was asked for.
  report.fields["rules"] = {{"boards", position.game().boards()},
                            {"hard", position.game().mode() == Mode::hard}};
  add_comments(report.fields, position, graded, call.options, discretion);
  return report;
}

}  // namespace

Verb review_verb() {
  return {
      .name = "review",
      .arguments = "GUESS...",
      .summary = "Grade a game for skill and luck",
      .details =
          "The last guess is the secret unless --secret names it. Turns may stand for guesses.\n"
          "With - it reads share text from standard input, and the guesses go with its rows.",
      .examples =
          "deduce wordle review crane moist point\n"
          "deduce wordle review crane moist --secret joint\n"
          "deduce mastermind review 1122:1A0B 1344:0A1B",
      .options = options("secret effort vocabulary threads high_contrast", candidate_options,
                         play_options, spoiler_options),
      .answer = answer_review,
      .shows_progress = true};
}

}  // namespace deduce::service
