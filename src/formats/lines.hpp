#pragma once

#include <cstddef>
#include <deduce/error.hpp>
#include <deduce/limits.hpp>
#include <istream>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "words/alphabet.hpp"

namespace deduce::formats {

/// Input with more lines of talk than this is something else.
inline constexpr std::size_t max_talk = 50;

/// Normalised text, trimmed, without quotation marks, and with every kind of blank as one space.
/// The alphabet tells what the capitals stand for. Throws `Error` if it is not UTF-8.
std::u32string tidy(std::string_view text, const words::Alphabet& alphabet);

bool contains(std::u32string_view text, const auto& part) {
  return text.find(part) != std::u32string_view::npos;
}

/// The pieces between separators, without the empty ones.
std::vector<std::u32string_view> split(std::u32string_view text,
                                       std::u32string_view separators = U" ,;:");

/// Nothing unless the text is all digits. A number too large for an `int` reads as the largest.
std::optional<int> read_number(std::u32string_view text);

/// Reads a stream a line at a time, and never waits for more than the line that it returns.
class Lines {
 public:
  explicit Lines(std::istream& input, std::size_t longest_line = limits::turn_line_bytes,
                 words::Alphabet alphabet = words::Alphabet());

  /// The next line that has content, tidied. Each of these throws `Error` past the limits.
  std::optional<std::u32string> next();

  /// The next line as it stands, even an empty one.
  std::optional<std::string> next_raw();

  /// For a format that has ended: adds a note if content has already arrived after it.
  void note_the_rest(std::string_view last_part, Remarks& notes);

  /// Of the line read last, from 1.
  [[nodiscard]] std::size_t number() const { return number_; }

  /// Makes the next error one about an earlier line. Call it only once the reading is over.
  void blame(std::size_t line) { number_ = line; }

  /// Runs `read`, and puts the line's number before the message of any `Error` that it throws.
  template <typename Read>
  auto with_line_numbers(const Read& read) {
    try {
      return read();
    } catch (const Error& error) {
      refuse(error);
    } catch (const std::ios_base::failure&) {
      refuse({ErrorCode::file_error, "the input cannot be read; give a text file or a pipe"});
    }
  }

 private:
  /// Whether content has already arrived after the last line. It passes over empty rows.
  bool more_waiting();

  /// Counts a byte that was read. False for the second half of CRLF.
  bool count(int byte);
  [[noreturn]] void refuse(const Error& error) const;

  std::streambuf* input_;
  std::size_t longest_line_;
  words::Alphabet alphabet_;
  std::size_t number_ = 0;
  std::size_t bytes_ = 0;
  int previous_ = '\n';
};

}  // namespace deduce::formats
