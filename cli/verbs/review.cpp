#include <fmt/format.h>

#include <algorithm>

#include "cli/verbs/inputs.hpp"
#include "cli/verbs/outputs.hpp"
#include "cli/verbs/verbs.hpp"

namespace deduce::cli {
namespace {

/// Plays turns as they are, and scores bare guesses against the secrets.
Position replay_guesses(const Game& game, const std::vector<std::string>& arguments,
                        const std::vector<std::string>& secrets) {
  Position position(game);
  for (const std::string& argument : arguments) {
    position = at_place(argument, [&] {
      if (position.won()) throw Error("The game was already won. Leave the later guesses out.");
      return position.after(is_turn(argument) ? read_turn(argument)
                                              : respond(position, argument, secrets));
    });
  }
  return position;
}

}  // namespace

Exit run_review(const Options& options) {
  if (options.arguments.empty()) {
    throw Error(
        "review needs a game. Give its guesses or turns, and - to read share text from standard "
        "input.");
  }
  expect_arguments(options, 1, limits::turns);
  const std::vector<std::string>& arguments = options.arguments;
  const Game game = load_game(load_rules(options));
  const bool has_feedback =
      std::ranges::count(arguments, "-") != 0 || std::ranges::all_of(arguments, is_turn);

  std::vector<std::string> secrets = options.secrets;
  if (secrets.empty() && !has_feedback && game.boards() == 1) {
    secrets = {is_turn(arguments.back()) ? read_turn(arguments.back()).guess : arguments.back()};
  }
  if (!secrets.empty() || !has_feedback) check_secrets(game, secrets);
  const Position position =
      has_feedback ? load_position(game, arguments) : replay_guesses(game, arguments, secrets);

  if (frontend::nothing_fits(position) && secrets.empty()) {
    return report_nothing_fits(options, position, frontend::review_report({}));
  }
  const Review graded = review(position, {.secrets = secrets, .threads = options.threads});
  if (options.json) {
    print_json(frontend::review_report(graded));
  } else {
    show_review(standard_output(), game, graded);
  }
  return Exit::done;
}

}  // namespace deduce::cli
