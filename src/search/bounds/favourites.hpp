#pragma once

#include <optional>
#include <vector>

#include "search/node.hpp"

// A guess that cannot win costs twice the node's weight or more. A candidate whose floor is no more
// than that is a favourite: it bounds the node without a scan, whatever else is legal.
namespace deduce::search {

/// A guess, and the least that the node can cost with it.
struct Option {
  Guess guess = 0;
  bool exact = false;  ///< it costs just that
  Cost floor = 0;
};

/// The favourite with the lowest floor, if it is quick to find. With the unit measure it is exact.
std::optional<Option> best_favourite(const Space& space, const Node& node);

/// The same where wins are shared. It gives a guess only if that is sure to be the best.
std::optional<Option> class_favourite(const Space& space, const Node& node);

/// With weights only: all of them, by floor.
std::vector<Option> favourites(const Space& space, const Node& node);

/// With weights only: a guess's floor. It may stop counting once that reaches `limit`.
Option weighted_floor(const Space& space, const Node& node, Guess guess, Cost limit);

}  // namespace deduce::search
