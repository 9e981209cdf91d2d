#include <deduce/hint.hpp>
#include <unordered_map>
#include <unordered_set>

#include "advice/outlook.hpp"
#include "advice/valued.hpp"

namespace deduce::advice {

std::vector<Valued> last_guesses(const State& state, const Indices& offered, std::size_t top,
                                 const std::optional<Code>& only) {
  const auto value = [&](const Code& guess, double chance) {
    const double cost = 1 + loss_penalty * (1 - chance);
    return Valued{guess, cost, 1, 1 - chance, cost, cost, true};
  };
  if (only) return {value(*only, chance_to_win(state, *only))};
  std::vector<Valued> values;
  const games::Definition& game = state.definition();
  const bool shares_wins = game.rules->traits().shares_wins;
  const auto form = [&](Index secret) { return game.rules->winning_form(game.guesses[secret]); };
  std::unordered_map<Code, double, games::CodeHash> won;
  for (const Index secret : shares_wins ? state.candidates() : std::span<const Index>{}) {
    won[form(secret)] += game.weight(secret);
  }
  for (const Index secret : state.candidates()) {
    if (values.size() == top && !shares_wins) break;
    if (!std::ranges::binary_search(offered, secret)) continue;
    const double weight = shares_wins ? won[form(secret)] : game.weight(secret);
    values.push_back(value(game.guesses[secret], weight / state.board(0).weight));
  }
  // A guess that is no candidate may still win against some.
  const std::unordered_set<Index> listed(
      state.candidates().begin(),
      state.candidates().begin() + (shares_wins ? state.candidates().size() : 0));
  for (const Index guess : shares_wins ? offered : std::span<const Index>{}) {
    const auto wins = won.find(form(guess));
    if (wins == won.end() || listed.contains(guess)) continue;
    values.push_back(value(game.guesses[guess], wins->second / state.board(0).weight));
  }
  std::ranges::stable_sort(values, {}, &Valued::cost);
  values.resize(std::min(values.size(), top));
  return values;
}

}  // namespace deduce::advice
