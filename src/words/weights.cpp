#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include "words/list_reading.hpp"

namespace deduce::words {
namespace {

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

}  // namespace

void Weights::add(std::size_t index, std::string_view text, std::size_t line) {
  if (text.empty()) {
    if (!missing_) missing_ = line;
    return;
  }
  const std::string plain = compact(text);
  const std::optional<double> point = parse(plain, '.');
  const std::array read{point, has(plain, ".,") ? parse(plain, ',') : point};
  const std::size_t before = std::max(values_[0].size(), values_[1].size());
  for (const std::size_t mark : {0, 1}) {
    if (values_[mark].size() < before || !read[mark]) continue;
    values_[mark].resize(index, 1);
    values_[mark].push_back(*read[mark]);
  }
  if (std::max(values_[0].size(), values_[1].size()) == before) {
    refuse(line, fmt::format("'{:.40}' is not a weight; write a number from 0 to 1e100, such as 12",
                             text));
  }
  if (!doubtful_ && read[0] != read[1]) doubtful_ = line;
  counts_ = counts_ || (text.size() > 1 && !has(text, "."));
}

void Weights::give_to(std::vector<Word>& words) const {
  const std::vector<double>& weights = values_[values_[1].size() > values_[0].size() ? 1 : 0];
  if (weights.empty()) return;
  // Beside counts a missing weight is 1; beside fractions that would make it the likeliest word.
  if (missing_ && std::ranges::any_of(weights, [](double w) { return w > 0 && w < 1; })) {
    refuse(*missing_, "this word has no weight; give every word one");
  }
  if (counts_ && doubtful_ && values_[0].size() == values_[1].size()) {
    refuse(*doubtful_, "the weight may be a fraction or thousands; write 1.2340 or 1234");
  }
  if (!missing_ && std::ranges::max(weights) == 0) {
    refuse(0, "every weight is 0; raise some, or remove them");
  }
  for (std::size_t at = 0; at < words.size(); ++at) {
    words[at].weight = at < weights.size() ? weights[at] : 1;
  }
}

}  // namespace deduce::words
