#pragma once

#include <cstddef>
#include <span>
#include <string>

namespace deduce::coach {

/// Such as "1 answer" or "12,647 answers".
std::string answers(std::size_t count);

/// A whole percentage that never rounds a doubt away.
std::string chance_text(double probability);

/// Such as "a, b and c".
std::string listed(std::span<const std::string> items);

}  // namespace deduce::coach
