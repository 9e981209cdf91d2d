#include <fmt/format.h>

#include <deduce/error.hpp>
#include <deduce/input.hpp>
#include <deduce/strategy.hpp>

#include "formats/fingerprint.hpp"
#include "formats/strategy_file.hpp"
#include "position/editions.hpp"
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
  const auto fingerprint_of = [by_weight = weighted](const State& edition) {
    return formats::strategy_fingerprint(edition, by_weight);
  };
  const std::optional<State> earlier = formats::edition_of(stored, state, fingerprint_of);
  if (earlier) state = *earlier;
  std::ranges::move(formats::differences(stored, fingerprint_of(state)),
                    std::back_inserter(problems));
  if (!problems.empty()) problems.back() += " Give the options that it was solved with.";
  Verdict verdict = replay(root, state, {.weighted = weighted || asks_for_weights});
  verdict.problems.insert(verdict.problems.begin(), problems.begin(), problems.end());
  verdict.valid = verdict.problems.empty();
  if (earlier) verdict.notes.push_back(edition_note(state));
  return verdict;
}

/// This format holds no hashes, so only a replay tells which edition it was made on.
Verdict verify_tree(std::string_view text, const State& state, bool weighted) {
  const Strategy root = formats::reading_strategy(text, formats::read_tree);
  const auto replay_on = [&](const State& edition) {
    return replay(root, edition, {.lists_wins = true, .weighted = weighted});
  };
  Verdict verdict = replay_on(state);
  const auto suits = [&](const State& edition) {
    const Verdict then = replay_on(edition);
    return then.valid && (!verdict.valid || then.secrets > verdict.secrets);
  };
  if (const std::optional<State> earlier = on_earlier_edition(state, suits)) {
    verdict = replay_on(*earlier);
    verdict.notes.push_back(edition_note(*earlier));
  }
  return verdict;
}

}  // namespace

Verdict verify(std::string_view text, const Position& position, StrategyFormat format,
               const StrategyOptions& options) {
  const State& state = formats::on_one_board(position);
  return format == StrategyFormat::json ? verify_json(text, state, options.weighted)
                                        : verify_tree(text, state, options.weighted);
}

}  // namespace deduce
