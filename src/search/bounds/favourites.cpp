#include "search/bounds/favourites.hpp"

namespace deduce::search {
namespace {

/// Beyond this many secrets of one weight, a candidate hardly ever tells them all apart.
constexpr std::size_t max_plain_size = 20;

/// A candidate that tells all the secrets apart, or else all but two.
std::optional<Option> unit_favourite(const Table& table, Secrets secrets, int guesses_left) {
  const std::size_t size = secrets.size();
  const auto perfect = static_cast<Cost>(2 * size - 1);
  if (size > max_plain_size || guesses_left < (size == 1 ? 1 : 2)) return std::nullopt;
  if (size <= 2) return Option{secrets[0], true, perfect};
  std::optional<Option> best;
  std::array<Feedback, max_plain_size> feedbacks{};
  for (const Secret candidate : secrets) {
    table.column(secrets, candidate, feedbacks.data());
    int pairs = 0;
    for (std::size_t i = 1; i < size && pairs < 2; ++i) {
      for (std::size_t j = 0; j < i; ++j) pairs += feedbacks[i] == feedbacks[j] ? 1 : 0;
    }
    if (pairs == 0) return Option{candidate, true, perfect};
    if (pairs == 1 && !best && guesses_left >= 3) best = Option{candidate, true, perfect + 1};
  }
  return best;
}

}  // namespace

// After a guess, at best the heaviest secret of each part is found next, and the others one later.
Option weighted_floor(const Space& space, const Node& node, Guess guess, Cost limit) {
  const Cost* weights = space.measure().weights();
  const bool may_win = std::ranges::binary_search(node.secrets, guess);
  const Cost base = 2 * node.weight - (may_win ? weights[guess] : 0);
  const Cost price = node.waste_price();
  const Waste waste =
      space.table().waste_of(node.secrets, guess, weights, (limit - base + price - 1) / price);
  const Cost floor = base + price * waste.weight;
  const bool exact = node.guesses_left == 2 || (node.guesses_left > 2 && waste.only_pairs);
  return {guess, exact && floor < limit, floor};
}

std::optional<Option> best_favourite(const Space& space, const Node& node) {
  const Measure& measure = space.measure();
  if (measure.shares_wins()) return class_favourite(space, node);
  if (measure.unit() && (!measure.may_lose() || node.guesses_left > 1)) {
    return unit_favourite(space.table(), node.secrets, node.guesses_left);
  }
  if (node.size() <= 2 || node.guesses_left <= 1) {
    return Option{node.secrets[0], true, measure.floor(node.secrets, {2}, node.guesses_left)};
  }
  std::optional<Option> best;
  Cost limit = 2 * node.weight + 1;
  for (const Secret candidate : node.secrets) {
    if (2 * node.weight - measure.weight(candidate) >= limit) break;
    const Option option = weighted_floor(space, node, candidate, limit);
    if (option.floor < limit) limit = best.emplace(option).floor;
  }
  return best;
}

std::vector<Option> favourites(const Space& space, const Node& node) {
  std::vector<Option> options;
  for (const Secret candidate : node.secrets) {
    const Option option = weighted_floor(space, node, candidate, 2 * node.weight + 1);
    if (option.floor <= 2 * node.weight) options.push_back(option);
  }
  std::ranges::stable_sort(options, {}, &Option::floor);
  return options;
}

}  // namespace deduce::search
