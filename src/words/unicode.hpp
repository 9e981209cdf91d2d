#pragma once

#include <cstddef>
#include <deduce/word_list.hpp>
#include <string>
#include <string_view>

namespace deduce::words {

/// Composes the text, turns full-width forms into plain ones, drops byte-order marks and variation
/// selectors, and lower-cases letter for letter, so that ß stays ß. Throws `Error` if not UTF-8.
std::u32string normalize(std::string_view text);

/// `normalize`, then accents folded if asked. The number of letters stays the same: ß and œ are
/// kept.
std::u32string normalize(std::string_view text, const Accents& accents);

/// Does the work of `normalize` for many texts, without allocating for each.
class Normalizer {
 public:
  explicit Normalizer(const Accents& accents);

  /// The result lasts until the next call, and the caller may change it.
  std::u32string& operator()(std::string_view text);

 private:
  bool fold_;
  std::u32string keep_;
  std::u32string symbols_;
};

/// The number of bytes before the first that is not UTF-8.
std::size_t valid_utf8_bytes(std::string_view text);

std::string to_utf8(std::u32string_view text);

/// The start of a text in quotation marks, for a message.
std::string excerpt(std::u32string_view text);

/// Marks that have no composed form, such as the vowel signs of Indic scripts, are letters too.
bool is_letter(char32_t symbol);
bool is_space(char32_t symbol);
char32_t to_upper(char32_t symbol);

}  // namespace deduce::words
