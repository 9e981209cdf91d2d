#include "search/memory/overlaps.hpp"

#include <algorithm>

namespace deduce::search {
namespace {

/// The bits that are in `a` and not in `b`. The plain processors that we build for cannot count
/// bits.
template <std::size_t N>
Cost count_missing(const std::array<std::uint64_t, N>& a, const std::array<std::uint64_t, N>& b) {
  std::uint64_t bytes = 0;
  for (std::size_t i = 0; i < N; ++i) {
    std::uint64_t bits = a[i] & ~b[i];
    bits -= bits >> 1U & 0x5555'5555'5555'5555U;
    bits = (bits & 0x3333'3333'3333'3333U) + (bits >> 2U & 0x3333'3333'3333'3333U);
    bytes += (bits + (bits >> 4U)) & 0x0F0F'0F0F'0F0F'0F0FU;
  }
  return static_cast<Cost>(bytes * 0x0101'0101'0101'0101U >> 56U);
}

}  // namespace

Overlaps::Overlaps(const Space& space, std::size_t max_bytes)
    : measure_(space.measure()),
      shelf_size_(measure_.unit() ? 8 : 32),
      shelves_(space.table().secrets().size()),
      spare_bytes_(static_cast<std::int64_t>(max_bytes)) {}

std::int64_t Overlaps::Scanned::bytes() const {
  return static_cast<std::int64_t>(2 * sizeof(Scanned) + std::span(secrets).size_bytes() +
                                   (legal ? sizeof(Legal) + legal->bytes() : 0));
}

/// The secrets that are at most so many times lighter than the heaviest.
Secrets Overlaps::down_to(const Node& node, int lighter) const {
  const Cost heaviest = measure_.weight(node.secrets[0]);
  return {node.secrets.begin(), std::ranges::partition_point(node.secrets, [&](Secret secret) {
            return measure_.weight(secret) * lighter >= heaviest;
          })};
}

Overlaps::Sketch Overlaps::sketch_of(Secrets secrets) {
  Sketch sketch{};
  for (const Secret secret : secrets) sketch[secret / 64 % 4] |= std::uint64_t{1} << secret % 64;
  return sketch;
}

void Overlaps::add(const Node& node, Cost waste) {
  const Secrets heavy = down_to(node, 4);
  Scanned scanned{.waste = waste,
                  .weight = node.weight,
                  .per_bit = measure_.weight(heavy) / std::ssize(heavy),
                  .sketch = sketch_of(heavy),
                  .secrets = {node.secrets.begin(), node.secrets.end()},
                  .legal = node.legal.all() ? nullptr : std::make_unique<Legal>(node.legal)};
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
  const Sketch own = sketch_of(down_to(node, 8));
  Cost best = 0;
  Work work = 0;
  for (const Secret secret : heavy_secrets(node)) {
    Shelf& shelf = shelves_[secret];
    const std::scoped_lock lock(shelf.mutex);
    work += 50 + 12 * shelf.sets.size();
    for (const Scanned& scanned : shelf.sets) {
      // At most the node's weight of it can be shared with the node.
      Cost waste = scanned.waste;
      if (waste - std::max<Cost>(0, scanned.weight - node.weight) <= best) continue;
      if (waste - count_missing(scanned.sketch, own) * scanned.per_bit <= best) continue;
      auto other = scanned.secrets.begin();
      for (; waste > best && other != scanned.secrets.end(); ++other) {
        waste -= absent[*other] * (weights != nullptr ? weights[*other] : 1);
      }
      work += 40 + 2 * (other - scanned.secrets.begin());
      if (waste > best && (!scanned.legal || scanned.legal->includes(node.legal))) best = waste;
    }
    if (best >= enough) break;
  }
  for (const Secret secret : node.secrets) absent[secret] = 1;
  effort.charge(work);
  return best;
}

}  // namespace deduce::search
