#include <deduce/explain.hpp>
#include <map>

#include "referee/causes.hpp"

namespace deduce {
namespace {

/// The secrets that would fit if one turn had had some other feedback.
struct NearMiss {
  int turn = 0;
  int board = 0;
  Feedback feedback = 0;
  int change = 0;  ///< in slips
  Index likeliest = 0;
  std::size_t count = 0;
  double weight = 0;
};

/// One pass: a secret that misses exactly one turn shows what that turn's feedback should have
/// been.
void add_near_misses(const State& state, int board, std::vector<NearMiss>& all) {
  const games::Definition& game = state.definition();
  std::map<std::pair<int, Feedback>, NearMiss> found;
  for (const Index secret : *state.start.candidates) {
    const Code& code = game.guesses[secret];
    int missed = 0;
    int misses = 0;
    for (int turn = 0; turn < std::ssize(state.turns) && misses < 2; ++turn) {
      const Feedback typed = state.turns[turn].feedback[board];
      if (typed == CodedTurn::none || game.rules->fits(state.turns[turn].guess, code, typed)) {
        continue;
      }
      missed = turn;
      ++misses;
    }
    if (misses != 1) continue;
    const CodedTurn& coded = state.turns[missed];
    game.rules->for_each_shown(coded.guess, code, [&](Feedback meant, double /*chance*/) {
      NearMiss& near = found[{missed, meant}];
      if (near.count == 0) {
        near = {missed, board, meant, game.rules->slips(coded.feedback[board], meant), secret};
      }
      ++near.count;
      near.weight += game.weight(secret);
    });
  }
  for (const auto& [missed, near] : found) all.push_back(near);
}

Turn corrected(const State& state, const NearMiss& near) {
  CodedTurn coded = state.turns[near.turn];
  coded.feedback[near.board] = near.feedback;
  return state.spell(coded);
}

/// For a board that no repair mends. `nearest` is its best near miss, if it has any.
Cause larger_mistake(const State& state, const NearMiss* nearest) {
  if (nearest == nullptr) return {.kind = CauseKind::several_wrong};
  return {.kind = CauseKind::wrong_turn,
          .turn = nearest->turn,
          .feedback = corrected(state, *nearest).feedback,
          .count = nearest->count,
          .words = {state.spelling().spell(state.definition().guesses[nearest->likeliest])}};
}

}  // namespace

DetailedDiagnosis diagnose_in_detail(const State& state) {
  std::vector<int> failed;
  std::vector<NearMiss> misses;
  for (int board = 0; board < std::ssize(state.boards); ++board) {
    if (!state.candidates(board).empty() || state.closed(board)) continue;
    failed.push_back(board);
    add_near_misses(state, board, misses);
  }
  std::ranges::stable_sort(
      misses, {}, [](const NearMiss& near) { return std::pair(near.change, -near.weight); });
  const auto is_repair = [&](const NearMiss& near) { return state.rules().is_repair(near.change); };

  DetailedDiagnosis diagnosis;
  for (const NearMiss& near : misses) {
    if (!is_repair(near)) break;
    diagnosis.repairs.push_back(
        {near.turn, near.board, corrected(state, near).feedback, near.count,
         state.spelling().spell(state.definition().guesses[near.likeliest])});
  }
  for (const int board : failed) {
    double near_weight = 0;
    for (const NearMiss& near : misses) {
      // Nobody wins without knowing it.
      const bool believable = near.change == 1 && near.feedback != state.rules().win();
      near_weight += near.board == board && believable ? near.weight : 0;
    }
    std::vector<Cause> causes = other_causes(state, board, near_weight / state.start.weight);
    const auto nearest = std::ranges::find(misses, board, &NearMiss::board);
    if (nearest == misses.end() ? state.turns.size() > 1 : !is_repair(*nearest)) {
      causes.push_back(larger_mistake(state, nearest == misses.end() ? nullptr : &*nearest));
    }
    for (Cause& cause : causes) {
      cause.board = board;
      diagnosis.causes.push_back(sentence_for(state, cause));
      diagnosis.details.push_back(std::move(cause));
    }
  }
  return diagnosis;
}

Diagnosis diagnose(const Position& position) { return diagnose_in_detail(Internals::of(position)); }

}  // namespace deduce
