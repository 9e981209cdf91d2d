#pragma once

#include <memory>
#include <shared_mutex>

#include "search/node.hpp"

namespace deduce::search {

/// Secrets that cannot all be won within so many guesses, and so neither can any set that has them.
struct Trap {
  std::vector<Secret> secrets;  ///< in increasing order
  int guesses = 0;
  GuessSet legal = {};     ///< it holds wherever no other guess is legal
  GuessSet together = {};  ///< the guesses that leave all its secrets in one part
};

/// The traps found so far, for all threads. Once it is full, it takes no more.
class TrapStore {
 public:
  TrapStore(const Table& table, std::size_t bytes)
      : by_first_(table.secrets().size()), room_(bytes) {}

  void add(const std::shared_ptr<const Trap>& trap);

  /// Those for exactly so many guesses that lie within the secrets, whatever was legal for them.
  [[nodiscard]] std::vector<std::shared_ptr<const Trap>> within(Secrets secrets, int guesses) const;

 private:
  /// Two more of its secrets rule out most traps, without a look at the trap itself.
  struct Entry {
    Secret second;
    Secret last;
    int guesses;
    std::shared_ptr<const Trap> trap;
  };

  mutable std::shared_mutex mutex_;
  std::vector<std::vector<Entry>> by_first_;
  std::size_t room_;
};

}  // namespace deduce::search
