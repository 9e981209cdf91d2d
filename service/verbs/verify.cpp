#include "service/verbs/verbs.hpp"

namespace deduce::service {
namespace {

/// The file's rules, but for those that the request gives.
GameOptions rules_to_verify(const Request& request, const std::optional<GameOptions>& stored) {
  const GameOptions& given = request.options.game;
  if (!stored || stored->name != given.name) return given;
  GameOptions rules = *stored;
  if (given.length) rules.length = given.length;
  if (given.mode != Mode::any) rules.mode = given.mode;
  if (given.max_guesses) rules.max_guesses = given.max_guesses;
  if (!given.banned.empty()) rules.banned = given.banned;
  if (given.accents.fold || !given.accents.keep.empty()) rules.accents = given.accents;
  if (!given.language.empty()) rules.language = given.language;
  if (given.colors || !given.symbols.empty()) {
    rules.colors = given.colors;
    rules.symbols = given.symbols;
  }
  if (given.repeats) rules.repeats = given.repeats;
  rules.leading_zero |= given.leading_zero;
  rules.offensive |= given.offensive;
  rules.commutative |= given.commutative;
  if (given.target) rules.target = given.target;
  rules.boards = given.boards;
  return rules;
}

Report answer_verify(Call& call) {
  std::vector<std::string> turns = call.request.arguments;
  if (call.request.input && (turns.empty() || turns.front() != "-")) {
    turns.insert(turns.begin(), "-");
  }
  if (turns.empty()) call.expect_arguments(1, limits::turns + 1);
  const std::string path = turns.front();
  turns.erase(turns.begin());

  const std::string text = call.read(path, "the strategy");
  const std::string_view name = path == "-" ? call.input_name() : path;
  const StrategyFile file = at_place(name, {}, [&] { return read_strategy(text); });
  const Position position =
      call.caller.position ? *call.caller.position
                           : call.position(call.game(rules_to_verify(call.request, file.rules)),
                                           turns, std::ranges::count(turns, "-") != 0);
  const Verdict verdict = at_place(name, {}, [&] {
    return verify(text, position, file.format, {.weighted = call.options.weighted});
  });
  for (const std::string& remark : verdict.notes) call.note(remark);
  return {.fields = {{"valid", verdict.valid},
                     {"total", verdict.total},
                     {"worst", verdict.worst},
                     {"secrets", verdict.secrets},
                     {"problems", verdict.problems},
                     {"weighted", verdict.weighted},
                     {"cost", verdict.valid ? Json(verdict.cost) : Json()},
                     {"risk", verdict.valid ? Json(verdict.risk) : Json()}},
          .outcome = verdict.valid ? Outcome::done : Outcome::negative};
}

}  // namespace

Verb verify_verb() {
  return {
      .name = "verify",
      .arguments = "TREE [TURN...]",
      .summary = "Replay a strategy file against every secret",
      .details =
          "A JSON file holds its rules and turns, so it needs only your own word lists. A file in\n"
          "Selby's text format needs the options of the solve. With - it reads standard input.",
      .examples = "deduce mastermind verify strategy.json",
      .options = options("weighted", candidate_options, play_options),
      .answer = answer_verify};
}

}  // namespace deduce::service
