#include <charconv>

#include "words/cells.hpp"

namespace deduce::words {

int month_named(std::string_view text) {
  int month = 0;
  for (const std::string_view name : pieces("january february march april may june july august "
                                            "september october november december",
                                            " ")) {
    ++month;
    if (text.size() >= 3 &&
        is_heading(text, ' ' + std::string(name.substr(0, text.size())) + ' ')) {
      return month;
    }
  }
  return 0;
}

int read_date(std::string_view text) {
  if (text.size() > 40 || !has(text, "-/. ") || !has(text, "0123456789")) return 0;
  const std::size_t colon = text.find(':');  // only a time may follow
  if (colon != npos && !has(text.substr(colon + 1, 1), "012345")) return 0;
  std::vector<int> parts;
  int month = 0;
  for (const std::string_view piece : pieces(text.substr(0, colon), "-/., ")) {
    int number = 0;
    const char* end = std::from_chars(piece.data(), piece.data() + piece.size(), number).ptr;
    const std::string_view after = piece.substr(end - piece.data());
    if (after != piece && number < 9999 &&
        (after.starts_with('T') || is_heading(after, "  st nd rd th "))) {
      parts.push_back(number);
    } else if (month == 0 && month_named(piece) != 0) {
      month = month_named(piece);
    } else if (!is_heading(piece, weekdays)) {
      return 0;
    }
  }
  if (month != 0 && !parts.empty()) parts.insert(parts.begin() + 1, month);
  if (parts.size() != 3 && (parts.size() != 4 || colon == npos)) return 0;  // the hour
  const bool sure = parts[0] > 999 || month != 0 || !has(text, "/-");
  if (parts[0] <= 999) std::swap(parts[0], parts[2]);
  const int year = parts[0] < 100 ? parts[0] + 2000 : parts[0];
  const auto [low, high] = std::minmax(parts[1], parts[2]);
  if (year < 1900 || year > 2199 || low < 1 || high > 31 || (sure ? parts[1] : low) > 12) return 0;
  return (sure ? 1 : -1) * (year * 10000 + parts[1] * 100 + parts[2]);
}

}  // namespace deduce::words
