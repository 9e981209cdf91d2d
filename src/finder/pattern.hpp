#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "words/alphabet.hpp"

namespace deduce::finder {

/// The shape of one word, such as `c[ao]*e`.
///
/// Matching never backtracks. Bit n of a state says that the letters so far can fill the first n
/// places, and a `*` lets its bit stay. So a letter takes one shift, however many stars there are.
class WordPattern {
 public:
  using State = std::uint64_t;
  static constexpr State start = 1;

  /// What one letter does to a state.
  struct Step {
    State advance = 0;
    State stay = 0;

    [[nodiscard]] State after(State state) const {
      return (state << 1U & advance) | (state & stay);
    }
  };

  /// One of `letters`, or with `negated` any other letter.
  struct Place {
    std::u32string letters = {};  ///< sorted
    bool negated = false;
    int number = -1;  ///< of a codeword's square, if it is one
  };

  void add_place(Place place);
  void add_star();

  [[nodiscard]] Step step_for(char32_t letter) const;
  [[nodiscard]] bool accepts(State state) const { return (state & last_) != 0; }
  [[nodiscard]] bool matches(std::u32string_view word) const;
  [[nodiscard]] bool is_codeword() const { return is_codeword_; }

  /// Of a word that the states accept: whether each number is one letter that no other place has.
  [[nodiscard]] bool fits_numbers(std::u32string_view word) const;

  [[nodiscard]] bool is_one_place() const { return places_.size() == 1 && stars_ == 0; }

 private:
  std::vector<Place> places_;
  bool is_codeword_ = false;
  State stars_ = 0;
  State last_ = start;  ///< none, once there are more places than bits: no word is that long
};

/// A shape for each word of the pattern, and none if it is empty. Throws `Error` if it is unclear.
std::vector<WordPattern> read_pattern(std::string_view text, const words::Alphabet& alphabet);

/// The blank of a rack, which a pattern also takes for any letter.
inline bool is_blank(char32_t symbol) { return symbol == U'?' || symbol == U'_'; }

}  // namespace deduce::finder
