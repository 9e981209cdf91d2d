#include "verbs.hpp"

#include <sstream>
#include <string_view>
#include <vector>

namespace deduce::web {
namespace {

// Phones end a tab that takes much more.
constexpr std::size_t solve_memory_mb = 128;

std::vector<std::string> words_of(const Request& request, const char* key) {
  return request.fields.value(key, std::vector<std::string>{});
}

Json run_rules(const Request& request) {
  const Game& game = request.game();
  return {{"tiles", game.has_tiles()},   {"length", game.length()},   {"boards", game.boards()},
          {"limit", game.max_guesses()}, {"symbols", game.symbols()}, {"notes", game.notes()}};
}

/// A typed guess, alone or with its feedback, in the notation that Deduce prints.
Json run_spell(const Request& request) {
  const Position start(request.game());
  const std::string text = request.text("text");
  if (text.find_first_of(": ") != std::string::npos) {
    return frontend::game_report(start.after(read_turn(text))).at("turns").at(0);
  }
  const std::string win = start.game().score(text, text);
  std::string on_all_boards = win;
  for (int board = 1; board < start.game().boards(); ++board) on_all_boards += ',' + win;
  return {{"guess", start.after({text, on_all_boards}).turns().front().guess}};
}

/// The turns that count, each with why the game would have refused its guess.
Json run_replay(const Request& request) {
  Position position(request.game());
  Json turns = Json::array();
  for (const Turn& turn : request.position().turns()) {
    const auto refusal = position.why_illegal(turn.guess);
    turns.push_back({{"feedback", turn.feedback}, {"refusal", refusal ? Json(*refusal) : Json()}});
    position = position.after(turn);
  }
  return {{"turns", turns}, {"won", position.won()}};
}

Json run_filter(const Request& request) {
  return frontend::filter_report(request.position(), {.limit = request.fields.at("limit")});
}

Json run_why(const Request& request) {
  return frontend::why_report(request.position(), request.text("word"));
}

Json run_hint(const Request& request) {
  const Position position = request.position();
  return frontend::hint_report(position, hint(position));
}

/// Guesses without feedback are scored against the secret, which is by default the last of them.
Position played_against_secret(const Game& game, const std::vector<std::string>& guesses,
                               std::vector<std::string> secrets) {
  if (secrets.empty()) secrets = {guesses.back()};
  Position position(game);
  for (const std::string& guess : guesses) {
    position = position.after(respond(position, guess, secrets));
  }
  return position;
}

Position reviewed_position(const Request& request) {
  const auto guesses = words_of(request, "guesses");
  if (request.text("text").empty() && !guesses.empty()) {
    return played_against_secret(request.game(), guesses, words_of(request, "secrets"));
  }
  std::istringstream input(request.text("text"));
  return read_position(request.game(), input, guesses).position;
}

Json run_review(const Request& request) {
  const bool on_board = request.fields.contains("turns");
  const Position position = on_board ? request.position() : reviewed_position(request);
  return frontend::review_report(review(position, {.secrets = words_of(request, "secrets")}));
}

Json tree_json(const Strategy& strategy) {
  Json next = Json::array();
  for (const Strategy& branch : strategy.next) next.push_back(tree_json(branch));
  return {{"feedback", strategy.feedback},
          {"guess", strategy.guess},
          {"remaining", strategy.remaining},
          {"next", next}};
}

Json run_solve(const Request& request) {
  const auto report_progress = [&](const Progress& progress) {
    Json report = {{"done", progress.done}, {"nodes", progress.nodes}};
    if (const auto& best = progress.best) {
      report["best"] = {{"guess", best->guess}, {"total", best->total}};
    }
    return request.progress(report);
  };
  const Position position = request.position();
  const bool worst = request.text("objective") == "worst";
  const Solution solution =
      solve(position, {.objective = worst ? Objective::worst : Objective::average,
                       .first = request.text("first"),
                       .width = request.fields.value("width", 0),
                       .memory_mb = solve_memory_mb,
                       .progress = report_progress});
  Json report = frontend::solve_report(solution);
  if (const auto& strategy = solution.strategy) {
    report["strategy"] = {{"root", tree_json(*strategy)},
                          {"json", write_strategy(*strategy, position, StrategyFormat::json)},
                          {"tree", write_strategy(*strategy, position, StrategyFormat::tree)}};
  }
  return report;
}

Json run_riddle(const Request& request) {
  return frontend::riddle_report(solve_riddles(
      words_of(request, "words"), {.dictionary = request.memory->list(request.fields, "dictionary"),
                                   .letter_sets = request.fields.value("letterSets", false)}));
}

AnagramOptions anagram_options(const Request& request) {
  return {.dictionary = request.memory->list(request.fields, "dictionary"),
          .max_words = optional_field<int>(request.fields, "maxWords"),
          .min_length = request.fields.value("minLength", 1),
          .include = words_of(request, "include"),
          .exclude = words_of(request, "exclude"),
          .partial = request.fields.value("partial", false),
          .pattern = request.text("pattern")};
}

/// Counting can take far longer than finding the best, so it is a verb of its own.
Json run_anagram(const Request& request) {
  const auto best =
      best_anagrams(request.text("letters"), request.fields.at("limit"), anagram_options(request));
  return frontend::anagram_report(best.size(), best);
}

Json run_count(const Request& request) {
  return frontend::anagram_report(count_anagrams(request.text("letters"), anagram_options(request)),
                                  {});
}

/// The worker has read the list by now, or failed to.
Json run_list(const Request& request) {
  const auto list = request.memory->list(request.fields, "dictionary");
  return {{"words", list ? list->words.size() : 0}};
}

}  // namespace

Json run_verb(const Request& request) {
  static const std::map<std::string_view, Json (*)(const Request&)> verbs = {
      {"rules", run_rules},   {"spell", run_spell},     {"replay", run_replay},
      {"filter", run_filter}, {"why", run_why},         {"hint", run_hint},
      {"review", run_review}, {"solve", run_solve},     {"riddle", run_riddle},
      {"count", run_count},   {"anagram", run_anagram}, {"classic", run_classic},
      {"list", run_list}};
  return verbs.at(request.text("verb"))(request);
}

}  // namespace deduce::web
