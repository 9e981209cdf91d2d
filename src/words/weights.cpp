#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include "words/list_reading.hpp"

namespace deduce::words {
namespace {

constexpr auto no_weight = "'{:.40}' is not a weight; write a number from 0 to 1e100, such as 12";
constexpr auto two_weights = "the weight may be a fraction or thousands; write 1.2340 or 1234";

/// Plain digits and marks, without the spaces and apostrophes that group thousands.
std::string compact(std::string_view text) {
  std::string plain(text.size() > 400 ? "?" : text);
  if (std::ranges::all_of(plain, [](char byte) { return byte > '\'' && byte < 'A'; })) return plain;
  std::u32string symbols = normalize(plain);
  std::erase_if(symbols, [](char32_t s) { return is_space(s) || s == U'\'' || s == U'’'; });
  return to_utf8(symbols);
}

std::optional<double> parse(std::string text, char mark) {
  const bool percent = text.ends_with('%');
  if (text.starts_with('+')) text.erase(0, 1);
  const std::size_t whole = std::min({text.find(mark), text.find_first_of("e%"), text.size()});
  std::size_t lead = whole;
  while (lead > 4 && text[lead - 4] == (mark == '.' ? ',' : '.')) text.erase(lead -= 4, 1);
  if (lead != whole && (lead > 3 || text[0] == '0')) return {};
  double value = 0;
  const fast_float::parse_options format(fast_float::chars_format::general, mark);
  const auto read = from_chars_advanced(text.data(), text.data() + text.size(), value, format);
  if (read.ec != std::errc() || read.ptr != std::string_view(percent ? "%" : "")) return {};
  return value >= 0 && value <= 1e100 ? std::optional(percent ? value / 100 : value) : std::nullopt;
}

/// The weights up to the first that cannot be read with this decimal mark.
std::vector<double> read_column(Rows rows, std::size_t column, char mark) {
  std::vector<double> weights;
  for (const Row& row : rows) {
    const auto weight = row[column].empty() ? 1 : parse(compact(row[column]), mark);
    if (!weight) break;
    weights.push_back(*weight);
  }
  return weights;
}

}  // namespace

bool looks_like_number(std::string_view text) {
  if (text.empty() || (text.front() >= 'A' && text.front() <= 'z')) return false;
  const std::string plain = compact(text);
  return has(plain, "0123456789") && plain.find_first_not_of("0123456789.,+-−e%)") == npos;
}

std::vector<double> read_weights(Rows rows, std::size_t column) {
  const std::vector<double> point = read_column(rows, column, '.');
  const auto is_marked = [&](const Row& row) { return has(row[column], ".,"); };
  const auto comma = std::ranges::any_of(rows, is_marked) ? read_column(rows, column, ',') : point;
  const std::vector<double>& weights = comma.size() > point.size() ? comma : point;
  const bool fractions = std::ranges::any_of(weights, [](double w) { return w > 0 && w < 1; });
  bool counts = false;  // without a sign of them, 1.234 is a fraction
  const Row* doubtful = nullptr;

  for (std::size_t at = 0; at < rows.size(); ++at) {
    const auto [line, text] = std::pair(rows[at].line, rows[at][column]);
    if (at == weights.size()) refuse(line, fmt::format(no_weight, text));
    // Beside counts a missing weight is 1; beside fractions that would make it the likeliest word.
    if (text.empty() && fractions) refuse(line, "this word has no weight; give every word one");
    if (point.size() == comma.size() && point[at] != comma[at] && !doubtful) doubtful = &rows[at];
    counts = counts || (text.size() > 1 && text.find('.') == std::string::npos);
  }
  if (counts && doubtful) refuse(doubtful->line, two_weights);
  if (std::ranges::max(weights) == 0) refuse(0, "every weight is 0; raise some, or remove them");
  return weights;
}

}  // namespace deduce::words
