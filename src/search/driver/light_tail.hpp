#pragma once

#include <optional>

#include "search/search.hpp"

namespace deduce::search {

/// A weighted position, cut where its secrets get very light. A strategy for them all is one for
/// each piece, so the pieces' costs add up to a bound. That rules most guesses out, with no search
/// of the light secrets, which are many and slow to search.
class LightTail {
 public:
  /// Empty unless many secrets together weigh next to nothing.
  static std::optional<LightTail> of(const Space& space, const Node& node);

  /// No strategy that starts with the guess costs less. It stops once it reaches the limit.
  Cost bound(Search& search, Guess guess, Branching branching, Cost limit) const;

 private:
  Node heavy_;
  Node light_;
};

}  // namespace deduce::search
