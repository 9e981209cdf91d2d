#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "service/request.hpp"

namespace deduce::cli {

/// The request of a command line, or the text that `--help` or `--version` asked for.
/// `words` leaves out the program's name. Throws `Error` for bad usage.
std::variant<service::Request, std::string> parse(std::vector<std::string> words);

bool has_flag(const std::vector<std::string>& words, std::string_view flag);

}  // namespace deduce::cli
