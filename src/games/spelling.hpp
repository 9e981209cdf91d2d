#pragma once

#include <deduce/word_list.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "games/code.hpp"

namespace deduce::games {

/// How a game's codes are typed and printed. Letter case never matters in input.
struct Spelling {
  int length = 0;
  std::string noun;             ///< what the symbols are called in messages, such as "letters"
  std::u16string symbols = {};  ///< as printed; empty for any letter, printed in lower case
  std::vector<std::pair<char32_t, Symbol>> aliases = {};
  Accents accents = {};

  /// Nothing if the text has the wrong length or symbols.
  [[nodiscard]] std::optional<Code> try_read(std::string_view text) const;

  /// Throws `Error` with the cause instead.
  [[nodiscard]] Code read(std::string_view text) const;
};

std::string spell(std::u16string_view symbols);
std::string spell(const Code& code);

}  // namespace deduce::games
