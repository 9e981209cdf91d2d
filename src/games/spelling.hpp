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

  /// A code as people see it.
  [[nodiscard]] std::string spell(const Code& code) const;

  /// A code's tiles, joined. Unlike `spell` it does not depend on a list, so stored files use it.
  [[nodiscard]] std::string plain(const Code& code) const;

  [[nodiscard]] std::string tile(Symbol symbol) const;
};

std::string spell(std::u16string_view symbols);
std::string spell(const Code& code);

}  // namespace deduce::games
