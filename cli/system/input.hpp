#pragma once

#include <istream>

#include "formats/descriptor.hpp"

namespace deduce::cli {

inline std::istream& standard_input() {
  static formats::DescriptorReader reader(STDIN_FILENO);
  static std::istream stream(&reader);
  return stream;
}

}  // namespace deduce::cli
