#pragma once

#include <istream>

namespace deduce::cli {

/// Unlike `std::cin`, it waits for a pipe that another program has made non-blocking.
std::istream& standard_input();

}  // namespace deduce::cli
