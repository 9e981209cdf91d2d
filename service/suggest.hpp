#pragma once

#include <span>
#include <string_view>

namespace deduce::service {

/// The name that a typed one is a slip or an abbreviation of, or nothing if none is near.
std::string_view closest(std::string_view typed, std::span<const std::string_view> names);

}  // namespace deduce::service
