#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

namespace deduce::words {

/// True of anything that a person may have meant as a number, valid as a weight or not.
bool looks_like_number(std::string_view text);

struct WeightCell {
  std::size_t line = 0;
  std::string_view text;  ///< empty where a word has no weight
};

/// Reads all the weights of one list together, since `1,234` can only be told from its neighbours.
/// Throws `Error` with the list's name and the line.
std::vector<double> read_weights(std::span<const WeightCell> cells, std::string_view name);

}  // namespace deduce::words
