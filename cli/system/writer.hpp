#pragma once

#include <cstddef>
#include <exception>
#include <string>
#include <string_view>

namespace deduce::cli {

enum class Style { bold, dim, green_tile, yellow_tile, grey_tile };

/// The reader of standard output has gone, as `head` does. That ends the program quietly.
struct ClosedPipe : std::exception {};

/// Buffered output. All text passes through `append_printable`, so only a `Style` can colour it.
/// What is still buffered when the program fails is dropped.
class Writer {
 public:
  explicit Writer(int descriptor);

  void print(std::string_view text);
  void print(Style style, std::string_view text);
  void line(std::string_view text = {});

  /// A line of prose, broken between words to fit a terminal.
  void paragraph(std::string_view text);

  /// Replaces the terminal's current line at once. Empty text clears it.
  void show_status(std::string_view text);

  /// A failed write to standard output throws `ClosedPipe` or `Error`.
  void flush();

  [[nodiscard]] bool is_terminal() const { return terminal_; }
  [[nodiscard]] bool has_colour() const { return colour_; }
  void set_high_contrast(bool on) { high_contrast_ = on; }

  /// The terminal's width, or a huge number.
  [[nodiscard]] std::size_t columns() const;

 private:
  int descriptor_;
  bool terminal_;
  bool colour_;
  bool high_contrast_ = false;
  std::string buffer_;
};

Writer& standard_output();
Writer& standard_error();

/// A remark on standard error, written at once.
void note(std::string_view text);

}  // namespace deduce::cli
