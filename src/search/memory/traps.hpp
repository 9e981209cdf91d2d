#pragma once

#include <functional>
#include <memory>
#include <shared_mutex>

#include "search/node.hpp"

namespace deduce::search {

/// Secrets that cannot all be won within so many guesses, and so neither can any set that has them.
struct Trap {
  std::vector<Secret> secrets;  ///< in increasing order
  int guesses = 0;
  Legal legal = {};  ///< it holds wherever no other guess is legal
};

/// The latest traps, for all threads. On a full shelf, a new one replaces the oldest.
class TrapStore {
 public:
  TrapStore(const Table& table, std::size_t bytes)
      : secret_count_(table.secrets().size()), room_(static_cast<std::int64_t>(bytes)) {}

  void add(const std::shared_ptr<const Trap>& trap);

  /// Calls `visit` until it returns false, for those among the node's secrets that hold under its
  /// legal guesses and are for exactly so many guesses.
  void visit_within(const Node& node, int guesses,
                    const std::function<bool(const std::shared_ptr<const Trap>&)>& visit) const;

 private:
  /// A few more of its secrets rule out most traps, without a look at the trap itself.
  struct Entry {
    std::array<Secret, 4> samples;
    std::shared_ptr<const Trap> trap;
  };
  struct Shelf {
    std::vector<Entry> entries;
    std::size_t replaced = 0;
  };

  mutable std::shared_mutex mutex_;
  std::size_t secret_count_;
  std::vector<std::vector<Shelf>> shelves_;  ///< by guesses, and then by one of the secrets
  std::size_t added_ = 0;
  std::int64_t room_;
};

}  // namespace deduce::search
