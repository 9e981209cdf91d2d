#pragma once

#include <functional>
#include <vector>

#include "search/effort.hpp"
#include "search/node.hpp"

namespace deduce::search {

/// A turn in the table's terms.
struct TableTurn {
  Guess guess = 0;
  Feedback feedback = 0;
};

/// Plays against a host who keeps the largest part. Among parts of equal size, the host keeps the
/// one whose feedback has the lowest `preference`.
class AdversarySearch {
 public:
  AdversarySearch(const Space& space, std::function<std::uint32_t(Feedback)> preference,
                  std::size_t cache_bytes, Effort& effort)
      : space_(space),
        preference_(std::move(preference)),
        failures_(cache_bytes),
        effort_(effort) {}

  /// A win within the node's guesses, last turn first; empty if there is none. May throw `Stopped`.
  std::vector<TableTurn> win(const Node& node);
  std::vector<TableTurn> win_with(const Node& node, Guess guess, Branching branching);

 private:
  const Space& space_;
  std::function<std::uint32_t(Feedback)> preference_;
  Cache failures_;
  Effort& effort_;
};

}  // namespace deduce::search
