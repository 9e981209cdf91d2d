#pragma once

#include <algorithm>
#include <random>
#include <string>
#include <string_view>

namespace deduce::test {

/// Tries every length for each star.
inline bool fits(std::string_view pattern, std::string_view word) {
  if (pattern.empty()) return word.empty();
  if (pattern[0] == '*') {
    return fits(pattern.substr(1), word) || (!word.empty() && fits(pattern, word.substr(1)));
  }
  if (word.empty()) return false;
  const std::string_view place = pattern.substr(0, pattern[0] == '[' ? pattern.find(']') + 1 : 1);
  const bool named = place.find(word[0]) != std::string_view::npos;
  return named != (place == "." || place.starts_with("[^")) &&
         fits(pattern.substr(place.size()), word.substr(1));
}

inline std::string random_text(std::mt19937& random, std::string_view symbols,
                               std::size_t longest) {
  std::string text(1 + random() % longest, ' ');
  std::ranges::generate(text, [&] { return symbols[random() % symbols.size()]; });
  return text;
}

inline std::string random_pattern(std::mt19937& random, std::string_view letters,
                                  std::size_t longest = 5) {
  std::string pattern;
  for (const char part : random_text(random, "aa..**[^", longest)) {
    if (part == '[' || part == '^') {
      pattern += (part == '[' ? "[" : "[^") + random_text(random, letters, 3) + "]";
    } else {
      pattern += part == 'a' ? letters[random() % letters.size()] : part;
    }
  }
  return pattern;
}

}  // namespace deduce::test
