#include <fmt/format.h>

#include <filesystem>

#include "service/files.hpp"
#include "service/verbs/verbs.hpp"

namespace deduce::service {
namespace {

std::optional<OutputFile> open_tree_file(const Options& given) {
  if (!given.tree_file) return std::nullopt;
  const ErrorPlace place{.option = "tree"};
  if (*given.tree_file == "-") {
    throw Error(ErrorCode::bad_option,
                "--tree needs a file. For standard output, give /dev/stdout.", place);
  }
  if (given.adversarial) {
    throw Error(ErrorCode::option_conflict,
                "--adversarial finds one line of play, not a strategy. Leave --tree out.", place);
  }
  std::vector<std::filesystem::path> inputs = given.solve.merge;
  inputs.push_back(given.solve.checkpoint);
  for (const auto& list : {given.answers, given.guesses, given.dictionary}) {
    if (list) inputs.emplace_back(list->path);
  }
  for (const std::filesystem::path& input : inputs) {
    std::error_code absent;
    if (input == *given.tree_file || equivalent(input, *given.tree_file, absent)) {
      throw Error(
          ErrorCode::option_conflict,
          fmt::format("--tree would overwrite \"{}\", which this solve reads. Name another file.",
                      input.string()),
          place);
    }
  }
  return at_place("", place, [&] { return OutputFile(*given.tree_file, "--tree"); });
}

void save_tree(const OutputFile& file, const Options& given, const Solution& solution,
               const Position& position) {
  std::string name = *given.tree_file;
  for (char& letter : name) {
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  }
  const StrategyFormat format =
      name.ends_with(".tree") ? StrategyFormat::tree : StrategyFormat::json;
  try {
    file.write(write_strategy(*solution.strategy, position, format, {.weighted = given.weighted}));
  } catch (const Error& error) {
    const RankedGuess& best = solution.ranking.front();  // it may have taken hours
    throw Error(error.code(),
                fmt::format("{} The result was {}total {}, {}.", error.what(),
                            given.spoiler_free ? "" : best.guess + ", ", best.total,
                            solution.proven ? "proven" : "not proven"),
                {.option = "tree"});
  }
}

Solution search_strategy(Call& call, const Position& position, const Discretion& discretion) {
  const Options& given = call.options;
  SolveOptions settings = given.solve;
  if (given.adversarial) settings.objective = Objective::adversarial;
  settings.weighted = given.weighted;
  settings.first = given.first;
  settings.top = given.top.value_or(settings.top);
  settings.threads = given.threads;
  if (const ProgressCallback watcher = call.progress()) {
    settings.progress = [watcher, &discretion](Progress progress) {
      if (progress.best && !discretion.may_name(progress.best->guess)) progress.best->guess = "";
      return watcher(progress);
    };
  }
  return solve(position, settings);
}

Json branch_json(const Strategy& strategy, const Discretion& discretion) {
  return {{"feedback", strategy.feedback},
          {"guess", discretion.name(strategy.guess)},
          {"remaining", strategy.remaining},
          {"next", array_of(strategy.next,
                            [&](const Strategy& next) { return branch_json(next, discretion); })}};
}

Json strategy_json(const Strategy& strategy, const Position& position, bool weighted,
                   const Discretion& discretion) {
  Json fields = {{"root", branch_json(strategy, discretion)}};
  if (discretion.is_on()) return fields;
  fields["json"] = write_strategy(strategy, position, StrategyFormat::json, {.weighted = weighted});
  fields["tree"] = write_strategy(strategy, position, StrategyFormat::tree, {.weighted = weighted});
  return fields;
}

Json solution_json(const Solution& solution, bool weighted, const Discretion& discretion) {
  const bool found = !solution.ranking.empty();
  const RankedGuess best = found ? solution.ranking.front() : RankedGuess{};
  const bool against_adversary = !solution.line.empty();
  const std::size_t worst = against_adversary ? solution.line.size() : solution.distribution.size();
  Json ranking = Json::array();
  for (const RankedGuess& ranked : solution.ranking) {
    ranking.push_back({{"guess", discretion.name(ranked.guess)},
                       {"total", ranked.total},
                       {"cost", solution.costs.at(ranking.size())}});
  }
  Json fields = {{"guess", found ? discretion.name(best.guess) : Json()},
                 {"total", found ? Json(best.total) : Json()},
                 {"remaining", solution.secrets},
                 {"average", average(best.total, found ? solution.secrets : 0)},
                 {"worst", found ? Json(worst) : Json()},
                 {"distribution", solution.distribution},
                 {"proven", solution.proven},
                 {"lower_bound", solution.lower_bound},
                 {"conditions", solution.conditions},
                 {"weighted", weighted},
                 {"cost", found ? Json(solution.cost) : Json()},
                 {"cost_lower_bound", solution.cost_lower_bound},
                 {"risk", found ? Json(solution.risk) : Json()},
                 {"nodes", solution.nodes},
                 {"ranking", ranking},
                 {"notes", Json::array()}};
  if (against_adversary) {
    fields["average"] = best.total;  // there is one game, whatever the number of secrets
    fields["line"] = array_of(solution.line, [&](const Turn& turn) -> Json {
      return {{"guess", discretion.name(turn.guess)}, {"feedback", turn.feedback}};
    });
  }
  return fields;
}

Report answer_solve(Call& call) {
  const Options& given = call.options;
  if (!given.first.empty()) call.ignore("top", "with --first, which leaves one guess to rank");
  if (given.adversarial) {
    for (const char* option : {"objective", "with_strategy"}) {
      call.ignore(option, "with --adversarial");
    }
  }
  const Position position = call.position();
  const Discretion discretion(given, position);
  const std::optional<OutputFile> tree_file = open_tree_file(given);
  if (position.game().boards() == 1 && nothing_fits(position)) {
    Solution none;
    none.proven = true;
    Report report = count_report(position, discretion);
    report.fields.update(solution_json(none, given.weighted, discretion));
    return report;
  }
  const Solution solution = search_strategy(call, position, discretion);
  for (const std::string& remark : solution.notes) call.note(remark);
  if (tree_file && solution.strategy) {
    save_tree(*tree_file, given, solution, position);
  } else if (tree_file) {
    call.note("There is no strategy to save, so --tree was not written.");
  }

  Report report{.fields = solution_json(solution, given.weighted, discretion),
                .position = position};
  if (given.with_strategy && solution.strategy) {
    report.fields["strategy"] =
        strategy_json(*solution.strategy, position, given.weighted, discretion);
  }
  // A shard has done its job even if the strategy lies in another.
  if (solution.ranking.empty() && given.solve.shards == 1) report.outcome = Outcome::negative;
  return report;
}

}  // namespace

Verb solve_verb() {
  return {
      .name = "solve",
      .arguments = "[TURN...]",
      .summary = "Find the optimal strategy and prove it",
      .details =
          "The total sums the guesses still to be made over all secrets. Ctrl-C prints the best\n"
          "so far. It handles one board.",
      .examples =
          "deduce wordle solve crane:bygbb --top 3\n"
          "deduce mastermind solve --colors 4 --tree strategy.json\n"
          "deduce nerdle solve --length 6 --objective worst",
      .options = options("top adversarial first weighted objective width tree with_strategy",
                         "memory checkpoint shard merge threads high_contrast", candidate_options,
                         play_options, spoiler_options),
      .answer = answer_solve,
      .shows_progress = true};
}

}  // namespace deduce::service
