#pragma once

#include <span>
#include <vector>

#include "search/bounds.hpp"
#include "search/table.hpp"

namespace deduce::search {

/// The parts into which a guess splits some secrets. It is made to be used again and again.
class Split {
 public:
  struct Part {
    Feedback feedback;
    std::uint16_t size;
    std::uint16_t begin;
  };

  /// Finds each part's size. The parts are in the order of their first secrets.
  void measure(const Table& table, Secrets secrets, Guess guess);

  /// Then groups the secrets, keeping their order within a part.
  void group(Secrets secrets);

  /// The winning part, if there is one, is among them.
  [[nodiscard]] std::span<const Part> parts() const { return {parts_.data(), part_count_}; }
  [[nodiscard]] Secrets secrets_of(const Part& part) const {
    return {grouped_.data() + part.begin, part.size};
  }

  /// The least that the secrets cost with this guess, by the sizes of its parts alone.
  [[nodiscard]] Cost floor(Feedback win, int branching, int guesses_left_after) const;

 private:
  std::vector<Feedback> feedbacks_;
  std::vector<Secret> grouped_;
  std::vector<Part> parts_;
  std::size_t part_count_ = 0;
};

}  // namespace deduce::search
