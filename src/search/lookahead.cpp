#include "search/lookahead.hpp"

#include <algorithm>
#include <limits>

#include "kernels/kernels.hpp"
#include "search/split.hpp"

namespace deduce::search {
namespace {

constexpr double endless = std::numeric_limits<double>::infinity();

/// The weights as bytes, for the kernel. None becomes 0, so that rare secrets still break ties.
std::vector<std::uint8_t> coarse_weights(Secrets secrets, const std::vector<double>& weights) {
  double all = 0;
  for (const Secret secret : secrets) all += weights[secret];
  const double scale = std::min(254 / weights[secrets[0]], 0.5 * kernels::saturated / all);
  std::vector<std::uint8_t> coarse;
  coarse.reserve(secrets.size());
  for (const Secret secret : secrets) {
    coarse.push_back(static_cast<std::uint8_t>(1 + weights[secret] * scale));
  }
  return coarse;
}

/// The places of the `count` least values, or a few more, given the very least.
std::vector<std::uint32_t> lowest(const std::vector<std::uint16_t>& values, int least,
                                  std::size_t count) {
  thread_local std::vector<std::uint32_t> found;
  found.resize(values.size() + 1);
  std::size_t size = 0;
  for (int reach = 0; size < count && least + reach / 4 < kernels::saturated;
       reach = 4 * reach + 8) {
    const int high = std::min(least + reach, kernels::saturated - 1);
    size = kernels::fastest<std::uint8_t>().select(values, static_cast<std::uint16_t>(least),
                                                   static_cast<std::uint16_t>(high), found.data());
  }
  const std::span chosen = std::span(found).first(std::min(size, count));
  std::partial_sort(
      found.data(), found.data() + chosen.size(), found.data() + size,
      [&](auto a, auto b) { return std::pair(values[a], a) < std::pair(values[b], b); });
  return {chosen.begin(), chosen.end()};
}

}  // namespace

/// At best the heaviest secret is found at once and the others with the next guess.
Outcome Lookahead::floor(Secrets secrets, int guesses_left) const {
  const double first = weights_[secrets[0]];
  double rest = 0;
  for (const Secret secret : secrets.subspan(1)) rest += weights_[secret];
  return {first + 2 * rest, (guesses_left < 1 ? first : 0) + (guesses_left < 2 ? rest : 0)};
}

// After a guess, at best the heaviest secret of each part is found next. So a guess is promising if
// little weight trails behind those, and more so if it may win.
std::vector<Guess> Lookahead::promising(const Node& node, int width) const {
  thread_local std::vector<Guess> legal;
  thread_local std::vector<std::uint16_t> trailing;
  list_guesses(node.legal, legal);
  const std::vector<std::uint8_t> weights = coarse_weights(node.secrets, weights_);
  const int least = space_.table().trailing_weight(node.secrets, legal, weights.data(), trailing);
  effort_.spend((node.secrets.size() + 8) * trailing.size());

  std::vector<std::pair<int, Guess>> ranked;
  ranked.reserve(node.secrets.size() + width);
  for (std::size_t i = 0; i < node.secrets.size(); ++i) {
    ranked.emplace_back(trailing[place_of(node.secrets[i], legal)] - weights[i], node.secrets[i]);
  }
  std::optional<Guess> best_splitter;
  for (const std::uint32_t at : lowest(trailing, least, width)) {
    const Guess guess = legal.empty() ? at : legal[at];
    if (!best_splitter) best_splitter = guess;
    if (!std::ranges::binary_search(node.secrets, guess)) ranked.emplace_back(trailing[at], guess);
  }
  std::ranges::sort(ranked);
  std::vector<Guess> guesses;
  for (const auto& [rating, guess] :
       std::span(ranked).first(std::min<std::size_t>(width, ranked.size()))) {
    guesses.push_back(guess);
  }
  // Near the limit, the safest guess may be the best splitter, or with one guess left the heaviest.
  const Guess safest =
      node.guesses_left == 1 ? node.secrets[0] : best_splitter.value_or(guesses[0]);
  if (node.guesses_left <= 3 && std::ranges::count(guesses, safest) == 0) guesses.push_back(safest);
  return guesses;
}

Outcome Lookahead::best(const Node& node, int width) const {
  const Outcome ideal = floor(node.secrets, node.guesses_left);
  thread_local Split split;
  split.measure(space_.table(), node.secrets, node.secrets[0]);
  if (split.parts().size() == node.secrets.size()) return ideal;

  Outcome best{endless, 0};
  for (const Guess guess : promising(node, width)) {
    const Outcome outcome = play(node, guess, (width + 1) / 2, best.cost());
    if (outcome.cost() < best.cost()) best = outcome;
  }
  return best;
}

Outcome Lookahead::play(const Node& node, Guess guess, int width) const {
  return play(node, guess, width, endless);
}

/// An outcome that costs the limit or more is only a floor.
Outcome Lookahead::play(const Node& node, Guess guess, int width, double limit) const {
  const Table& table = space_.table();
  const int left = node.guesses_left_after();
  Split split;
  split.measure(table, node.secrets, guess);
  if (split.parts().size() == 1 && node.size() > 1) return {endless, 0};  // it tells nothing
  split.group(node.secrets);

  Outcome total;
  for (const Secret secret : node.secrets) total.guesses += weights_[secret];
  for (const Split::Part& part : split.parts()) {
    if (part.feedback != table.win()) {
      total += floor(split.secrets_of(part), left);
    } else if (node.guesses_left < 1) {
      total.losses += weights_[guess];
    }
  }
  for (const Split::Part& part : split.parts()) {
    if (total.cost() >= limit) break;
    if (part.size <= 2) continue;
    const Secrets secrets = split.secrets_of(part);
    const Outcome assumed = floor(secrets, left);
    const Outcome found = best(space_.child(node, guess, part.feedback, secrets), width);
    total += {found.guesses - assumed.guesses, found.losses - assumed.losses};
  }
  return total;
}

}  // namespace deduce::search
