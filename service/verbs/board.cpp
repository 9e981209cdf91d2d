// The verbs that a program needs to draw a board and take turns on it.

#include <algorithm>
#include <unordered_set>

#include "games/everyday.hpp"
#include "position/state.hpp"
#include "service/description.hpp"
#include "service/verbs/verbs.hpp"
#include "words/language.hpp"
#include "words/unicode.hpp"

namespace deduce::service {
namespace {

/// Whether over a third of the player's secrets are unknown to the game, as in another language.
bool has_foreign_secrets(const Game& game) {
  const Setup& setup = Internals::of(game);
  if (!setup.own_lists || setup.definition->of_all_codes) return false;
  const std::vector<Code> built_in = games::built_in(setup.options).guesses;
  const std::unordered_set<Code, games::CodeHash> known(built_in.begin(), built_in.end());
  const games::Definition& lists = *setup.definition;
  const auto is_known = [&](Index secret) { return known.contains(lists.guesses[secret]); };
  return 3 * std::ranges::count_if(lists.secrets, is_known) < 2 * std::ssize(lists.secrets);
}

Json languages_json() {
  Json all = Json::array();
  for (const words::Language& language : words::languages()) {
    all.push_back({{"code", language.code}, {"name", language.name}});
  }
  return all;
}

std::string_view direction_of(const games::Definition& lists) {
  const auto is_right_to_left = [&](Index secret) {
    const games::Symbol first = lists.guesses[secret][0];
    return first >= words::first_non_ascii &&
           words::is_right_to_left(words::normalize(lists.spelling.tile(first))[0]);
  };
  const auto count = std::ranges::count_if(lists.secrets, is_right_to_left);
  return 2 * count > std::ssize(lists.secrets) ? "rtl" : "ltr";
}

/// A turn as a board draws it.
Json turn_with_tiles(const Game& game, const Turn& turn) {
  Json fields = turn_json(turn);
  fields["tiles"] = game.tiles(turn.guess);
  return fields;
}

/// Each once.
Json past_words(const games::Definition& game) {
  Json words = Json::array();
  std::unordered_set<Code, games::CodeHash> seen;
  for (const games::PastAnswer& answer : game.past) {
    if (seen.insert(answer.code).second) words.push_back(game.spelling.spell(answer.code));
  }
  return words;
}

Report answer_rules(Call& call) {
  const Game game = call.game();
  const games::Definition& lists = *Internals::of(game).definition;
  return {.fields = {
              {"tiles", game.has_tiles()},
              {"game", describe(game)},
              {"win", lists.rules->spell(lists.rules->win())},
              {"least", lists.rules->spell(0)},
              {"length", game.length()},
              {"boards", game.boards()},
              {"max_guesses", game.max_guesses() == no_limit ? Json() : Json(game.max_guesses())},
              {"symbols", game.symbols()},
              {"direction", direction_of(lists)},
              {"languages", languages_json()},
              {"answers", lists.secrets.size()},
              {"guesses", lists.guesses.size()},
              {"foreign", has_foreign_secrets(game)},
              {"everyday", !games::everyday_words(lists).empty()},
              {"past", past_words(lists)},
              {"notes", Json::array()}}};
}

Report answer_spell(Call& call) {
  call.expect_arguments(1, 1);
  const Game game = call.game();
  const games::Spelling& spelling = Internals::of(game).definition->spelling;
  const std::string& text = call.request.arguments.front();
  std::string joined = text;
  std::erase(joined, ' ');
  // Spaces may stand between the symbols of a guess, as in 12 + 35 = 47, or before its feedback.
  const auto shortest_feedback =
      std::min<std::ptrdiff_t>(3, std::ssize(Internals::of(game).definition->rules->spell(0)));
  const bool has_feedback =
      text.find(':') != std::string::npos ||
      (is_turn(text) && std::ssize(game.tiles(joined)) >= game.length() + shortest_feedback);
  if (!has_feedback) {
    return {.fields = {{"guess", spelling.spell(spelling.read(joined))},
                       {"tiles", game.tiles(joined)}}};
  }
  return {.fields =
              turn_with_tiles(game, Position(game).after(read_turn(text, game)).turns().front())};
}

Report answer_tiles(Call& call) {
  const Game game = call.game();
  const auto tiles = [&](const std::string& text) { return Json(game.tiles(text)); };
  return {.fields = {{"tiles", array_of(call.request.arguments, tiles)}}};
}

Report answer_replay(Call& call) {
  Position position(call.game());
  Json turns = Json::array();
  for (const std::string& text : call.request.arguments) {
    if (position.won()) break;
    const Position next = Call::after(position, {&text, 1});
    const Turn turn = Internals::of(next).spell(Internals::of(next).turns.back());
    turns.push_back(turn_with_tiles(next.game(), turn));
    turns.back()["refusal"] = text_or_null(position.why_illegal(turn.guess).value_or(""));
    position = next;
  }
  const std::optional<int> left = position.guesses_left();
  return {.fields = {{"won", position.won()},
                     {"lost", left && *left < (position.won() ? 0 : 1)},
                     {"guesses_left", left ? Json(*left) : Json()},
                     {"turns", turns}}};
}

/// One step of a hosted game. The seed stands for the secrets, so the caller need not know them.
Report answer_host(Call& call) {
  const Options& given = call.options;
  if (!given.seed || given.rated.size() > 1) {
    throw Error(ErrorCode::bad_request, "host needs a seed, and takes at most one guess.");
  }
  const Position position = call.position();
  const std::vector<std::string> secrets = draw_secrets(position.game(), *given.seed);
  if (given.rated.empty()) {
    return {.fields = {{"secrets", given.spoiler_free ? Json::array() : Json(secrets)}}};
  }
  if (const auto refusal = position.why_illegal(given.rated[0])) {
    return {.fields = {{"refusal", *refusal}}};
  }
  return {.fields = {{"turn", turn_json(respond(position, given.rated[0], secrets))}}};
}

Verb board_verb(std::string_view name, std::string_view arguments, Report (*answer)(Call&)) {
  return {.name = name,
          .arguments = arguments,
          .options = options("vocabulary", candidate_options, play_options, spoiler_options),
          .answer = answer,
          .on_command_line = false};
}

}  // namespace

Verb games_verb() {
  return {.name = "games",
          .answer = [](Call& /*call*/) { return Report{.fields = {{"games", describe_games()}}}; },
          .needs_game = false,
          .on_command_line = false};
}

Verb rules_verb() { return board_verb("rules", "", answer_rules); }
Verb spell_verb() { return board_verb("spell", "TEXT", answer_spell); }
Verb tiles_verb() { return board_verb("tiles", "[TEXT...]", answer_tiles); }
Verb replay_verb() { return board_verb("replay", "[TURN...]", answer_replay); }

Verb host_verb() {
  Verb verb = board_verb("host", "[TURN...]", answer_host);
  verb.options = options("seed guess", candidate_options, play_options, spoiler_options);
  return verb;
}

}  // namespace deduce::service
