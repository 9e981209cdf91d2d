#pragma once

#include <span>
#include <string_view>

namespace deduce::words {

/// What a language's tiles do that no list of letters can say.
enum class TileRule {
  none,
  dotless_i,    ///< I is the capital of ı, and İ of i
  final_forms,  ///< a Hebrew final letter is the same tile as its plain form
  jamo,         ///< a Korean syllable is a tile for each of its jamo
  ligatures,    ///< œ and æ are two tiles
  code_points,  ///< each code point is a tile, as in the files of the first release
};

struct Language {
  std::string_view code;
  std::string_view name;
  bool folds_accents = false;
  std::u32string_view own_letters = {};  ///< never folded
  TileRule tile_rule = TileRule::none;
};

/// Those to offer to a player, in the order of their codes.
std::span<const Language> languages();

/// Reads `pt`, `PT` or `pt-BR`; an empty code is English. Throws `Error` for any other.
const Language& find_language(std::string_view code);

/// The code of the reading that the first release's files were made with.
inline constexpr std::string_view by_code_points = "codepoints";

}  // namespace deduce::words
