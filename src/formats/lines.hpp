#pragma once

#include <cstddef>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace deduce::formats {

/// Normalised text, trimmed, without quotation marks, and with every kind of blank as one space.
/// Throws `Error` if it is not UTF-8.
std::u32string tidy(std::string_view text);

/// The pieces between separators, without the empty ones.
std::vector<std::u32string_view> split(std::u32string_view text,
                                       std::u32string_view separators = U" ,;:");

/// Nothing unless the text is all digits. A number too large for an `int` reads as the largest.
std::optional<int> read_number(std::u32string_view text);

/// Reads a stream a line at a time, and never waits for more than the line that it returns.
class Lines {
 public:
  explicit Lines(std::istream& input) : input_(&input) {}

  /// The next line that has content, tidied. Throws `Error` past the limits.
  std::optional<std::u32string> next();

  /// Of the line read last, from 1.
  [[nodiscard]] std::size_t number() const { return number_; }

 private:
  std::optional<std::string> next_raw();

  std::istream* input_;
  std::size_t number_ = 0;
  std::size_t bytes_ = 0;
  bool after_return_ = false;
};

}  // namespace deduce::formats
