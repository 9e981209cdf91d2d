#pragma once

#include <atomic>
#include <functional>

#include "search/bounds/scan.hpp"

namespace deduce::search {

/// Gets an option's place in the list, and the option with a floor that may have been raised.
using OptionStep = std::function<bool(std::size_t, const Option&)>;

/// Calls `step` for each option in turn, on any threads, until it returns false. At a large node it
/// first bounds, in batches, the parts that are likely to refute them at the `limit` of the moment.
void for_each_option(const Space& space, Cache& cache, Effort& effort, const Node& node,
                     std::span<const Option> options, Branching branching,
                     const std::atomic<Cost>& limit, const OptionStep& step);

}  // namespace deduce::search
