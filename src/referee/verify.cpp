#include <fmt/format.h>

#include <deduce/error.hpp>
#include <deduce/input.hpp>
#include <deduce/strategy.hpp>

#include "formats/fingerprint.hpp"
#include "formats/strategy_file.hpp"
#include "referee/replay.hpp"

namespace deduce {
namespace {

Verdict verify_json(std::string_view text, State state, bool asks_for_weights) {
  const auto [root, stored, weighted] = formats::reading_strategy(text, formats::read_json);
  std::vector<std::string> problems;
  if (state.turns.empty() && stored.contains("turns")) {
    try {
      for (const formats::Json& turn : stored["turns"]) {
        state = state.after(state.read(read_turn(turn.get<std::string>())));
      }
    } catch (const Error& error) {
      problems.push_back(fmt::format("The file's turns do not suit this game: {}.", error.what()));
    }
  }
  std::ranges::move(formats::differences(stored, formats::strategy_fingerprint(state, weighted)),
                    std::back_inserter(problems));
  if (!problems.empty()) problems.back() += " Give the options that it was solved with.";
  Verdict verdict = replay(root, state, {.weighted = weighted || asks_for_weights});
  verdict.problems.insert(verdict.problems.begin(), problems.begin(), problems.end());
  verdict.valid = verdict.problems.empty();
  return verdict;
}

}  // namespace

Verdict verify(std::string_view text, const Position& position, StrategyFormat format,
               const StrategyOptions& options) {
  const State& state = formats::on_one_board(position);
  if (format == StrategyFormat::json) return verify_json(text, state, options.weighted);
  return replay(formats::reading_strategy(text, formats::read_tree), state,
                {.lists_wins = true, .weighted = options.weighted});
}

}  // namespace deduce
