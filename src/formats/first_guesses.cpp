#include <fmt/format.h>

#include <cmath>
#include <deduce/solve.hpp>

namespace deduce {
namespace {

/// A spreadsheet must not take a sum that starts with its sign for a formula.
std::string text_cell(const std::string& guess) {
  return guess.find_first_of("=+-") == 0 ? "'" + guess : guess;
}

}  // namespace

std::string write_table(const Solution& solution, bool weighted) {
  const auto total = [&](double mean) {
    return std::to_string(std::llround(mean * static_cast<double>(solution.secrets)));
  };
  std::string text = "guess,total,average,proven,lower_bound\n";
  for (const FirstGuess& row : solution.table) {
    const std::string bound = !row.lower_bound ? ""
                              : weighted       ? fmt::format("{}", *row.lower_bound)
                                               : total(*row.lower_bound);
    const std::string average = !row.cost  ? ""
                                : weighted ? fmt::format("{}", *row.cost)
                                           : fmt::format("{:.6f}", *row.cost);
    text += fmt::format("{},{},{},{},{}\n", text_cell(row.guess),
                        row.cost && !weighted ? total(*row.cost) : "", average, row.exact, bound);
  }
  return text;
}

}  // namespace deduce
