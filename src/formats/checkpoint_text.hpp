#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>

#include "formats/checkpoint.hpp"

namespace deduce::formats {

/// The first line of a checkpoint, without its line end.
std::string checkpoint_header(const State& state, const Run& run);

/// Records are checked under their header's hash, so that none holds in another file.
std::uint64_t checkpoint_seed(std::string_view header);

/// One later line, without its line end.
std::string checkpoint_record(const Finding& finding, std::uint64_t seed);
std::string checkpoint_record(const Ending& ending, std::uint64_t seed);

/// As `checkpoint_edition`.
std::optional<State> edition_of_header(std::istream& input, const State& state, bool weighted);

struct CheckpointText {
  Findings content;
  std::uint64_t seed = 0;
  bool ends_mid_line = false;
};

/// Passes over damaged records. Nothing if the text is empty or stops inside its header.
/// Throws `Error` if it is no checkpoint, or for another search.
std::optional<CheckpointText> read_checkpoint_text(std::istream& input, const State& state,
                                                   const Run& run);

}  // namespace deduce::formats
