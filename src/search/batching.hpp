#pragma once

#include <atomic>
#include <functional>

#include "search/scan.hpp"

namespace deduce::search {

/// Calls `step` for each option in turn, on any threads, until it returns false. At a large node it
/// first bounds, in batches, the parts that are likely to refute them at the `limit` of the moment.
void for_each_option(const Space& space, Cache& cache, Effort& effort, const Node& node,
                     std::span<const Option> options, Branching branching,
                     const std::atomic<Cost>& limit, const std::function<bool(std::size_t)>& step);

}  // namespace deduce::search
