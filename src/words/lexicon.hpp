#pragma once

#include <cstddef>
#include <functional>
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
/// Their texts last as long as the program.
std::vector<LexiconWord> lexicon_words(std::size_t length);

/// Visits every embedded word, the short ones first, with its commonness: from 0, about five points
/// for each tenfold use. The text lasts until `visit` returns.
void for_each_lexicon_word(const std::function<void(std::string_view, int)>& visit);

}  // namespace deduce::words
