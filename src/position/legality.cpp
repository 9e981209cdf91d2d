#include "position/legality.hpp"

#include <fmt/format.h>

#include <span>

#include "words/say.hpp"

namespace deduce {
namespace {

/// The first place where the guess lacks a symbol that must stay there.
std::optional<int> vacated_place(const games::Demand& demand, const Code& guess) {
  for (int place = 0; place < limits::longest_code; ++place) {
    if ((demand.places >> place & 1) != 0 && guess[place] != demand.symbol) return place;
  }
  return std::nullopt;
}

bool meets(const games::Demand& demand, const Code& guess) {
  return !vacated_place(demand, guess) && std::ranges::count(guess, demand.symbol) >= demand.copies;
}

std::string describe_unmet(const games::Spelling& spelling, const games::Demand& demand,
                           const Code& guess) {
  const std::string symbol = spelling.tile(demand.symbol);
  if (const auto place = vacated_place(demand, guess)) {
    return fmt::format("tile {} must stay '{}'", *place + 1, symbol);
  }
  if (demand.copies == 1) return fmt::format("the guess must contain '{}'", symbol);
  return fmt::format("the guess must contain '{}' {} times", symbol, demand.copies);
}

}  // namespace

Restriction::Restriction(const games::Rules& rules, Mode mode, const Code& played,
                         Feedback feedback)
    : rules_(&rules), mode_(mode), played_(played), feedback_(feedback) {
  if (mode == Mode::hard) demands_ = rules.demands(played, feedback);
}

bool Restriction::allows(const Code& next) const {
  return mode_ == Mode::consistent ? rules_->fits(played_, next, feedback_)
                                   : unmet(next) == nullptr;
}

const games::Demand* Restriction::unmet(const Code& next) const {
  for (const games::Demand& demand : demands_) {
    if (!meets(demand, next)) return &demand;
  }
  return nullptr;
}

std::optional<std::string> why_mode_forbids(const State& state, const Code& guess) {
  const games::Rules& rules = state.rules();
  for (std::size_t turn = 0; turn < state.turns.size(); ++turn) {
    const Code& played = state.turns[turn].guess;
    const Feedback feedback = state.turns[turn].feedback[0];
    const Restriction restriction(rules, state.game.mode(), played, feedback);
    if (restriction.allows(guess)) continue;
    const std::string clue = fmt::format("turn {} ({})", turn + 1, state.spelling().spell(played));
    if (const games::Demand* demand = restriction.unmet(guess)) {
      return fmt::format("Hard mode: after {}, {}.", clue,
                         describe_unmet(state.spelling(), *demand, guess));
    }
    return fmt::format("A guess must fit every turn, and {} does not fit {}.",
                       state.spelling().spell(guess), clue);
  }
  return std::nullopt;
}

void keep_allowed(const State& state, Indices& guesses) {
  const games::Definition& game = state.definition();
  const Mode mode = state.game.mode();
  if (mode == Mode::any) return;
  for (const CodedTurn& turn : state.turns) {
    const Restriction restriction(*game.rules, mode, turn.guess, turn.feedback[0]);
    std::erase_if(guesses, [&](Index guess) { return !restriction.allows(game.guesses[guess]); });
  }
}

Indices playable_guesses(const State& state, const std::vector<bool>& everyday) {
  const games::Definition& game = state.definition();
  std::vector<bool> offered = everyday.empty() ? game.probes : everyday;
  for (const Board& board : offered.empty() ? std::span<const Board>{} : state.boards) {
    const auto likeliest = std::ranges::find_if(
        *board.candidates, [&](Index secret) { return !everyday.empty() && everyday[secret]; });
    const double to_beat = likeliest == board.candidates->end() ? 0 : game.weight(*likeliest);
    for (const Index secret : *board.candidates) {
      if (game.weight(secret) > to_beat) offered[secret] = true;
    }
  }
  Indices playable;
  playable.reserve(game.guesses.size());
  for (Index guess = 0; guess < game.guesses.size(); ++guess) {
    if (offered.empty() || offered[guess]) playable.push_back(guess);
  }
  keep_allowed(state, playable);
  return playable;
}

Indices guesses_for_advice(const State& state) {
  Indices guesses = playable_guesses(state, {});
  const games::Definition& game = state.definition();
  if (game.probes.empty() || state.turns.size() < 2 || state.game.boards() > 1) return guesses;
  Indices doubtful;
  std::ranges::copy_if(game.secrets, std::back_inserter(doubtful), [&](Index secret) {
    return !game.probes[secret] && !game.is_offensive(secret) &&
           game.rules->fits(state.turns[0].guess, game.guesses[secret], state.turns[0].feedback[0]);
  });
  keep_allowed(state, doubtful);
  std::ranges::sort(doubtful);
  Indices all;
  std::ranges::set_union(guesses, doubtful, std::back_inserter(all));
  return all;
}

void keep_decent(const State& state, Indices& guesses) {
  const games::Definition& game = state.definition();
  if (game.offensive.empty()) return;
  std::erase_if(guesses, [&](Index guess) {
    return game.is_offensive(guess) && std::ranges::none_of(state.boards, [&](const Board& board) {
             const Indices& left = *board.candidates;
             return !board.solved && game.is_offensive(left[0]) &&
                    std::ranges::count(left, guess) > 0;
           });
  });
}

Remarks guesses_left_out(const State& state, const Indices& playable) {
  const games::Definition& game = state.definition();
  Indices left_out;
  for (Index guess = 0; guess < game.probes.size(); ++guess) {
    if (!game.probes[guess] && !std::ranges::binary_search(playable, guess)) {
      left_out.push_back(guess);
    }
  }
  keep_allowed(state, left_out);
  if (game.also_legal) {
    return {remark("listed_guesses", "with the {} listed guesses", game.guesses.size())};
  }
  if (left_out.empty()) return {};
  return {remark("guesses_left_out", "without {} doubtful or offensive guess{}", left_out.size(),
                 left_out.size() == 1 ? "" : "es")};
}

}  // namespace deduce
