#include "search/memory/traps.hpp"

#include <algorithm>
#include <mutex>

namespace deduce::search {

void TrapStore::add(const std::shared_ptr<const Trap>& trap) {
  const std::size_t bytes = 256 + sizeof(Secret) * trap->secrets.size() +
                            sizeof(std::uint64_t) * (trap->legal.size() + trap->together.size());
  const std::scoped_lock lock(mutex_);
  if (bytes > room_) return;
  room_ -= bytes;
  const std::vector<Secret>& secrets = trap->secrets;
  by_first_[secrets[0]].push_back({secrets[1], secrets.back(), trap->guesses, trap});
}

std::vector<std::shared_ptr<const Trap>> TrapStore::within(Secrets secrets, int guesses) const {
  thread_local std::vector<std::uint8_t> present;  // all 0 between calls
  present.resize(std::max(present.size(), by_first_.size()));
  std::uint8_t* const has = present.data();
  for (const Secret secret : secrets) has[secret] = 1;
  std::vector<std::shared_ptr<const Trap>> found;
  const std::shared_lock lock(mutex_);
  for (const Secret first : secrets) {
    for (const Entry& entry : by_first_[first]) {
      if ((has[entry.second] & has[entry.last]) != 0 && entry.guesses == guesses &&
          std::ranges::all_of(entry.trap->secrets, [&](Secret each) { return has[each] != 0; })) {
        found.push_back(entry.trap);
      }
    }
  }
  for (const Secret secret : secrets) has[secret] = 0;
  return found;
}

}  // namespace deduce::search
