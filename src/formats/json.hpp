#pragma once

#include <nlohmann/json.hpp>
#include <string_view>

namespace deduce::formats {

using Json = nlohmann::json;

/// Throws `Error` for bad syntax, a key given twice, and more depth or items than our files have.
Json parse_json(std::string_view text);

}  // namespace deduce::formats
