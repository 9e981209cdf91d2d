#include "service/suggest.hpp"

#include <algorithm>
#include <cstddef>

namespace deduce::service {
namespace {

/// Whether so many letters added, dropped, changed or swapped turn one text into the other.
bool within_slips(std::string_view a, std::string_view b, int slips) {
  const auto same = std::ranges::mismatch(a, b).in1 - a.begin();
  a.remove_prefix(same);
  b.remove_prefix(same);
  if (a.empty() || b.empty()) return std::ssize(a) + std::ssize(b) <= slips;
  if (slips == 0) return false;
  const bool swapped = a.size() > 1 && b.size() > 1 && a[0] == b[1] && a[1] == b[0];
  const auto after = [&](std::size_t from_a, std::size_t from_b) {
    return within_slips(a.substr(from_a), b.substr(from_b), slips - 1);
  };
  return after(1, 0) || after(0, 1) || after(1, 1) || (swapped && after(2, 2));
}

}  // namespace

std::string_view closest(std::string_view typed, std::span<const std::string_view> names) {
  if (typed.size() < 3) return {};
  for (int slips = 0; slips <= (typed.size() > 5 ? 2 : 1); ++slips) {
    for (const std::string_view name : names) {
      if (within_slips(typed, name, slips)) return name;
    }
  }
  for (const std::string_view name : names) {
    if (name.starts_with(typed) || typed.starts_with(name)) return name;
  }
  return {};
}

}  // namespace deduce::service
