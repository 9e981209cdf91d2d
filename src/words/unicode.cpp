#include "words/unicode.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <deduce/error.hpp>
#include <vector>

namespace deduce::words {
namespace {

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

utf8proc_category_t category(char32_t symbol) {
  return utf8proc_category(static_cast<utf8proc_int32_t>(symbol));
}

/// Plain width and lower case. Final sigma becomes sigma, since both have the same capital.
utf8proc_int32_t plain_lower(utf8proc_int32_t symbol, void* /*unused*/) {
  constexpr utf8proc_int32_t to_full_width = U'！' - U'!';
  if (symbol >= '!' + to_full_width && symbol <= '~' + to_full_width) symbol -= to_full_width;
  if (symbol == U'\u3000' || symbol == U'\u00a0') return U' ';
  if (symbol == U'ς') return U'σ';
  return utf8proc_tolower(symbol);
}

void compose(std::string_view text, std::u32string& symbols) {
  constexpr auto options =
      static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_IGNORE);
  // No character decomposes into more than two code points for each of its bytes.
  std::vector<utf8proc_int32_t> buffer(2 * text.size());
  utf8proc_ssize_t size =
      utf8proc_decompose_custom(bytes_of(text), std::ssize(text), buffer.data(), std::ssize(buffer),
                                options, plain_lower, nullptr);
  if (size < 0 || size > std::ssize(buffer)) {
    throw Error("the text is not UTF-8; save or type it as UTF-8");
  }
  size = utf8proc_normalize_utf32(buffer.data(), size, options);
  symbols.assign(buffer.begin(), buffer.begin() + size);
}

/// A quick way through Latin, Greek and Cyrillic words, whose letters do not affect each other.
bool compose_alone(std::string_view text, std::u32string& symbols) {
  static const auto composed = [] {
    std::array<char16_t, 0x483> table{};
    std::u32string result;
    for (char32_t symbol = 1; symbol < table.size(); ++symbol) {
      compose(to_utf8({&symbol, 1}), result);
      if (stands_alone(symbol) && result.size() == 1) {
        table[symbol] = static_cast<char16_t>(result[0]);
      }
    }
    return table;
  }();
  symbols.clear();
  for (std::size_t at = 0; at < text.size(); ++at) {
    std::size_t symbol = bytes_of(text)[at];
    if (symbol >= first_non_ascii) {
      ++at;
      if (symbol < 0xC2 || at == text.size() || bytes_of(text)[at] >> 6U != 2) return false;
      symbol = (symbol - 0xC0) << 6U | (bytes_of(text)[at] & 0x3FU);
    }
    if (symbol >= composed.size() || composed[symbol] == 0) return false;
    symbols.push_back(composed[symbol]);
  }
  return true;
}

}  // namespace

bool is_ascii(std::string_view text) {
  unsigned char bits = 0;
  for (const char byte : text) bits |= static_cast<unsigned char>(byte);
  return bits < first_non_ascii;
}

char32_t without_accent(char32_t symbol) {
  // Unicode does not decompose a letter with a stroke.
  constexpr std::u32string_view stroked = U"øłđħı";
  constexpr std::u32string_view unstroked = U"oldhi";
  if (const std::size_t at = stroked.find(symbol); at != std::u32string_view::npos) {
    return unstroked[at];
  }
  std::array<utf8proc_int32_t, 4> parts{};
  const auto size = utf8proc_decompose_char(static_cast<utf8proc_int32_t>(symbol), parts.data(),
                                            parts.size(), UTF8PROC_DECOMPOSE, nullptr);
  const bool accented = size > 1 && utf8proc_category(parts[1]) == UTF8PROC_CATEGORY_MN;
  return accented ? static_cast<char32_t>(parts[0]) : symbol;
}

void normalize(std::string_view text, std::u32string& symbols) {
  if (!is_ascii(text)) {
    if (!compose_alone(text, symbols)) compose(text, symbols);
    return;
  }
  symbols.resize(text.size());
  std::ranges::transform(text, symbols.begin(), [](char byte) {
    return static_cast<char32_t>(byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte);
  });
}

std::u32string normalize(std::string_view text) {
  std::u32string symbols;
  normalize(text, symbols);
  return symbols;
}

bool is_accent(char32_t symbol) {
  constexpr char32_t end_of_arabic =
      0x700;  // in later scripts, marks are vowels or part of a letter
  return symbol < end_of_arabic && category(symbol) == UTF8PROC_CATEGORY_MN;
}

std::size_t cluster_size(std::u32string_view text) {
  // Without a state, Indic conjuncts are cut alike in every version of the library.
  std::size_t size = 1;
  while (size < text.size() && !stands_alone(text[size]) &&
         !utf8proc_grapheme_break(static_cast<utf8proc_int32_t>(text[size - 1]),
                                  static_cast<utf8proc_int32_t>(text[size]))) {
    ++size;
  }
  return size;
}

std::size_t valid_utf8_bytes(std::string_view text) {
  if (is_ascii(text)) return text.size();
  std::string_view rest = text;
  while (!rest.empty()) {
    utf8proc_int32_t symbol = 0;
    const utf8proc_ssize_t size = utf8proc_iterate(bytes_of(rest), std::ssize(rest), &symbol);
    if (size < 0) break;
    rest.remove_prefix(static_cast<std::size_t>(size));
  }
  return text.size() - rest.size();
}

std::string to_utf8(std::u32string_view text) {
  std::string result;
  for (const char32_t symbol : text) {
    if (symbol < first_non_ascii) {
      result.push_back(static_cast<char>(symbol));
      continue;
    }
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto size = utf8proc_encode_char(static_cast<utf8proc_int32_t>(symbol), bytes.data());
    result.append(bytes.begin(), bytes.begin() + size);
  }
  return result;
}

std::string excerpt(std::u32string_view text) {
  constexpr std::size_t shown = 40;
  return fmt::format("'{}{}'", to_utf8(text.substr(0, shown)), text.size() > shown ? "…" : "");
}

bool is_letter(char32_t symbol) {
  if (symbol < first_non_ascii) return (symbol | 0x20U) >= U'a' && (symbol | 0x20U) <= U'z';
  return category(symbol) >= UTF8PROC_CATEGORY_LU && category(symbol) <= UTF8PROC_CATEGORY_MC;
}

bool is_right_to_left(char32_t symbol) {
  const auto direction = utf8proc_get_property(static_cast<utf8proc_int32_t>(symbol))->bidi_class;
  return direction == UTF8PROC_BIDI_CLASS_R || direction == UTF8PROC_BIDI_CLASS_AL;
}

bool is_space(char32_t symbol) {
  if (symbol < first_non_ascii) return symbol == U' ' || (symbol >= U'\t' && symbol <= U'\r');
  return category(symbol) >= UTF8PROC_CATEGORY_ZS && category(symbol) <= UTF8PROC_CATEGORY_ZP;
}

char32_t to_upper(char32_t symbol) {
  return static_cast<char32_t>(utf8proc_toupper(static_cast<utf8proc_int32_t>(symbol)));
}

}  // namespace deduce::words
