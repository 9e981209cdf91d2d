#include <fmt/format.h>

#include <deduce/error.hpp>
#include <deduce/input.hpp>
#include <deduce/strategy.hpp>

#include "formats/fingerprint.hpp"
#include "formats/strategy_file.hpp"
#include "position/first_edition.hpp"
#include "referee/replay.hpp"

namespace deduce {
namespace {

Verdict verify_json(std::string_view text, State state, bool asks_for_weights) {
  const auto [root, stored, weighted] = formats::reading_strategy(text, formats::read_json);
  const std::optional<State> earlier = formats::first_edition_of(stored, state);
  if (earlier) state = *earlier;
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
  if (earlier) verdict.notes.emplace_back(first_edition_note);
  return verdict;
}

/// This format holds no hashes, so only a replay tells which edition it was made on.
Verdict verify_tree(std::string_view text, const State& state, bool weighted) {
  const Strategy root = formats::reading_strategy(text, formats::read_tree);
  Verdict verdict = replay(root, state, {.lists_wins = true, .weighted = weighted});
  const std::optional<State> earlier = verdict.valid ? std::nullopt : on_first_edition(state);
  if (!earlier) return verdict;
  Verdict then = replay(root, *earlier, {.lists_wins = true, .weighted = weighted});
  then.notes.emplace_back(first_edition_note);
  return then.valid ? then : verdict;
}

}  // namespace

Verdict verify(std::string_view text, const Position& position, StrategyFormat format,
               const StrategyOptions& options) {
  const State& state = formats::on_one_board(position);
  return format == StrategyFormat::json ? verify_json(text, state, options.weighted)
                                        : verify_tree(text, state, options.weighted);
}

}  // namespace deduce
