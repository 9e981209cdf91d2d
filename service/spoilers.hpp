#pragma once

#include <deduce/position.hpp>
#include <set>
#include <string>

#include "service/request.hpp"

namespace deduce::service {

/// Which words a report without spoilers may name: those that the player gave, and guesses that
/// cannot be the secret. Without a position, it may name none.
class SpoilerFilter {
 public:
  SpoilerFilter(const Options& options, std::optional<Position> position);

  [[nodiscard]] bool was_given(const std::string& word) const { return given_.contains(word); }
  [[nodiscard]] bool may_name(const std::string& guess) const;

  /// The message without the asides that it may not have.
  [[nodiscard]] Message filtered(const Message& message) const;

 private:
  std::optional<Position> position_;
  std::set<std::string> given_;
};

}  // namespace deduce::service
