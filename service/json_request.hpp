#pragma once

#include <nlohmann/json.hpp>
#include <string_view>

#include "service/request.hpp"

namespace deduce::service {

/// Throws `Error` unless the text is a JSON object of a size and depth that a request may have.
nlohmann::json parse_request(std::string_view text);

/// Reads the fields that docs/requests.md describes. Throws `Error`.
Request read_request(const nlohmann::json& fields, const std::optional<Folder>& folder = {});

}  // namespace deduce::service
