#include "advice/player.hpp"

#include <deduce/error.hpp>

#include "advice/analyst.hpp"
#include "advice/outlook.hpp"
#include "kernels/kernels.hpp"
#include "position/legality.hpp"
#include "words/say.hpp"

namespace deduce::advice {
namespace {

static_assert(limits::one_step_candidates <= kernels::max_rows);

/// Up to this many candidates, it pays to look for one that tells them all apart.
constexpr std::size_t max_perfect_size = 12;

/// From this many, it pays to sort out the symmetric guesses before rating them.
constexpr std::size_t min_symmetric_size = 300;

Indices sorted(Indices indices) {
  std::ranges::sort(indices);
  return indices;
}

bool tells_all_apart(const games::Definition& game, Index guess, const Indices& candidates) {
  std::array<Feedback, max_perfect_size> seen{};
  auto* end = seen.data();
  for (const Index secret : candidates) {
    const Feedback feedback = game.rules->score(game.guesses[guess], game.guesses[secret]);
    if (feedback == game.rules->win()) continue;
    if (std::find(seen.data(), end, feedback) != end) return false;
    *end++ = feedback;
  }
  return true;
}

}  // namespace

Player::Choice::Choice(const State& state, Indices all_secrets, Indices all_guesses)
    : secrets(std::move(all_secrets)),
      guesses(std::move(all_guesses)),
      one_step(search::OneStep::build(state.rules(), codes_of(state, secrets),
                                      codes_of(state, guesses))) {}

Index Player::Choice::best(const Indices& candidates, Policy policy, bool none_perfect) const {
  std::vector<std::uint32_t> rows;
  rows.reserve(candidates.size());
  for (const Index secret : candidates) {
    rows.push_back(
        static_cast<std::uint32_t>(std::ranges::lower_bound(secrets, secret) - secrets.begin()));
  }
  const std::vector<std::int64_t> ratings = one_step->rate(rows, policy, none_perfect);
  const auto lowest = std::ranges::min_element(ratings);
  for (const Index secret : candidates) {
    const std::size_t at = std::ranges::lower_bound(guesses, secret) - guesses.begin();
    if (at < ratings.size() && guesses[at] == secret && ratings[at] == *lowest) return secret;
  }
  return guesses[lowest - ratings.begin()];
}

Player::Player(const State& start, Policy policy) : policy_(policy) {
  if (policy == Policy::best) return;
  if (start.boards.size() > 1) {
    throw Error(ErrorCode::option_conflict,
                "on several boards the only strategy is best; leave out --strategy");
  }
  if (start.rules().traits().lies) {
    throw Error(ErrorCode::option_conflict,
                "against a host who lies the only strategy is best; leave out --strategy");
  }
  if (start.candidates().size() > limits::one_step_candidates) {
    throw Error(
        ErrorCode::too_large,
        say("a one-step strategy takes at most {} candidates, and there are {}; use a smaller game",
            limits::one_step_candidates, start.candidates().size()));
  }
  if (start.game.mode() == Mode::any && start.definition().everyday.empty()) {
    all_.emplace(start, sorted(start.candidates()), playable_guesses(start));
  }
}

Code Player::choose(const State& state, const ProgressCallback& progress) const {
  const games::Definition& game = state.definition();
  if (policy_ == Policy::best) {
    const std::optional<Code> known = known_secret(state);
    return known ? *known : Analyst(1, progress).choose(state);
  }

  const Indices candidates = sorted(state.candidates());
  const bool small = candidates.size() <= max_perfect_size;
  for (const Index secret : small ? std::span(candidates) : std::span<const Index>{}) {
    if (tells_all_apart(game, secret, candidates)) return game.guesses[secret];
  }
  const games::Symmetry symmetry =
      candidates.size() >= min_symmetric_size ? symmetry_of(state) : games::Symmetry();
  if (all_ && symmetry.trivial()) return game.guesses[all_->best(candidates, policy_, small)];
  Indices guesses = playable_guesses(state);
  std::erase_if(guesses, [&](Index guess) { return !symmetry.represents(game.guesses[guess]); });
  return game
      .guesses[Choice(state, candidates, std::move(guesses)).best(candidates, policy_, small)];
}

}  // namespace deduce::advice
