#include "service/verbs/strategy_files.hpp"

#include <fmt/format.h>

#include <filesystem>

#ifdef DEDUCE_CERTIFICATES
#include "proof/certificate.hpp"
#endif

namespace deduce::service {
namespace {

SheetFormat sheet_format_of(const std::string& path) {
  const std::string name = words::lower_case(path);
  if (name.ends_with(".html") || name.ends_with(".htm")) return SheetFormat::html;
  if (name.ends_with(".md")) return SheetFormat::markdown;
  if (name.ends_with(".dot") || name.ends_with(".gv")) return SheetFormat::dot;
  throw Error(ErrorCode::bad_option,
              say("--sheet cannot tell the format of \"{:.200}\". End the name in .html "
                  "for a page to print, .md for a table, or .dot for Graphviz.",
                  path));
}

/// A name with no ending, such as /dev/stdout, gets JSON.
StrategyFormat tree_format_of(const std::string& path) {
  const std::string ending = words::lower_case(std::filesystem::path(path).extension().string());
  if (ending.empty() || ending == ".json") return StrategyFormat::json;
  if (ending == ".tree") return StrategyFormat::tree;
  if (ending == ".csv") return StrategyFormat::leaderboard;
  throw Error(ErrorCode::bad_option,
              say("--tree cannot tell the format of \"{:.200}\". End the name in .json, in .tree "
                  "for Selby's text format, or in .csv for a line of guesses for each secret.",
                  path),
              {.option = "tree"});
}

bool is_same_file(const std::filesystem::path& one, const std::filesystem::path& other) {
  std::error_code absent;
  return one.lexically_normal() == other.lexically_normal() || equivalent(one, other, absent);
}

OutputFile open_output(const Options& given, const std::string& option, const std::string& path) {
  const ErrorPlace place{.option = option};
  const Message flag = flag_of(option);
  if (path == "-") {
    throw Error(ErrorCode::bad_option,
                say("{} needs a file. For standard output, give /dev/stdout.", flag), place);
  }
  if (given.adversarial) {
    throw Error(ErrorCode::option_conflict,
                say("--adversarial finds one line of play, not a strategy. Leave {} out.", flag),
                place);
  }
  std::vector<std::filesystem::path> inputs = given.solve.merge;
  inputs.push_back(given.solve.checkpoint);
  for (const auto& list : {given.answers, given.guesses, given.dictionary, given.past}) {
    if (list) inputs.emplace_back(list->path);
  }
  for (const std::filesystem::path& input : inputs) {
    if (!is_same_file(input, path)) continue;
    throw Error(ErrorCode::option_conflict,
                say("{} would overwrite \"{}\", which this solve reads. Name another file.", flag,
                    input.string()),
                place);
  }
  return at_place("", place, [&] { return OutputFile(path, flag); });
}

/// The search may have taken hours, so an error that follows it tells what it found.
Error with_result(const Error& error, const char* option, const Solution& solution,
                  bool spoiler_free) {
  std::string result = "that no strategy exists";
  if (!solution.ranking.empty()) {
    const RankedGuess& best = solution.ranking.front();
    result = fmt::format("{}total {}", spoiler_free ? "" : best.guess + ", ", best.total);
  }
  return Error(error.code(),
               fmt::format("{} The result was {}, {}.", error.what(), result,
                           solution.proven ? "proven" : "not proven"),
               {.option = option});
}

}  // namespace

StrategyFiles::StrategyFiles(Call& call, [[maybe_unused]] const Position& position) : call_(call) {
  const Options& given = call.options;
  std::vector<std::pair<std::string, std::string>> opened;
  const auto open = [&](const std::string& option, const std::string& path) {
    for (const auto& [other, other_path] : opened) {
      if (!is_same_file(other_path, path)) continue;
      throw Error(
          ErrorCode::option_conflict,
          say("{} and {} name one file. Give each its own.", flag_of(other), flag_of(option)),
          {.option = option});
    }
    opened.emplace_back(option, path);
    return open_output(given, option, path);
  };
  if (given.tree_file) tree_ = open("tree", *given.tree_file);
  if (given.table_file) table_ = open("table", *given.table_file);
  if (given.sheet_file) {
    sheet_format_ = sheet_format_of(*given.sheet_file);
    sheet_ = open("sheet", *given.sheet_file);
  }
  if (given.tree_file) tree_format_ = tree_format_of(*given.tree_file);
  if (!given.certificate_file) return;
#ifdef DEDUCE_CERTIFICATES
  certificate_ = open("certificate", *given.certificate_file);
  proof::expect_certifiable(position, {.objective = given.solve.objective, .first = given.first});
#else
  throw Error(ErrorCode::bad_option, "Only the command writes certificates.",
              {.option = "certificate"});
#endif
}

void StrategyFiles::certify([[maybe_unused]] const Solution& solution,
                            [[maybe_unused]] const Position& position,
                            [[maybe_unused]] const SolveOptions& settings) const {
#ifdef DEDUCE_CERTIFICATES
  if (!certificate_) return;
  if (!solution.proven) {
    return call_.note(
        remark("not_written", "The result is not proven, so --certificate was not written."));
  }
  if (solution.secrets == 0 || position.guesses_left().value_or(1) <= 0) {
    return call_.note(
        remark("not_written", "No secret or no guess is left, so --certificate was not written."));
  }
  try {
    certificate_->write(proof::write_certificate(position, settings, solution));
  } catch (const Error& error) {
    if (error.code() == ErrorCode::cancelled) {
      return call_.note(remark(
          "not_written", "The result is proven, but --certificate was stopped and not written."));
    }
    throw with_result(error, "certificate", solution, call_.options.spoiler_free);
  }
#endif
}

void StrategyFiles::save(const Solution& solution, const Position& position) const {
  const Options& given = call_.options;
  const auto save_to = [&](const OutputFile& file, const char* option, const auto& write) {
    if (!solution.strategy) {
      return call_.note(remark(
          "not_written", "There is no strategy to save, so {} was not written.", flag_of(option)));
    }
    try {
      file.write(write(*solution.strategy));
    } catch (const Error& error) {
      throw with_result(error, option, solution, given.spoiler_free);
    }
  };
  if (table_) {
    try {
      table_->write(write_table(solution, given.weighted));
    } catch (const Error& error) {
      throw with_result(error, "table", solution, given.spoiler_free);
    }
  }
  if (tree_) {
    save_to(*tree_, "tree", [&](const Strategy& strategy) {
      return write_strategy(strategy, position, tree_format_, {.weighted = given.weighted});
    });
  }
  if (sheet_) {
    save_to(*sheet_, "sheet", [&](const Strategy& strategy) {
      return write_sheet(strategy, position, sheet_format_);
    });
  }
}

}  // namespace deduce::service
