#include <fmt/format.h>

#include <deduce/explain.hpp>
#include <map>

#include "games/pegs.hpp"
#include "games/tiles.hpp"
#include "referee/causes.hpp"

namespace deduce {
namespace {

/// The secrets that would fit if one turn had had some other feedback.
struct NearMiss {
  int turn = 0;
  int board = 0;
  Feedback feedback = 0;
  int change = 0;  ///< in tiles or pegs
  Index likeliest = 0;
  std::size_t count = 0;
  double weight = 0;
};

int distance(const games::Rules& rules, Feedback typed, Feedback meant) {
  const int length = rules.length();
  if (!rules.has_tiles()) {
    const games::Pegs from = games::to_pegs(typed, length);
    const games::Pegs to = games::to_pegs(meant, length);
    return std::abs(from.placed - to.placed) + std::abs(from.misplaced - to.misplaced);
  }
  const games::Tiles from = games::to_tiles(typed, length);
  const games::Tiles to = games::to_tiles(meant, length);
  int changed = 0;
  for (int i = 0; i < length; ++i) changed += from[i] != to[i] ? 1 : 0;
  return changed;
}

/// One pass: a secret that misses exactly one turn shows what that turn's feedback should have
/// been.
void add_near_misses(const State& state, int board, std::vector<NearMiss>& all) {
  const games::Definition& game = state.definition();
  std::map<std::pair<int, Feedback>, NearMiss> found;
  for (const Index secret : *state.start.candidates) {
    std::pair<int, Feedback> missed;
    int misses = 0;
    for (int turn = 0; turn < std::ssize(state.turns) && misses < 2; ++turn) {
      const CodedTurn& coded = state.turns[turn];
      if (coded.feedback[board] == CodedTurn::none) continue;
      const Feedback scored = game.rules->score(coded.guess, game.guesses[secret]);
      if (scored == coded.feedback[board]) continue;
      missed = {turn, scored};
      ++misses;
    }
    if (misses != 1) continue;
    NearMiss& near = found[missed];
    if (near.count == 0) {
      const auto [turn, meant] = missed;
      const int change = distance(*game.rules, state.turns[turn].feedback[board], meant);
      near = {turn, board, meant, change, secret};
    }
    ++near.count;
    near.weight += game.weight(secret);
  }
  for (const auto& [missed, near] : found) all.push_back(near);
}

Turn corrected(const State& state, const NearMiss& near) {
  CodedTurn coded = state.turns[near.turn];
  coded.feedback[near.board] = near.feedback;
  return state.spell(coded);
}

/// For a board that no repair mends. `nearest` is its best near miss, if it has any.
std::string larger_mistake(const State& state, const NearMiss* nearest) {
  if (nearest == nullptr) return "No change to one turn leaves a candidate: two may be wrong.";
  const Turn turn = corrected(state, *nearest);
  return fmt::format(
      "No change to one tile leaves a candidate. Turn {} may be {}:{}, which leaves {}.",
      nearest->turn + 1, turn.guess, turn.feedback,
      games::spell(state.definition().guesses[nearest->likeliest]));
}

}  // namespace

Diagnosis diagnose(const Position& position) {
  const State& state = Internals::of(position);
  const bool several = state.boards.size() > 1;
  std::vector<int> failed;
  std::vector<NearMiss> misses;
  for (int board = 0; board < std::ssize(state.boards); ++board) {
    if (!state.candidates(board).empty() || state.closed(board)) continue;
    failed.push_back(board);
    add_near_misses(state, board, misses);
  }
  std::ranges::stable_sort(
      misses, {}, [](const NearMiss& near) { return std::pair(near.change, -near.weight); });
  const auto is_repair = [&](const NearMiss& near) {
    return near.change == 1 || !state.rules().has_tiles();
  };

  Diagnosis diagnosis;
  for (const NearMiss& near : misses) {
    if (!is_repair(near)) break;
    diagnosis.repairs.push_back({near.turn, near.board, corrected(state, near).feedback, near.count,
                                 games::spell(state.definition().guesses[near.likeliest])});
  }
  for (const int board : failed) {
    std::vector<std::string> causes = other_causes(state, board);
    const auto nearest = std::ranges::find(misses, board, &NearMiss::board);
    if (nearest == misses.end() ? state.turns.size() > 1 : !is_repair(*nearest)) {
      causes.push_back(larger_mistake(state, nearest == misses.end() ? nullptr : &*nearest));
    }
    for (const std::string& cause : causes) {
      diagnosis.causes.push_back(several ? fmt::format("Board {}: {}", board + 1, cause) : cause);
    }
  }
  return diagnosis;
}

}  // namespace deduce
