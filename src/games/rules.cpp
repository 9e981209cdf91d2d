#include "games/rules.hpp"

#include <numeric>
#include <random>

namespace deduce::games {

Feedback Rules::term(Places /*in_guess*/, Places /*in_secret*/) const { return 0; }

Feedback Rules::place_term(int /*place*/, Symbol /*in_guess*/, Symbol /*in_secret*/) const {
  return 0;
}

std::vector<Feedback> Rules::feedbacks() const {
  std::vector<Feedback> all(win() + 1);
  std::iota(all.begin(), all.end(), Feedback{0});
  return all;
}

std::vector<Demand> Rules::demands(const Code& /*guess*/, Feedback /*feedback*/) const {
  return {};
}

std::vector<Clue> Rules::clues(const Code& /*guess*/, Feedback /*feedback*/) const { return {}; }

Feedback Rules::shown(const Code& guess, const Code& secret, std::size_t turn) const {
  const Feedback scored = score(guess, secret);
  if (!traits_.lies) return scored;
  std::vector<std::uint32_t> seeds(guess.begin(), guess.end());
  seeds.insert(seeds.end(), secret.begin(), secret.end());
  seeds.push_back(static_cast<std::uint32_t>(turn));
  std::array<std::uint32_t, 4> drawn{};
  std::seed_seq(seeds.begin(), seeds.end()).generate(drawn.begin(), drawn.end());
  const std::vector<Feedback> all = disguises(scored);
  return all[drawn[0] % all.size()];
}

}  // namespace deduce::games
