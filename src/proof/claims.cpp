#include "proof/claims.hpp"

#include <fmt/format.h>

#include <deduce/error.hpp>
#include <queue>

namespace deduce::proof {
namespace {

/// The search's own key may join positions that a checker tells apart. Nothing goes in the seed,
/// since with a short input a change of the seed can undo a change of the input.
search::Key key_of(const search::Node& node, std::size_t forced) {
  const std::array<search::Key, 3> pieces{
      search::Key::of(node.secrets.data(), node.secrets.size_bytes(), 0),
      search::Key::of(node.legal.data(), std::span(node.legal).size_bytes(), 0),
      search::Key{forced, static_cast<std::uint64_t>(node.guesses_left)}};
  return search::Key::of(pieces.data(), sizeof pieces, 0);
}

}  // namespace

void Claims::spend(std::int64_t bytes) {
  const auto in_use = static_cast<std::size_t>(bytes_ += bytes);
  if (in_use >> 20U < megabytes_) return;
  throw Error(ErrorCode::too_large,
              fmt::format("The certificate needs more than {} MB. Raise --memory.", megabytes_),
              {.option = "memory"});
}

Claim& Claims::of(const search::Node& node, std::size_t forced) {
  const search::Key key = key_of(node, forced);
  Shard& shard = shards_[key.high % shards_.size()];
  const std::scoped_lock lock(shard.mutex);
  const auto [entry, is_new] = shard.claims.try_emplace(key);
  if (is_new) {
    entry->second.rank = forced << 16U | node.secrets.size();
    spend(sizeof *entry + 32);
  }
  return entry->second;
}

Claim* Claims::find(const search::Node& node) {
  const search::Key key = key_of(node, 0);
  Shard& shard = shards_[key.high % shards_.size()];
  const std::scoped_lock lock(shard.mutex);
  const auto found = shard.claims.find(key);
  return found == shard.claims.end() ? nullptr : &found->second;
}

void Claims::raise_by_scan(Claim& claim, search::Bound bound) {
  const std::scoped_lock lock(raising_);
  if (bound.cost > claim.bound) claim.bound = bound.cost;
  if (bound.cost > claim.scanned) claim.scanned = bound.cost;
  if (bound.exact) claim.exact = true;
}

void Claims::raise(Claim& claim, search::Bound bound, const std::vector<Use>& uses,
                   const Classes* classes) {
  const std::scoped_lock lock(raising_);
  if (bound.cost > claim.bound) {
    spend((std::ssize(uses) - std::ssize(claim.uses)) * std::int64_t{sizeof(Use)});
    claim.uses = uses;
    claim.classes = classes;
    claim.bound = bound.cost;
  }
  if (bound.exact) claim.exact = true;
}

std::vector<Step> Claims::steps(Claim& start, Cost bound) {
  std::vector<Step> steps{{&start, 0, 0, 0}};
  start.needed = bound;
  // By falling rank, so that all that is needed of a claim is known when its turn comes.
  std::priority_queue<std::pair<std::uint32_t, std::uint32_t>> open;
  for (open.emplace(start.rank, 0); !open.empty();) {
    const std::uint32_t number = open.top().second;
    open.pop();
    const Claim& claim = *steps[number].claim;
    if (claim.needed <= claim.scanned) continue;
    Cost lacking = 0;
    const Use* last = nullptr;
    for (const Use& use : claim.uses) {
      if (last == nullptr || last->guess != use.guess) lacking = claim.needed - use.guess_floor;
      last = &use;
      if (lacking <= 0) continue;
      Cost asked = use.claim->bound;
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
