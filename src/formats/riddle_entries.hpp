#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace deduce::formats {

/// The words of a riddle's line. Commas, semicolons, tabs and bars, plain or full-width, may be
/// mixed between them. Throws `Error` for a stray quotation mark, or past the limits of a list.
std::vector<std::string> riddle_entries(std::string_view line);

}  // namespace deduce::formats
