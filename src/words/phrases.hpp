#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

namespace deduce {

/// Such as "1 guess" or "12,972 guesses". By default the plural adds an s.
std::string counted(std::size_t count, std::string_view one, std::string_view many = {});

/// It never rounds a doubt away. A table has one decimal, and a sentence often none.
std::string percent(double probability, int decimals = 1);

/// Such as "a, b and c".
std::string listed(std::span<const std::string> items);

}  // namespace deduce
