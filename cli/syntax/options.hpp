#pragma once

#include <cstddef>
#include <cstdint>
#include <deduce/deduce.hpp>
#include <optional>
#include <string>
#include <vector>

namespace deduce::cli {

enum class Verb {
  score,
  filter,
  answer,
  hint,
  assist,
  play,
  review,
  solve,
  simulate,
  verify,
  riddle,
  anagram,
};

/// A command line, parsed. Files are named here and read by the verb that needs them.
struct Options {
  Verb verb = Verb::hint;
  std::vector<std::string> arguments;  ///< what follows the verb and is not a flag

  GameOptions game;
  std::optional<std::string> answers_file;
  std::optional<std::string> guesses_file;
  std::optional<std::string> dictionary_file;

  bool json = false;
  bool high_contrast = false;
  int threads = 0;

  // Flags of several verbs.
  bool count = false;
  bool adversarial = false;
  std::optional<std::size_t> limit;
  std::optional<int> top;
  std::optional<std::uint64_t> seed;
  std::string first;
  std::vector<std::string> secrets;

  // Flags of one verb.
  bool alphabetical = false;
  std::optional<std::string> why;
  SolveOptions solve;
  std::optional<std::string> tree_file;
  SimulateOptions simulate;
  std::optional<std::string> against_file;
  RiddleOptions riddle;
  bool not_found_once = false;
  AnagramOptions anagram;
};

}  // namespace deduce::cli
