#include "service/verbs/verbs.hpp"
#include "words/alphabet.hpp"

namespace deduce::service {
namespace {

Body answer_score(Call& call) {
  call.expect_arguments(2, 2);
  const std::string& guess = call.request.arguments[0];
  const std::string& secret = call.request.arguments[1];
  GameOptions rules = call.options.game;
  const words::Alphabet alphabet(rules.language, rules.accents);
  const std::size_t length = alphabet.tiles(guess).size();
  if (find_option("language")->suits(rules.name) && !rules.length &&
      length == alphabet.tiles(secret).size()) {
    rules.length = static_cast<int>(length);
  }
  return ScoreReport{call.game(rules).score(guess, secret)};
}

}  // namespace

Verb score_verb() {
  return {
      .name = "score",
      .arguments = "GUESS SECRET",
      .summary = "Print the feedback that a guess gets",
      .details = "In a word game, two words of the same length need no --length.",
      .examples =
          "deduce wordle score crane react\n"
          "deduce mastermind score 1122 1234",
      .options = game_options(" hard consistent max_guesses vocabulary boards ban answers guesses "
                              "dictionary past offensive repeats no_repeats leading_zero "),
      .answer = answer_score};
}

}  // namespace deduce::service
