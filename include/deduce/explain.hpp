#pragma once

#include <cstddef>
#include <deduce/position.hpp>
#include <optional>
#include <string_view>
#include <vector>

namespace deduce {

/// Why a word cannot be the secret.
struct Exclusion {
  std::optional<Ordinal> turn;  ///< empty if the word fits every turn but is not a listed answer
  std::optional<Ordinal> tile;  ///< tile games only
  Told reason;                  ///< a whole sentence that names the turn and the tile
};

/// Nothing if the word is a candidate. Throws `Error` if it has the wrong length or symbols.
std::optional<Exclusion> why_not(const Position& position, std::string_view word, int board = 0);

/// A change to one tile, or to one turn's pegs, that leaves a candidate.
struct Repair {
  Ordinal turn = 0;
  Ordinal board = 0;
  text::Plain feedback;       ///< the turn's whole corrected feedback, as in `Turn`
  std::size_t remaining = 0;  ///< candidates after the repair
  text::Secret likeliest;     ///< of those
};

struct Diagnosis {
  std::vector<Repair> repairs;  ///< smaller changes first, then the likelier
  std::vector<Message> causes;  ///< sentences, such as on feedback that cannot occur
};

/// What may have gone wrong when nothing fits on some board. Empty otherwise.
Diagnosis diagnose(const Position& position);

}  // namespace deduce
