#include "proof/claims.hpp"

#include <deduce/error.hpp>
#include <queue>

#include "words/say.hpp"

namespace deduce::proof {
namespace {

/// The cache holds only what batches of scans have found.
constexpr std::size_t cache_bytes = 80 << 20;

/// Up to this size a checker tries a part's candidates by itself.
constexpr Cost max_unclaimed_size = 20;

/// The node's own key treats a loose guess limit as none, but a checker tells them apart.
search::Key key_of(const search::Node& node) {
  return {node.key.low + node.guesses_left, node.key.high};
}

/// Without weights, a candidate that costs less than twice the weight is best, so no bound of the
/// node is higher and there is no need to look for one.
Cost bound_by_candidates(const search::Space& space, const search::Node& node) {
  if (node.size() > max_unclaimed_size || node.guesses_left < 2) return 0;
  const auto favourite = space.measure().unit() ? std::nullopt : best_favourite(space, node);
  return favourite ? favourite->floor : 2 * node.weight;
}

}  // namespace

Claims::Claims(const search::Space& space, std::size_t megabytes)
    : Memory(space, cache_bytes, true), space_(space), megabytes_(megabytes) {}

void Claims::spend(std::int64_t bytes) {
  const auto in_use = static_cast<std::size_t>(bytes_ += bytes);
  if (in_use >> 20U < megabytes_) return;
  throw Error(ErrorCode::too_large,
              say("The certificate needs more than {} MB. Raise --memory.", megabytes_),
              {.option = "memory"});
}

/// Makes the claim if there is none. With threads about, the caller must lock the node's shard.
Claim& Claims::claim_of(const search::Node& node) {
  const auto [entry, is_new] = shard_of(node).claims.try_emplace(key_of(node));
  if (is_new) {
    entry->second.by_candidates = bound_by_candidates(space_, node);
    entry->second.rank = node.secrets.size();
    spend(sizeof *entry + 32);
  }
  return entry->second;
}

void Claims::force(search::Node& node, std::size_t guesses) {
  node.key.high += guesses;
  Claim& claim = claim_of(node);
  claim.rank = guesses << 16U | node.secrets.size();
  claim.by_candidates = 0;  // the best candidate may not be played, so the bound can be higher
}

std::optional<search::Bound> Claims::find(const search::Node& node) {
  Shard& shard = shard_of(node);
  const std::scoped_lock lock(shard.mutex);
  const auto found = shard.claims.find(key_of(node));
  if (found != shard.claims.end() && found->second.bound.cost > 0) return found->second.bound;
  return Memory::find(node);
}

Claim& Claims::raise(const search::Node& node, search::Bound bound) {
  const std::scoped_lock lock(shard_of(node).mutex);
  Claim& claim = claim_of(node);
  claim.bound.exact |= bound.exact;
  if (bound.cost <= claim.bound.cost) return claim;
  claim.bound.cost = bound.cost;
  // Guesses that fell short of the new bound have been tried again.
  const auto outdated = [&](const Use& use) { return use.guess_bound < bound.cost; };
  spend(-static_cast<std::int64_t>(std::erase_if(claim.uses, outdated) * sizeof(Use)));
  claim.uses.shrink_to_fit();
  claim.symmetry = &games::no_symmetry;
  if (!node.symmetry->trivial()) {
    const std::scoped_lock sharing(symmetries_mutex_);
    claim.symmetry = &*symmetries_.insert(*node.symmetry).first;
  }
  return claim;
}

/// Keeps the fewest claims that take the guess to the limit, or all if it stays below.
void Claims::explain(const search::Node& node, search::Guess guess,
                     std::span<const search::Part> parts, Cost total, Cost limit) {
  thread_local std::vector<std::pair<Cost, Use>> gains;
  gains.clear();
  for (const search::Part& part : parts) {
    if (part.bound.cost <= part.floor) continue;
    // A bound from a favourite or a batch has no claim yet.
    Claim& claim = raise(part.node, {part.bound.cost});
    const Cost floor = std::max(part.floor, claim.by_candidates);
    if (part.bound.cost <= floor) continue;
    gains.emplace_back(part.bound.cost - floor, Use{&claim, guess, part.feedback, floor, 0, 0});
    total -= gains.back().first;
  }
  std::ranges::sort(gains, std::greater{},
                    [](const auto& each) { return std::pair(each.first, each.second.feedback); });
  const Cost floor = total;
  std::size_t count = 0;
  while (count < gains.size() && total < limit) total += gains[count++].first;
  if (count == 0) return;

  spend(count * sizeof(Use));
  const std::scoped_lock lock(shard_of(node).mutex);
  std::vector<Use>& uses = claim_of(node).uses;
  for (auto& [gain, use] : std::span(gains).first(count)) {
    use.guess_floor = floor;
    use.guess_bound = total;
    uses.push_back(use);
  }
}

std::vector<Step> Claims::steps(const search::Node& start, Cost bound) {
  Claim& first = claim_of(start);
  first.needed = bound;
  std::vector<Step> steps{{&first, 0, 0, 0}};
  // By falling rank, so that all that is needed of a claim is known when its turn comes.
  std::priority_queue<std::pair<std::uint32_t, std::uint32_t>> open;
  for (open.emplace(first.rank, 0); !open.empty();) {
    const std::uint32_t number = open.top().second;
    open.pop();
    Claim& claim = *steps[number].claim;
    // Of a guess that was tried more than once, the first try is enough.
    std::ranges::stable_sort(claim.uses, {}, &Use::guess);
    Cost lacking = 0;
    const Use* last = nullptr;
    for (const Use& use : claim.uses) {
      if (last == nullptr || last->guess != use.guess) lacking = claim.needed - use.guess_floor;
      last = &use;
      if (lacking <= 0) continue;
      Cost asked = use.claim->bound.cost;
      if (claim.needed < search::impossible) asked = std::min(asked, use.part_floor + lacking);
      lacking -= asked - use.part_floor;
      if (use.claim->needed == 0) {
        open.emplace(use.claim->rank, steps.size());
        steps.push_back({use.claim, number, use.guess, use.feedback});
      }
      use.claim->needed = std::max(use.claim->needed, asked);
    }
  }
  return steps;
}

}  // namespace deduce::proof
