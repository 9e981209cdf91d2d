#pragma once

#include <cstddef>
#include <deduce/error.hpp>
#include <deduce/limits.hpp>
#include <istream>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace deduce::formats {

/// Input with more titles than this before its data is something else.
inline constexpr std::size_t max_titles = 20;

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
  explicit Lines(std::istream& input, std::size_t longest_line = limits::turn_line_bytes);

  /// The next line that has content, tidied. Each of these throws `Error` past the limits.
  std::optional<std::u32string> next();

  enum class Wait { for_line_end, only_in_long_input };

  /// The next line as it stands, even an empty one. Short input arrives in one piece, so what has
  /// come of a line may be taken for all of it.
  std::optional<std::string> next_raw(Wait wait = Wait::for_line_end);

  /// Whether content has already arrived after the last line. It passes over empty rows.
  bool more_waiting();

  /// For a format that has ended: adds a note if content follows it.
  void note_the_rest(std::string_view last_part, std::vector<std::string>& notes);

  /// Of the line read last, from 1.
  [[nodiscard]] std::size_t number() const { return number_; }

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
  /// Counts a byte that was read. False for the second half of CRLF.
  bool count(int byte);
  [[noreturn]] void refuse(const Error& error) const;

  std::streambuf* input_;
  std::size_t longest_line_;
  std::size_t number_ = 0;
  std::size_t bytes_ = 0;
  int previous_ = '\n';
};

}  // namespace deduce::formats
