#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <deduce/error.hpp>
#include <deduce/input.hpp>
#include <optional>
#include <sstream>
#include <string_view>
#include <vector>

namespace deduce::fuzz {

/// Each target defines it. An exception that escapes it is a fault.
void try_input(std::string_view text);

inline void require(bool holds) {
  if (!holds) std::abort();
}

/// Nothing if the reader refuses its input, as it may.
template <typename Read>
auto unless_refused(const Read& read) -> std::optional<decltype(read())> {
  try {
    return read();
  } catch (const Error&) {
    return std::nullopt;
  }
}

inline Game small_wordle(int boards = 1) {
  const WordList list{"list", {{"crane"}, {"crate"}, {"geese"}, {"inept"}, {"those"}, {"tölli"}}};
  return Game({.boards = boards, .answers = list, .guesses = list});
}

/// One of each kind, small enough for thousands of inputs a second.
inline const std::vector<Game>& small_games() {
  static const std::vector<Game> games{small_wordle(), small_wordle(2),
                                       Game({.name = "nerdle", .length = 6}),
                                       Game({.name = "bulls", .colors = 4})};
  return games;
}

inline Position read(const Game& game, std::string_view text,
                     const std::vector<std::string>& guesses = {}) {
  std::istringstream input{std::string(text)};
  return read_position(game, input, guesses).position;
}

}  // namespace deduce::fuzz

// NOLINTNEXTLINE(misc-definitions-in-headers): each fuzzer is one source file
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  deduce::fuzz::try_input({reinterpret_cast<const char*>(data), size});
  return 0;
}
