#pragma once

// The results in these headers are also the declarations of the JSON reports, which
// scripts/schema/generate.py reads. These names say how a field appears there. To a C++ program,
// each is the plain type that it stands for.

#include <optional>
#include <string>

namespace deduce {

/// A report has no bare `std::string`, so that no text can name the secret by oversight.
namespace text {
using Plain = std::string;    ///< names no word but those that the player gave
using Remark = std::string;   ///< the same, and null if it is empty
using Guess = std::string;    ///< without spoilers, null if it could be the secret
using Secret = std::string;   ///< without spoilers, null or left out unless the player gave it
using Spoiler = std::string;  ///< may name any word, so it is null without spoilers
}  // namespace text

/// A turn, a board or a tile. It counts from 0 here, and from 1 in a report.
using Ordinal = int;

/// Left out of a report if it is empty, where a plain `std::optional` is null.
template <class Value>
using Maybe = std::optional<Value>;

/// Emptied altogether if any word in it is hidden.
template <class Value>
using Whole = Value;

/// Its fields appear as those of the struct that has it.
template <class Struct>
using Flat = Struct;

}  // namespace deduce
