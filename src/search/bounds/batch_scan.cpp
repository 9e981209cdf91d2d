#include "search/bounds/batch_scan.hpp"

#include <algorithm>

namespace deduce::search {
namespace {

void set_bit(kernels::Subsets& subsets, std::size_t bit) {
  subsets[bit / 64] |= std::uint64_t{1} << bit % 64;
}

/// Swaps the rows and columns of a square of bits, by swapping ever smaller blocks of it.
void transpose(std::array<std::uint64_t, 64>& rows) {
  std::uint64_t low = 0xFFFF'FFFF;
  for (std::size_t size = 32; size > 0; size /= 2, low ^= low << size) {
    for (std::size_t first = 0; first < rows.size(); first += 2 * size) {
      for (std::size_t i = first; i < first + size; ++i) {
        const std::uint64_t swapped = (rows[i] >> size ^ rows[i + size]) & low;
        rows[i] ^= swapped << size;
        rows[i + size] ^= swapped;
      }
    }
  }
}

/// For each column, the nodes at which it is legal. Empty if all are legal everywhere.
std::vector<kernels::Subsets> nodes_by_column(const Space& space, std::span<const Node> nodes) {
  if (std::ranges::all_of(nodes, [](const Node& node) { return node.legal.all(); })) return {};
  std::vector<GuessSet> legal;
  for (const Node& node : nodes) legal.push_back(space.columns(node));
  std::vector<kernels::Subsets> allowed(64 * legal[0].size());
  for (std::size_t first = 0; first < nodes.size(); first += 64) {
    for (std::size_t word = 0; word < legal[0].size(); ++word) {
      std::array<std::uint64_t, 64> square{};
      for (std::size_t i = 0; i < 64 && first + i < nodes.size(); ++i) {
        square[i] = legal[first + i][word];
      }
      transpose(square);
      for (std::size_t i = 0; i < 64; ++i) allowed[64 * word + i][first / 64] = square[i];
    }
  }
  return allowed;
}

}  // namespace

std::vector<Cost> batch_floors(const Space& space, std::span<const Node> nodes, Effort& effort) {
  const Table& table = space.table();
  const Excerpt* excerpt = nodes[0].excerpt;
  std::vector<kernels::Subsets> members(table.secrets().size());
  for (std::size_t bit = 0; bit < nodes.size(); ++bit) {
    for (const Secret secret : nodes[bit].secrets) set_bit(members[secret], bit);
  }
  const std::vector<kernels::Subsets> allowed = nodes_by_column(space, nodes);
  std::vector<Secret> all;
  for (const Secret secret : table.secrets()) {
    if (members[secret] == kernels::Subsets{}) continue;
    members[all.size()] = members[secret];
    all.push_back(secret);
  }

  effort.spend_on_node(batch_price(table, excerpt, all.size()));
  const kernels::Counts most = table.most_parts(all, excerpt, members, allowed);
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
