#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>

#include "words/sheet.hpp"

namespace deduce::words {

/// Where a list keeps its words.
struct Layout {
  std::span<const Row> rows;                    ///< without titles and the header
  std::optional<std::size_t> word_column = {};  ///< none if every cell is a word
  std::optional<std::size_t> weight_column = {};
  const Row* header = nullptr;  ///< unless it is a lone word, which counts as a title
};

/// Throws `Error` where the rows can be read in two ways.
Layout find_layout(std::span<const Row> rows, std::string_view name);

}  // namespace deduce::words
