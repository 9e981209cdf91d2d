#include "service/verbs/strategy_files.hpp"
#include "service/verbs/verbs.hpp"

namespace deduce::service {
namespace {

SolveOptions settings_of(Call& call, const Discretion& discretion) {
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
  return settings;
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
  const auto opening = [&](const RankedGuess& ranked) {
    return array_of(ranked.opening,
                    [&](const std::string& guess) { return discretion.name(guess); });
  };
  const Json ranking = array_of(solution.ranking, [&](const RankedGuess& ranked) -> Json {
    return {{"guess", discretion.name(ranked.guess)},
            {"total", ranked.total},
            {"cost", ranked.cost},
            {"opening", opening(ranked)},
            {"exact", ranked.exact},
            {"proven", ranked.proven},
            {"lower_bound", ranked.lower_bound},
            {"cost_lower_bound", ranked.cost_lower_bound}};
  });
  Json fields = {{"guess", found ? discretion.name(best.guess) : Json()},
                 {"opening", opening(best)},
                 {"total", found ? Json(best.total) : Json()},
                 {"remaining", solution.secrets},
                 {"average", average(best.total, found ? solution.secrets : 0)},
                 {"worst", found ? Json(worst) : Json()},
                 {"distribution", solution.distribution},
                 {"proven", solution.proven},
                 {"lower_bound", solution.lower_bound},
                 {"worst_lower_bound", solution.worst_lower_bound},
                 {"conditions", solution.conditions},
                 {"weighted", weighted},
                 {"cost", found ? Json(solution.cost) : Json()},
                 {"cost_lower_bound", solution.cost_lower_bound},
                 {"risk", found ? Json(solution.risk) : Json()},
                 {"nodes", solution.nodes},
                 {"ranking", ranking},
                 {"forcing", discretion.is_on() ? Json::array() : Json(solution.forcing)},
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
  if (!given.first.empty() && given.first.find('_') == std::string::npos) {
    call.ignore("top", "with --first, which leaves one guess to rank");
  }
  if (given.adversarial) {
    for (const char* option : {"objective", "with_strategy", "with_sheets"}) {
      call.ignore(option, "with --adversarial");
    }
  }
  Position position = call.position();
  const Discretion discretion(given, position);
  const StrategyFiles files(call, position);
  if (position.game().boards() == 1 && nothing_fits(position)) {
    Solution none;
    none.proven = true;
    files.certify(none, position, {});
    Report report = count_report(position, discretion);
    report.fields.update(solution_json(none, given.weighted, discretion));
    return report;
  }
  const SolveOptions settings = settings_of(call, discretion);
  const Solution solution = solve(position, settings);
  for (const std::string& remark : solution.notes) call.note(remark);
  position = solution.position.value_or(position);
  files.save(solution, position);
  files.certify(solution, position, settings);

  Report report{.fields = solution_json(solution, given.weighted, discretion),
                .position = position};
  if (given.with_strategy && solution.strategy) {
    report.fields["strategy"] =
        strategy_json(*solution.strategy, position, given.weighted, discretion);
  }
  if (given.with_sheets && solution.strategy && !discretion.is_on()) {
    const auto as = [&](SheetFormat format) {
      return write_sheet(*solution.strategy, position, format);
    };
    report.fields["sheets"] = {{"html", as(SheetFormat::html)},
                               {"md", as(SheetFormat::markdown)},
                               {"dot", as(SheetFormat::dot)}};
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
          "deduce wordle solve crane:bygbb --sheet sheet.html\n"
          "deduce wordle solve --first crane,_ --top 5\n"
          "deduce mastermind solve --colors 4 --tree strategy.json\n"
          "deduce nerdle solve --length 6 --objective worst",
      .options = options("top adversarial first weighted objective width tree with_strategy",
                         "sheet with_sheets certificate memory checkpoint shard merge vocabulary",
                         "threads high_contrast", candidate_options, play_options, spoiler_options),
      .answer = answer_solve,
      .shows_progress = true};
}

}  // namespace deduce::service
