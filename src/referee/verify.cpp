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

Verdict verify_json(const StrategyFile& file, State state, bool asks_for_weights) {
  const formats::Json stored = file.record ? file.record->fingerprint : formats::Json::object();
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
  const auto fingerprint_of = [&](const State& edition) {
    return formats::strategy_fingerprint(edition, file.weighted);
  };
  const std::optional<State> earlier = formats::edition_of(stored, state, fingerprint_of);
  if (earlier) state = *earlier;
  std::ranges::move(formats::differences(stored, fingerprint_of(state)),
                    std::back_inserter(problems));
  if (!problems.empty()) problems.back() += " Give the options that it was solved with.";
  Verdict verdict = replay(file.strategy, state, {.weighted = file.weighted || asks_for_weights});
  verdict.problems.insert(verdict.problems.begin(), problems.begin(), problems.end());
  verdict.valid = verdict.problems.empty();
  if (earlier) verdict.notes.push_back(edition_note(state));
  return verdict;
}

/// This format holds no hashes, so only a replay tells which edition it was made on.
Verdict verify_tree(const Strategy& root, const State& state, bool weighted) {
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

Verdict verify_games(const formats::Games& games, const State& state, bool weighted) {
  std::vector<std::string> problems;
  const Strategy root = formats::join_games(games, state, problems);
  if (problems.empty()) return verify_tree(root, state, weighted);
  return {.secrets = games.size(), .problems = problems, .weighted = weighted};
}

}  // namespace

Verdict verify(const StrategyFile& file, const Position& position, const StrategyOptions& options) {
  const State& state = formats::on_one_board(position);
  if (file.format == StrategyFormat::leaderboard && file.record) {
    return verify_games(file.record->games, state, options.weighted);
  }
  return file.format == StrategyFormat::tree && file.record
             ? verify_tree(file.record->with_wins, state, options.weighted)
             : verify_json(file, state, options.weighted);
}

}  // namespace deduce
