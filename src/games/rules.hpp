#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "games/code.hpp"

namespace deduce::games {

/// What hard mode asks of later guesses: the symbol in these places, and so many copies in all.
struct Demand {
  Symbol symbol = 0;
  Places places = 0;
  int copies = 0;
};

/// How a family of games turns a guess and a secret into feedback.
class Rules {
 public:
  explicit Rules(int length) : length_(length) {}
  Rules(const Rules&) = delete;
  Rules& operator=(const Rules&) = delete;
  virtual ~Rules() = default;

  [[nodiscard]] int length() const { return length_; }
  [[nodiscard]] virtual bool has_tiles() const = 0;

  /// The plain rule. Filtering and verifying use this one.
  [[nodiscard]] virtual Feedback score(const Code& guess, const Code& secret) const = 0;

  /// The same rule as a sum over symbols, which the kernels use: what one symbol adds to the
  /// feedback, given its places in each code. It is 0 if either has none.
  [[nodiscard]] virtual Feedback term(Places in_guess, Places in_secret) const = 0;

  /// Every feedback that the notation can express, in increasing order; the last is the win.
  [[nodiscard]] virtual std::vector<Feedback> feedbacks() const = 0;
  [[nodiscard]] virtual Feedback win() const = 0;

  [[nodiscard]] virtual std::vector<Demand> demands(const Code& guess, Feedback feedback) const = 0;

  /// Throws `Error`.
  [[nodiscard]] virtual Feedback read(std::string_view text) const = 0;
  [[nodiscard]] virtual std::string spell(Feedback feedback) const = 0;

 private:
  int length_;
};

}  // namespace deduce::games
