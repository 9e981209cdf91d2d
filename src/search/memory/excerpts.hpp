#pragma once

#include <atomic>
#include <functional>
#include <memory>

#include "search/node.hpp"

namespace deduce::search {

/// Makes excerpts of a space's table, for as long as those in use fit in so many bytes. It must
/// outlive them.
class Excerpts {
 public:
  using Spared = std::function<void(Guess guess, Guess stand_in)>;

  Excerpts(const Space& space, std::size_t bytes)
      : space_(space), largest_(bytes / 3 * 2), spare_bytes_(static_cast<std::int64_t>(bytes)) {}

  /// For the node and all that follow it. Null if it would hardly be smaller than what the node
  /// has. Either way, `spared` is told of each guess that another does at least as well as.
  [[nodiscard]] std::shared_ptr<const Excerpt> make(const Node& node, Effort& effort,
                                                    const Spared& spared = {});

 private:
  [[nodiscard]] std::vector<Guess> needed(const Node& node, Effort& effort,
                                          const Spared& spared) const;

  const Space& space_;
  std::size_t largest_;  ///< it leaves room for the excerpts of the positions that follow
  std::atomic<std::int64_t> spare_bytes_;
};

}  // namespace deduce::search
