#include "words/weights.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <optional>
#include <string>

#include "words/cells.hpp"
#include "words/unicode.hpp"

namespace deduce::words {
namespace {

constexpr std::string_view digits = "0123456789";
constexpr double heaviest = 1e100;  // sums of weights stay finite

/// Plain digits and marks, without the spaces and apostrophes that group thousands.
std::string compact(std::string_view text) {
  std::u32string symbols = normalize(text);
  std::erase_if(symbols, [](char32_t s) { return is_space(s) || s == U'\'' || s == U'’'; });
  std::ranges::replace(symbols, U'−', U'-');
  return to_utf8(symbols);
}

/// The digits before the decimal mark, if `group` only ever parts them into thousands.
std::optional<std::string> ungrouped(std::string_view whole, char group) {
  std::string result(whole);
  if (std::erase(result, group) == 0) return result;
  const std::size_t first = whole.find(group);
  if (first == 0 || first > 3 || whole[0] == '0' || (whole.size() - first) % 4 != 0) return {};
  for (std::size_t at = first; at < whole.size(); ++at) {
    if ((whole[at] == group) != ((at - first) % 4 == 0)) return {};
  }
  return result;
}

std::optional<double> parse(std::string_view text, char decimal_mark) {
  int exponent = 0;
  const bool percent = text.ends_with('%');
  if (percent) text.remove_suffix(1);
  if (text.starts_with('+')) text.remove_prefix(1);
  if (const std::size_t e = text.find('e'); e != std::string_view::npos) {
    const std::string_view power = text.substr(e + (text.substr(e).starts_with("e+") ? 2 : 1));
    const auto read = std::from_chars(power.data(), power.data() + power.size(), exponent);
    if (read.ec != std::errc() || read.ptr != power.data() + power.size()) return {};
    text = text.substr(0, e);
  }
  const std::size_t mark = text.find(decimal_mark);
  const std::string_view fraction = mark == std::string_view::npos ? "" : text.substr(mark + 1);
  auto number = ungrouped(text.substr(0, mark), decimal_mark == '.' ? ',' : '.');
  if (!number) return {};
  *number += fraction;
  if (number->empty() || number->find_first_not_of(digits) != std::string_view::npos) return {};
  // Without a decimal mark, strtod does not depend on the locale.
  const long long shift =
      static_cast<long long>(exponent) - std::ssize(fraction) - (percent ? 2 : 0);
  const double value = std::strtod(fmt::format("{}e{}", *number, shift).c_str(), nullptr);
  return value <= heaviest ? std::optional(value) : std::nullopt;
}

/// The first weight that can be read in one way only settles the list's decimal mark.
char decimal_mark(std::span<const WeightCell> cells, std::string_view name) {
  const WeightCell* doubtful = nullptr;
  bool counts = false;
  for (const WeightCell& cell : cells) {
    const std::string text = compact(cell.text);
    if (text.find_first_of(".,") == std::string_view::npos) {
      counts = counts || text.size() > 1;
      continue;
    }
    const bool point = parse(text, '.').has_value();
    const bool comma = parse(text, ',').has_value();
    if (point != comma) return point ? '.' : ',';
    if (point && doubtful == nullptr) doubtful = &cell;
  }
  if (doubtful != nullptr && (counts || doubtful->text.find(',') != std::string_view::npos)) {
    refuse(name, doubtful->line,
           fmt::format("the weight '{}' may be a fraction or thousands; write weights without "
                       "thousands separators, and fractions as 1.2340",
                       doubtful->text));
  }
  return '.';
}

}  // namespace

bool looks_like_number(std::string_view text) {
  if (text.empty() || (text.front() >= 'A' && text.front() <= 'z')) return false;
  const std::string plain = compact(text);
  return plain.find_first_of(digits) != std::string_view::npos &&
         plain.find_first_not_of("0123456789.,+-e%)") == std::string_view::npos;
}

std::vector<double> read_weights(std::span<const WeightCell> cells, std::string_view name) {
  const char mark = decimal_mark(cells, name);
  std::vector<double> weights;
  weights.reserve(cells.size());
  for (const WeightCell& cell : cells) {
    const auto weight = cell.text.empty() ? 1.0 : parse(compact(cell.text), mark);
    if (!weight) {
      refuse(name, cell.line,
             fmt::format("'{}' is not a weight; write a number from 0 to 1e100, such as 12 or 0{}5",
                         cell.text, mark));
    }
    weights.push_back(*weight);
  }
  // Beside counts a missing weight is 1; beside fractions that would make it the likeliest word.
  const auto missing = std::ranges::find(cells, std::string_view(), &WeightCell::text);
  if (missing != cells.end() &&
      std::ranges::any_of(weights, [](double weight) { return weight > 0 && weight < 1; })) {
    refuse(name, missing->line,
           "this word has no weight, while others have fractions; give every word a weight");
  }
  if (std::ranges::max(weights) == 0) {
    refuse(name, cells.front().line, "every weight is 0; raise some, or remove the weights");
  }
  return weights;
}

}  // namespace deduce::words
