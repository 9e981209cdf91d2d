#include "words/phrases.hpp"

#include <fmt/format.h>

namespace deduce {

std::string counted(std::size_t count, std::string_view one, std::string_view many) {
  const bool adds_s = count != 1 && many.empty();
  return fmt::format("{} {}{}", fmt::group_digits(count), count == 1 || adds_s ? one : many,
                     adds_s ? "s" : "");
}

std::string percent(double probability, int decimals) {
  const double least = decimals > 0 ? 0.001 : 0.01;
  if (probability > 0 && probability < least) return decimals > 0 ? "<0.1%" : "less than 1%";
  if (probability > 1 - least && probability < 1 - 1e-12) {
    return decimals > 0 ? ">99.9%" : "more than 99%";
  }
  return fmt::format("{:.{}f}%", 100 * probability, decimals);
}

std::string listed(std::span<const std::string> items) {
  std::string text;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0) text += i + 1 < items.size() ? ", " : " and ";
    text += items[i];
  }
  return text;
}

}  // namespace deduce
