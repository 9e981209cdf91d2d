#pragma once

#include <cstdint>
#include <string>

namespace check {

using Code = std::u16string;  ///< a number for each symbol; ten at most
/// A digit in base 3 for each tile, lowest first, or 11 for each green peg and 1 for each yellow.
using Feedback = std::uint16_t;

struct Rules {
  bool pegs = false, hard = false, consistent = false;
  int length = 0;

  /// Takes the first copy of a symbol among the places that are not yet taken.
  bool take(char16_t symbol, const Code& code, unsigned& taken) const {
    int i = 0;
    while (i < length && (code[i] != symbol || (taken >> i & 1) != 0)) ++i;
    if (i < length) taken |= 1U << i;
    return i < length;
  }

  [[nodiscard]] Feedback score(const Code& guess, const Code& secret) const {
    unsigned taken = 0, feedback = 0;
    for (int i = 0; i < length; ++i) taken |= (guess[i] == secret[i] ? 1U : 0U) << i;
    for (int i = 0, digit = 1; i < length; ++i, digit *= 3) {
      if (guess[i] == secret[i]) feedback += pegs ? 11 : 2 * digit;
      if (guess[i] != secret[i] && take(guess[i], secret, taken)) feedback += pegs ? 1 : digit;
    }
    return feedback;
  }

  [[nodiscard]] Feedback win() const { return score(Code(length, 1), Code(length, 1)); }

  [[nodiscard]] std::string spell(int feedback) const {
    if (pegs) return std::to_string(feedback / 11) + "A" + std::to_string(feedback % 11) + "B";
    std::string tiles;
    for (int i = 0; i < length; ++i, feedback /= 3) tiles += "byg"[feedback % 3];
    return tiles;
  }

  /// Hard mode keeps the greens in place, and asks for a copy for each green or yellow tile.
  [[nodiscard]] bool allows(const Code& played, int feedback, const Code& next) const {
    if (!hard) return !consistent || score(played, next) == feedback;
    for (unsigned i = 0, taken = 0; feedback != 0; ++i, feedback /= 3) {
      if (feedback % 3 == 2 && next[i] != played[i]) return false;
      if (feedback % 3 != 0 && !take(played[i], next, taken)) return false;
    }
    return true;
  }
};

}  // namespace check
