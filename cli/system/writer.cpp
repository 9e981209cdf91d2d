#include "cli/system/writer.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <deduce/error.hpp>

#include "cli/system/text.hpp"
#include "formats/descriptor.hpp"

namespace deduce::cli {
namespace {

constexpr std::size_t flush_bytes = 1 << 16;

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

std::string_view escape_for(Style style, bool high_contrast) {
  switch (style) {
    case Style::bold:
      return "\x1b[1m";
    case Style::dim:
      return high_contrast ? "" : "\x1b[2m";
    case Style::green_tile:
      return high_contrast ? "\x1b[1;38;5;16;48;5;208m" : "\x1b[1;38;5;231;48;5;28m";
    case Style::yellow_tile:
      return high_contrast ? "\x1b[1;38;5;16;48;5;117m" : "\x1b[1;38;5;16;48;5;220m";
    case Style::grey_tile:
      return "\x1b[1;38;5;231;48;5;240m";
  }
  return "";
}

}  // namespace

Writer::Writer(int descriptor)
    : descriptor_(descriptor),
      terminal_(isatty(descriptor) != 0),
      colour_(terminal_ && environment("NO_COLOR").empty() && environment("TERM") != "dumb") {}

void Writer::print(std::string_view text) {
  append_printable(buffer_, text);
  if (buffer_.size() >= flush_bytes) flush();
}

void Writer::print(Style style, std::string_view text) {
  if (colour_) buffer_ += escape_for(style, high_contrast_);
  append_printable(buffer_, text);
  if (colour_) buffer_ += "\x1b[0m";
}

void Writer::line(std::string_view text) {
  print(text);
  buffer_ += '\n';
}

std::size_t Writer::columns() const {
  winsize window{};
  const bool known = ioctl(descriptor_, TIOCGWINSZ, &window) == 0 && window.ws_col > 0;
  return known ? window.ws_col : std::string_view::npos;
}

void Writer::paragraph(std::string_view text) { line(wrapped(std::string(text), columns())); }

void Writer::show_status(std::string_view text) {
  buffer_ += '\r';
  print(text.substr(0, columns() - 1));  // a line that wraps could not be replaced
  buffer_ += "\x1b[K";
  flush();
}

void Writer::flush() {
  const bool written = formats::write_all(descriptor_, buffer_);
  buffer_.clear();
  if (written || descriptor_ == STDERR_FILENO) return;  // there is nowhere to report that
  if (errno == EPIPE) throw ClosedPipe();
  const bool is_full = errno == ENOSPC || errno == EDQUOT || errno == EFBIG;
  throw Error(ErrorCode::file_error,
              std::string("Cannot write to standard output: ") + std::strerror(errno) +
                  (is_full ? ". Free some space, or send the output elsewhere."
                           : ". Send the output elsewhere."));
}

Writer& standard_output() {
  static Writer writer(STDOUT_FILENO);
  return writer;
}

Writer& standard_error() {
  static Writer writer(STDERR_FILENO);
  return writer;
}

void note(std::string_view text) {
  standard_error().print("deduce: ");
  standard_error().line(text);
  standard_error().flush();
}

}  // namespace deduce::cli
