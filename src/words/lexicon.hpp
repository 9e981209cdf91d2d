#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

namespace deduce::words {

struct LexiconWord {
  std::string_view text;  ///< a to z
  double weight = 0;      ///< the chance that an editor would accept it as an answer; above 0
  bool probe = false;     ///< fit to be suggested even when it cannot be the secret
  bool likely = false;    ///< among the answers that `solve` assumes
};

/// The embedded English words of one length, in alphabetical order.
std::vector<LexiconWord> lexicon_words(std::size_t length);

}  // namespace deduce::words
