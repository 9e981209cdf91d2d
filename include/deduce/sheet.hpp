#pragma once

#include <deduce/position.hpp>
#include <deduce/strategy.hpp>
#include <string>

namespace deduce {

enum class SheetFormat {
  html,      ///< a page to print, with the second guess for each feedback
  markdown,  ///< the same as a table
  dot,       ///< the whole tree, for Graphviz
};

/// A strategy that starts at this position, for people.
std::string write_sheet(const Strategy& strategy, const Position& position, SheetFormat format);

}  // namespace deduce
