#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/system/writer.hpp"

namespace deduce::cli {

/// Reads a session's lines: with editing and history on a terminal, and plainly from a pipe.
class Prompt {
 public:
  explicit Prompt(Writer& screen);

  /// The words of the next line that has any, or nothing at the end of input.
  std::optional<std::vector<std::string>> ask();

 private:
  std::optional<std::string> read_line();

  Writer& screen_;
  bool editing_;
};

}  // namespace deduce::cli
