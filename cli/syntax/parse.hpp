#pragma once

#include <string>
#include <variant>
#include <vector>

#include "cli/syntax/options.hpp"

namespace deduce::cli {

/// The options to run with, or the text that `--help` or `--version` asked for.
/// `words` leaves out the program's name. Throws `Error` for bad usage.
std::variant<Options, std::string> parse(std::vector<std::string> words);

}  // namespace deduce::cli
