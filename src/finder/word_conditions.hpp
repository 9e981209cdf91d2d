#pragma once

#include <deduce/find_words.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "finder/pattern.hpp"
#include "finder/rack.hpp"
#include "words/alphabet.hpp"

namespace deduce::finder {

/// `WordOptions`, read and checked.
struct WordConditions {
  /// Throws `Error` for a pattern or letters that cannot be read.
  explicit WordConditions(const WordOptions& options);

  [[nodiscard]] bool allows(char32_t letter) const;

  /// The plain test of a list's entry, which may be a phrase.
  [[nodiscard]] bool met_by(std::u32string_view entry) const;

  /// Why no word can meet them, if they alone show that.
  [[nodiscard]] Message contradiction() const;

  words::Alphabet alphabet;
  std::vector<WordPattern> shapes;  ///< at least one
  Rack has;
  std::u32string without;
  std::u32string only;  ///< each once
  std::size_t shortest;
  std::size_t longest;
};

}  // namespace deduce::finder
