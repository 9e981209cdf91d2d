#pragma once

#include <span>
#include <vector>

#include "search/node.hpp"

namespace deduce::search {

/// The parts into which a guess splits some secrets. Reusing one saves allocations.
class Split {
 public:
  struct Part {
    Feedback feedback;
    std::uint16_t size;
    std::uint16_t begin;
  };

  /// Finds each part's size. The parts are in the order of their first secrets.
  void measure(const Table& table, Secrets secrets, Guess guess);

  /// Then groups the secrets, keeping their order within a part. A second call does nothing.
  void group(Secrets secrets);

  /// The winning part, if there is one, is among them.
  [[nodiscard]] std::span<const Part> parts() const { return {parts_.data(), part_count_}; }
  [[nodiscard]] Secrets secrets_of(const Part& part) const {
    return {grouped_.data() + part.begin, part.size};
  }

  /// The least that the node costs with this guess, by the bound by size of each part.
  [[nodiscard]] Cost floor(const Space& space, const Node& node, Branching branching);

 private:
  std::vector<Feedback> feedbacks_;
  std::vector<Secret> grouped_;
  std::vector<Part> parts_;
  std::size_t part_count_ = 0;
  bool is_grouped_ = false;
};

}  // namespace deduce::search
