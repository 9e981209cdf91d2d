#include "search/driver/light_tail.hpp"

namespace deduce::search {
namespace {

/// The tail has at most a 100th of the weight, and at least a 5th of the secrets.
constexpr Cost weight_per_tail = 100;
constexpr std::size_t secrets_per_tail = 5;
constexpr std::size_t min_tail_size = 50;

}  // namespace

std::optional<LightTail> LightTail::of(const Space& space, const Node& node) {
  const auto weight = [&](std::size_t i) { return space.measure().weight(node.secrets[i]); };
  const std::size_t size = node.secrets.size();
  std::size_t cut = size;
  Cost light = 0;
  for (std::size_t i = size - 1; (light += weight(i)) * weight_per_tail <= node.weight; --i) {
    if (weight(i - 1) != weight(i)) cut = i;  // secrets that a symmetry swaps stay together
  }
  if (size - cut < std::max(min_tail_size, size / secrets_per_tail)) return std::nullopt;
  const auto piece = [&](Secrets secrets) {
    Node copy = node;
    copy.secrets = secrets;
    return space.complete(std::move(copy));
  };
  LightTail tail;
  tail.heavy_ = piece(node.secrets.first(cut));
  tail.light_ = piece(node.secrets.subspan(cut));
  return tail;
}

Cost LightTail::bound(Search& search, Guess guess, Branching branching, Cost limit) const {
  search.effort.charge(400 + 16 * (light_.secrets.size() + heavy_.secrets.size()));
  thread_local Split split;
  split.measure(search.space.table(), light_.secrets, guess);
  const Cost light = split.floor(search.space, light_, branching);
  return light + search.cost_with(heavy_, guess, branching, limit - light, {});
}

}  // namespace deduce::search
