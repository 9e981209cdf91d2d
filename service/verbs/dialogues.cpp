#include "service/verbs/verbs.hpp"

namespace deduce::service {

Verb assist_verb() {
  return {.name = "assist",
          .arguments = "[TURN...]",
          .summary = "Keep track of a live game, with hints and undo",
          .details =
              "Type each turn as you play it, or help for the other commands. It prefers everyday\n"
              "words, unless you give --vocabulary all. With --spoiler-free it names no word\n"
              "until you type hint.",
          .examples =
              "deduce wordle assist\n"
              "deduce wordle assist --hard crane:bygbb",
          .options = options("top threads high_contrast spoiler_free", game_options())};
}

Verb play_verb() {
  return {.name = "play",
          .summary = "Host a game, and review it at the end",
          .details = "Type a guess a line, /nudge or /hint for help, or /quit to give up.",
          .examples =
              "deduce wordle play\n"
              "deduce wordle play --adversarial\n"
              "deduce bulls play --seed 7",
          .options = options("secret seed adversarial threads high_contrast", game_options())};
}

Verb batch_verb() {
  return {
      .name = "batch",
      .summary = "Answer a JSON request on each line of standard input",
      .details =
          "Each request gets one line: its id, then the verb's report or an error. Options are\n"
          "the flags' names with underscores. Games and their tables are kept between requests.\n"
          "Without --files, a request reads only under the working directory and writes nothing.",
      .examples =
          R"(echo '{"id": 1, "game": "wordle", "verb": "hint", "turns": ["crane:bygbb"]}' | deduce batch)"
          "\ndeduce batch < requests.jsonl > reports.jsonl",
      .options = options("files threads"),
      .needs_game = false};
}

}  // namespace deduce::service
