#pragma once

#include <span>
#include <vector>

#include "search/node.hpp"

namespace deduce::search {

/// For each of up to 256 nodes, the lowest floor of its legal guesses, as a `Scan` would find it
/// under the unit measure. It costs about one scan of all their secrets, so nodes should overlap.
///
/// Each secret gets a bit for each node that has it. ORing those over one of a guess's parts tells
/// which nodes have that part, and counting the results gives every node's number of parts.
std::vector<Cost> batch_floors(const Space& space, std::span<const Node> nodes, Effort& effort);

/// The work of a batch that has so many secrets in all.
inline Work batch_price(const Table& table, const Excerpt* excerpt, std::size_t secrets) {
  return (secrets + 150) * table.columns(excerpt);
}

}  // namespace deduce::search
