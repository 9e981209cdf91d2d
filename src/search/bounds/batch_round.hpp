#pragma once

#include "search/bounds/favourites.hpp"

namespace deduce::search {

/// Raises the floors of a node's options towards the limit, by scanning their larger parts in
/// batches, and leaves those parts' bounds in the cache. Only for the unit measure.
void raise_in_batches(const Space& space, Cache& cache, Effort& effort, const Node& node,
                      Branching branching, std::span<Option> options, Cost limit);

}  // namespace deduce::search
