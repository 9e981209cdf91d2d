#pragma once

#include <deduce/sheet.hpp>
#include <string>
#include <vector>

namespace deduce::coach {

/// What the sheets for people say, as plain text.
struct Sheet {
  Sheet(const Strategy& strategy, const Position& position);

  std::string title;
  std::string introduction;
  std::vector<std::string> tiles;     ///< of the first guess; empty in a game of pegs
  std::vector<const Strategy*> rows;  ///< grey before yellow before green, from the left
};

std::string html_sheet(const Sheet& sheet);

}  // namespace deduce::coach
