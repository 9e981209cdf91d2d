#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <deduce/riddle.hpp>
#include <string>
#include <vector>

#include "finder/text_index.hpp"

namespace deduce::finder {

/// Solves riddles in memory that grows with the input, and not with the number of solutions.
class RiddleSolver {
 public:
  struct Solution {
    std::uint32_t word;  ///< see `word`
    RiddleRule rule;
  };

  /// Throws `Error` past `limits::riddle_solutions`.
  RiddleSolver(const std::vector<std::string>& riddles, const RiddleOptions& options);

  /// Commonest first, or with `rearranged_first` within each rule.
  [[nodiscard]] std::vector<Solution> solutions(std::size_t riddle,
                                                bool rearranged_first = false) const;

  /// The dictionary's words that solve some riddle are numbered from 0.
  [[nodiscard]] const std::string& word(std::size_t number) const { return found_[number].text; }

 private:
  class Matcher;

  /// One value for each of the two rules.
  template <typename Value>
  using ByRule = std::array<Value, 2>;

  struct Found {
    std::string text;
    double weight;
    ByRule<std::uint32_t> keys;
    ByRule<std::uint32_t> next = {TextIndex::none, TextIndex::none};  ///< with the same key
  };

  void chain_words(std::size_t riddles);

  RiddleRule second_rule_;
  bool first_match_;
  std::vector<ByRule<std::uint32_t>> riddle_keys_;
  std::vector<Found> found_;
  ByRule<std::vector<std::uint32_t>> first_;  ///< the first word with each key
};

}  // namespace deduce::finder
