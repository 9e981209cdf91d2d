// The bounds for games in which a guess wins against a whole class of secrets, as 12+35=47 does
// against 35+12=47. The usual ones count on one secret a win, so a class takes a secret's place:
// each guess wins at most the weight of one class. A guess may also split a class, which the
// kernels cannot weigh. So a scan works out the parts plainly, with no overlaps or batches.

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "search/bounds/scan.hpp"
#include "search/split.hpp"

namespace deduce::search {
namespace {

struct WinClass {
  Cost weight;
  Secret first;
};

/// The secrets' classes, heaviest first and ties in order. The result lasts until the next call.
std::span<const WinClass> classes_among(const Measure& measure, Secrets secrets) {
  thread_local std::vector<Cost> weights(kernels::max_rows + 1);  // all 0 between calls
  thread_local std::vector<WinClass> found;
  found.clear();
  for (const Secret secret : secrets) weights[measure.class_of(secret)] += measure.weight(secret);
  for (const Secret secret : secrets) {
    const Cost weight = std::exchange(weights[measure.class_of(secret)], 0);
    if (weight > 0) found.push_back({weight, secret});
  }
  std::ranges::sort(found, {},
                    [](const WinClass& each) { return std::pair(-each.weight, each.first); });
  return found;
}

}  // namespace

void Measure::share_wins(const Table& table) {
  std::unordered_map<Code, Secret, games::CodeHash> first_of;
  for (const Code& guess : table.guesses()) {
    const auto own = static_cast<Secret>(std::min(classes_.size(), table.secrets().size()));
    classes_.push_back(first_of.try_emplace(table.rules().winning_form(guess), own).first->second);
  }
}

Cost Measure::class_floor(Secrets secrets, Branching branching, int guesses_left) const {
  if (secrets.size() == 1 && guesses_left > 0) return weight(secrets[0]);
  const std::span<const WinClass> classes = classes_among(*this, secrets);
  Cost cost = 0;
  Cost next = 0;
  for (Cost found = 1, depth = 1; depth <= guesses_left; found = branching.next(found), ++depth) {
    for (; next < std::min<Cost>(found, std::ssize(classes)); ++next) {
      cost += depth * classes[next].weight;
    }
    if (next == std::ssize(classes)) return cost;
  }
  if (!may_lose_) return impossible;
  for (const WinClass& lost : classes.subspan(next)) {
    cost += (guesses_left + loss_penalty) * lost.weight;
  }
  return cost;
}

// However the heavier of two classes splits the other, each part is won next.
std::optional<Option> class_favourite(const Space& space, const Node& node) {
  const std::span<const WinClass> classes = classes_among(space.measure(), node.secrets);
  if (classes.size() > 2 && node.guesses_left > 1) return std::nullopt;
  const Secret heaviest = classes[0].first;
  return Option{heaviest, true, space.measure().floor(node.secrets, {2}, node.guesses_left)};
}

void Scan::split_by_each(const Node& node) {
  const Measure& measure = space_.measure();
  const std::size_t count = guess_count();
  effort_.spend_on_node(6 * count);
  std::vector<bool> is_present(space_.table().secrets().size() + 1);
  for (const Secret secret : secrets_) is_present[measure.class_of(secret)] = true;

  base_ = node.weight;
  step_ = 1 + node.weight / 4096;
  const auto excess = [&](Cost floor) {
    return static_cast<std::uint16_t>(std::min<Cost>((floor - base_) / step_, kernels::saturated));
  };
  // A guess that cannot win costs at least this, so it is split only if it may be the best.
  const Cost least_probe = 2 * node.weight;
  excess_.assign(count, excess(least_probe));
  excess_.resize(kernels::padded(count), kernels::saturated);
  Cost least = impossible;
  thread_local Split split;
  for (const bool may_win : {true, false}) {
    if (least <= least_probe) break;
    for (std::uint32_t at = 0; at < count; ++at) {
      if (is_present[measure.class_of(guess_at(at))] != may_win) continue;
      effort_.spend(60 + 45 * secrets_.size());
      split.measure(space_.table(), secrets_, guess_at(at));
      const Cost floor = split.floor(space_, node, branching_);
      excess_[at] = excess(floor);
      least = std::min(least, floor);
    }
  }
  lowest_ = base_ + step_ * excess(least);
  bound_ = {least, least >= impossible};
}

}  // namespace deduce::search
