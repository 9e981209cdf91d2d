#include "search/bounds/batch_scan.hpp"

#include <algorithm>

namespace deduce::search {
namespace {

void set_bit(kernels::Subsets& subsets, std::size_t bit) {
  subsets[bit / 64] |= std::uint64_t{1} << bit % 64;
}

}  // namespace

std::vector<Cost> batch_floors(const Space& space, std::span<const Node> nodes, Effort& effort) {
  const Table& table = space.table();
  std::vector<kernels::Subsets> members(table.secrets().size());
  const bool restricted =
      std::ranges::any_of(nodes, [](const Node& node) { return !node.legal.empty(); });
  std::vector<kernels::Subsets> allowed(restricted ? kernels::padded(table.guesses().size()) : 0);
  std::vector<Guess> listed;
  for (std::size_t bit = 0; bit < nodes.size(); ++bit) {
    for (const Secret secret : nodes[bit].secrets) set_bit(members[secret], bit);
    if (allowed.empty()) continue;
    list_guesses(nodes[bit].legal, listed);
    for (const Guess guess : listed) set_bit(allowed[guess], bit);
    if (!listed.empty()) continue;
    for (kernels::Subsets& each : allowed) set_bit(each, bit);
  }
  std::vector<Secret> all;
  for (const Secret secret : table.secrets()) {
    if (members[secret] == kernels::Subsets{}) continue;
    members[all.size()] = members[secret];
    all.push_back(secret);
  }

  effort.spend_on_node(batch_price(table, all.size()));
  const kernels::Counts most = table.most_parts(all, members, allowed);
  std::vector<Cost> floors(nodes.size());
  for (std::size_t bit = 0; bit < nodes.size(); ++bit) {
    floors[bit] = 3 * nodes[bit].size();  // less the parts, of which the win counts twice
    for (std::size_t digit = 0; digit < most.size(); ++digit) {
      floors[bit] -= static_cast<Cost>(most[digit][bit / 64] >> bit % 64 & 1U) << digit;
    }
  }
  return floors;
}

}  // namespace deduce::search
