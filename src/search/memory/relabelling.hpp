#pragma once

#include <vector>

#include "search/memory/cache.hpp"
#include "search/table/table.hpp"

namespace deduce::search {

/// For a table whose guesses are all the codes over some symbols. Reordering places and renaming
/// symbols then never changes what a set of secrets costs: {1123, 1132} costs as much as
/// {4655, 6455}. So a set is put in a standard form before it is looked up in the cache.
///
/// The form is always a true image of the set. Where ties give two images of one set different
/// forms, that only costs time.
class Relabelling {
 public:
  explicit Relabelling(const Table& table);

  /// A hash of the set's standard form.
  [[nodiscard]] Key key(Secrets secrets) const;

 private:
  /// `length` is a constant for the usual games, which makes this twice as fast.
  [[nodiscard]] Key key(Secrets secrets, auto length) const;

  std::size_t length_;
  std::size_t symbol_count_ = 0;
  std::vector<std::uint16_t> cells_;  ///< of each secret: place * symbol count + symbol
};

}  // namespace deduce::search
