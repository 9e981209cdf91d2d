#include "cli/system/text.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <cstdint>

namespace deduce::cli {
namespace {

struct Character {
  std::int32_t code;  ///< negative for a byte that is not UTF-8
  std::string_view bytes;
};

Character take_character(std::string_view& text) {
  std::int32_t code = 0;
  const auto size = utf8proc_iterate(reinterpret_cast<const std::uint8_t*>(&text.front()),
                                     std::ssize(text), &code);
  const std::string_view bytes = text.substr(0, size > 0 ? size : 1);
  text.remove_prefix(bytes.size());
  return {size > 0 ? code : -1, bytes};
}

/// Without an early exit this loop is vectorised, which matters for millions of anagrams.
bool is_plain_ascii(std::string_view text) {
  std::uint8_t unusual = 0;
  for (const char byte : text) {
    const bool outside = static_cast<std::uint8_t>(byte - ' ') > '~' - ' ';
    unusual |= static_cast<std::uint8_t>(outside) & static_cast<std::uint8_t>(byte != '\n');
  }
  return unusual == 0;
}

bool is_control(std::int32_t code) {
  const bool reorders_text =
      (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  return (code < ' ' && code != '\n') || (code >= 0x7F && code <= 0x9F) || reorders_text;
}

}  // namespace

void append_printable(std::string& to, std::string_view text) {
  if (is_plain_ascii(text)) {
    to += text;
    return;
  }
  while (!text.empty()) {
    const auto [code, bytes] = take_character(text);
    if (code < 0) {
      to += "\uFFFD";
    } else if (is_control(code)) {
      to += "\\u";
      for (int shift = 12; shift >= 0; shift -= 4) to += "0123456789abcdef"[code >> shift & 15];
    } else {
      to += bytes;
    }
  }
}

std::string wrapped(std::string text, std::size_t width) {
  for (std::size_t start = 0; text.size() - start > width;) {
    const std::size_t space = text.rfind(' ', start + width);
    if (space == std::string::npos || space < start) break;
    text[space] = '\n';
    start = space + 1;
  }
  return text;
}

std::size_t width_of(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) width += utf8proc_charwidth(std::max(take_character(text).code, ' ' + 0));
  return width;
}

}  // namespace deduce::cli
