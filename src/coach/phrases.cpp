#include "coach/phrases.hpp"

#include <fmt/format.h>

namespace deduce::coach {

std::string answers(std::size_t count) {
  return fmt::format("{} answer{}", fmt::group_digits(count), count == 1 ? "" : "s");
}

std::string chance_text(double probability) {
  if (probability > 0 && probability < 0.01) return "less than 1%";
  if (probability > 0.99 && probability < 1 - 1e-12) return "more than 99%";
  return fmt::format("{:.0f}%", 100 * probability);
}

std::string listed(std::span<const std::string> items) {
  std::string text;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0) text += i + 1 < items.size() ? ", " : " and ";
    text += items[i];
  }
  return text;
}

}  // namespace deduce::coach
