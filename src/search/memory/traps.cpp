#include "search/memory/traps.hpp"

#include <algorithm>
#include <mutex>

namespace deduce::search {
namespace {

/// Looking through more traps takes longer than finding them again.
constexpr std::size_t shelf_size(int guesses) { return guesses > 2 ? 32 : 8; }

std::int64_t bytes_of(const Trap& trap) {
  return static_cast<std::int64_t>(192 + std::span(trap.secrets).size_bytes() + trap.legal.bytes());
}

}  // namespace

void TrapStore::add(const std::shared_ptr<const Trap>& trap) {
  const std::vector<Secret>& secrets = trap->secrets;
  Entry entry{.samples = {}, .trap = trap};
  for (std::size_t i = 0; i < entry.samples.size(); ++i) {
    entry.samples[i] = secrets[(secrets.size() - 1) * i / (entry.samples.size() - 1)];
  }
  const std::scoped_lock lock(mutex_);
  if (std::ssize(shelves_) <= trap->guesses) shelves_.resize(trap->guesses + 1);
  shelves_[trap->guesses].resize(secret_count_);
  Shelf& shelf = shelves_[trap->guesses][secrets[added_++ % secrets.size()]];
  if (shelf.entries.size() < shelf_size(trap->guesses) && room_ >= bytes_of(*trap)) {
    room_ -= bytes_of(*trap);
    shelf.entries.push_back(std::move(entry));
  } else if (!shelf.entries.empty()) {
    Entry& oldest = shelf.entries[shelf.replaced++ % shelf.entries.size()];
    if (room_ < bytes_of(*trap) - bytes_of(*oldest.trap)) return;
    room_ -= bytes_of(*trap) - bytes_of(*oldest.trap);
    oldest = std::move(entry);
  }
}

void TrapStore::visit_within(
    const Node& node, int guesses,
    const std::function<bool(const std::shared_ptr<const Trap>&)>& visit) const {
  const std::shared_lock lock(mutex_);
  if (std::ssize(shelves_) <= guesses || shelves_[guesses].empty()) return;
  thread_local std::vector<std::uint8_t> present;  // all 0 between calls
  present.resize(std::max(present.size(), secret_count_));
  std::uint8_t* const has = present.data();
  for (const Secret secret : node.secrets) has[secret] = 1;
  const auto goes_on = [&](const Entry& entry) {
    const auto& [a, b, c, d] = entry.samples;
    return (has[a] & has[b] & has[c] & has[d]) == 0 ||
           !std::ranges::all_of(entry.trap->secrets, [&](Secret each) { return has[each] != 0; }) ||
           !entry.trap->legal.includes(node.legal) || visit(entry.trap);
  };
  for (const Secret first : node.secrets) {
    if (!std::ranges::all_of(shelves_[guesses][first].entries, goes_on)) break;
  }
  for (const Secret secret : node.secrets) has[secret] = 0;
}

}  // namespace deduce::search
