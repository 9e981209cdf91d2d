#include "search/memory/overlaps.hpp"

#include <algorithm>

namespace deduce::search {

Overlaps::Overlaps(const Space& space, std::size_t max_bytes)
    : measure_(space.measure()),
      shelf_size_(measure_.unit() ? 8 : 32),
      shelves_(space.table().secrets().size()),
      spare_bytes_(static_cast<std::int64_t>(max_bytes)) {}

std::int64_t Overlaps::Scanned::bytes() const {
  return static_cast<std::int64_t>(2 * sizeof(Scanned) + std::span(secrets).size_bytes() +
                                   std::span(legal).size_bytes());
}

void Overlaps::add(const Node& node, Cost waste) {
  Scanned scanned{waste, node.weight, {node.secrets.begin(), node.secrets.end()}, node.legal};
  Shelf& shelf = shelves_[node.secrets[node.key.low % heavy_secrets(node).size()]];
  const std::scoped_lock lock(shelf.mutex);
  if (shelf.sets.size() < shelf_size_ && spare_bytes_ >= scanned.bytes()) {
    spare_bytes_ -= scanned.bytes();
    shelf.sets.push_back(std::move(scanned));
  } else if (!shelf.sets.empty()) {
    Scanned& oldest = shelf.sets[shelf.replaced++ % shelf.sets.size()];
    if (spare_bytes_ < scanned.bytes() - oldest.bytes()) return;
    spare_bytes_ -= scanned.bytes() - oldest.bytes();
    oldest = std::move(scanned);
  }
}

Cost Overlaps::least_waste(const Node& node, Cost enough, Effort& effort) {
  // Between calls, every secret is absent.
  thread_local std::vector<std::uint8_t> all_absent;
  all_absent.resize(std::max(all_absent.size(), shelves_.size()), 1);
  std::uint8_t* absent = all_absent.data();
  for (const Secret secret : node.secrets) absent[secret] = 0;

  const Cost* weights = measure_.weights();
  Cost best = 0;
  Work work = 0;
  for (const Secret secret : heavy_secrets(node)) {
    Shelf& shelf = shelves_[secret];
    const std::scoped_lock lock(shelf.mutex);
    work += 30 + 5 * shelf.sets.size();
    for (const Scanned& scanned : shelf.sets) {
      // At most the node's weight of it can be shared with the node.
      Cost waste = scanned.waste;
      if (waste - std::max<Cost>(0, scanned.weight - node.weight) <= best) continue;
      auto other = scanned.secrets.begin();
      for (; waste > best && other != scanned.secrets.end(); ++other) {
        waste -= absent[*other] * (weights != nullptr ? weights[*other] : 1);
      }
      work += 40 + 2 * (other - scanned.secrets.begin());
      if (waste <= best) continue;
      work += 40 + node.legal.size();
      if (includes(scanned.legal, node.legal)) best = waste;
    }
    if (best >= enough) break;
  }
  for (const Secret secret : node.secrets) absent[secret] = 1;
  effort.charge(work);
  return best;
}

}  // namespace deduce::search
