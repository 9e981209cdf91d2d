#include "search/overlaps.hpp"

#include <algorithm>

namespace deduce::search {
namespace {

/// On a full shelf, a new set replaces the oldest.
constexpr std::size_t shelf_size = 32;

}  // namespace

Overlaps::Overlaps(std::size_t secret_count, std::size_t max_bytes)
    : shelves_(secret_count), spare_bytes_(static_cast<std::int64_t>(max_bytes)) {}

std::int64_t Overlaps::Scanned::bytes() const {
  return static_cast<std::int64_t>(2 * sizeof(Scanned) + std::span(secrets).size_bytes() +
                                   std::span(legal).size_bytes());
}

void Overlaps::add(const Node& node, Cost waste) {
  Scanned scanned{waste, {node.secrets.begin(), node.secrets.end()}, node.legal};
  Shelf& shelf = shelves_[node.secrets[node.key.low % node.secrets.size()]];
  const std::scoped_lock lock(shelf.mutex);
  if (shelf.sets.size() < shelf_size && spare_bytes_ >= scanned.bytes()) {
    spare_bytes_ -= scanned.bytes();
    shelf.sets.push_back(std::move(scanned));
  } else if (!shelf.sets.empty()) {
    Scanned& oldest = shelf.sets[shelf.replaced++ % shelf.sets.size()];
    if (spare_bytes_ < scanned.bytes() - oldest.bytes()) return;
    spare_bytes_ -= scanned.bytes() - oldest.bytes();
    oldest = std::move(scanned);
  }
}

Cost Overlaps::least_waste(const Node& node, Cost enough) {
  const Secrets secrets = node.secrets;
  thread_local std::vector<std::uint8_t> all_absent;
  all_absent.assign(shelves_.size(), 1);
  std::uint8_t* absent = all_absent.data();
  for (const Secret secret : secrets) absent[secret] = 0;

  Cost best = 0;
  for (const Secret secret : secrets) {
    Shelf& shelf = shelves_[secret];
    const std::scoped_lock lock(shelf.mutex);
    for (const Scanned& scanned : shelf.sets) {
      // At most |S| of its secrets are in S.
      Cost waste = scanned.waste;
      if (waste - std::max<Cost>(0, std::ssize(scanned.secrets) - std::ssize(secrets)) <= best) {
        continue;
      }
      for (auto other = scanned.secrets.begin(); waste > best && other != scanned.secrets.end();
           ++other) {
        waste -= absent[*other];
      }
      if (waste > best && includes(scanned.legal, node.legal)) best = waste;
    }
    if (best >= enough) break;
  }
  return best;
}

}  // namespace deduce::search
