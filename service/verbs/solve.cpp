#include "service/verbs/strategy_files.hpp"
#include "service/verbs/verbs.hpp"

namespace deduce::service {
namespace {

SolveOptions settings_of(Call& call) {
  const Options& given = call.options;
  SolveOptions settings = given.solve;
  if (given.adversarial) settings.objective = Objective::adversarial;
  settings.weighted = given.weighted;
  settings.first = given.first;
  settings.top = given.top.value_or(settings.top);
  settings.with_table = given.table_file.has_value();
  settings.threads = given.threads;
  settings.progress = call.progress();
  return settings;
}

SolveReport report_of(const Solution& solution, const Position& position, const Options& given) {
  SolveReport report{{solution.secrets}, solution};
  report.weighted = given.weighted;
  if (solution.ranking.empty()) return report;
  const RankedGuess& best = solution.ranking.front();
  report.guess = best.guess;
  report.opening = best.opening;
  report.total = best.total;
  report.cost = solution.cost;
  report.risk = solution.risk;
  // Against the adversary there is one game, whatever the number of secrets.
  report.line = unless(solution.line.empty(), solution.line);
  report.worst = report.line ? solution.line.size() : solution.distribution.size();
  report.average =
      static_cast<double>(best.total) / static_cast<double>(report.line ? 1 : solution.secrets);
  if (given.with_strategy && solution.strategy) {
    const auto as = [&](StrategyFormat format) {
      return write_strategy(*solution.strategy, position, format, {.weighted = given.weighted});
    };
    report.strategy = {*solution.strategy, as(StrategyFormat::json), as(StrategyFormat::tree)};
  }
  if (given.with_sheets && solution.strategy) {
    const auto as = [&](SheetFormat format) {
      return write_sheet(*solution.strategy, position, format);
    };
    report.sheets = {as(SheetFormat::html), as(SheetFormat::markdown), as(SheetFormat::dot)};
  }
  return report;
}

}  // namespace

Body answer_solve(Call& call) {
  const Options& given = call.options;
  if (!given.first.empty() && given.first.find('_') == std::string::npos) {
    call.ignore("top", "with --first, which leaves one guess to rank");
  }
  if (given.adversarial) {
    for (const char* option : {"objective", "with_strategy", "with_sheets"}) {
      call.ignore(option, "with --adversarial");
    }
  }
  const Position position = call.position();
  const StrategyFiles files(call, position);
  if (position.game().boards() == 1 && position.nothing_fits()) {
    SolveReport report{count(position), {}};
    report.proven = true;
    report.weighted = given.weighted;
    files.certify(report, position, {});
    return report;
  }
  const SolveOptions settings = settings_of(call);
  const Solution solution = solve(position, settings);
  const Position solved = solution.position.value_or(position);
  call.subject = solved;
  for (const Message& remark : solution.notes) call.note(remark);
  files.save(solution, solved);
  files.certify(solution, solved, settings);
  return report_of(solution, solved, given);
}

}  // namespace deduce::service
