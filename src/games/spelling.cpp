#include "games/spelling.hpp"

#include <deduce/error.hpp>

#include "words/say.hpp"
#include "words/unicode.hpp"

namespace deduce::games {
namespace {

std::u32string typed_tiles(const Spelling& spelling, std::string_view text) {
  return spelling.symbols.empty() ? spelling.alphabet.tiles(text) : words::normalize(text);
}

std::string text_of(const Spelling& spelling, std::u32string_view tiles) {
  return spelling.symbols.empty() ? spelling.alphabet.text(tiles) : words::to_utf8(tiles);
}

/// What `try_read` gives for ASCII, as nearly all of a usual list is, without allocating.
std::optional<Code> ascii_word(std::string_view text, int length) {
  if (std::ssize(text) != length) return std::nullopt;
  Code code{};
  for (int i = 0; i < length; ++i) {
    code[i] = static_cast<Symbol>(text[i] | ('a' - 'A'));
    if (code[i] < u'a' || code[i] > u'z') return std::nullopt;
  }
  return code;
}

/// The symbol that a typed tile stands for, or 0.
Symbol symbol_for(const Spelling& spelling, char32_t typed) {
  if (typed > 0xFFFF) return 0;
  if (spelling.symbols.empty()) {
    return words::Alphabet::is_letter(typed) ? static_cast<Symbol>(typed) : 0;
  }
  for (const auto& [alias, symbol] : spelling.aliases) {
    if (alias == typed) return symbol;
  }
  const char32_t upper = words::to_upper(typed);
  for (const Symbol symbol : spelling.symbols) {
    if (char32_t{symbol} == typed || char32_t{symbol} == upper) return symbol;
  }
  return 0;
}

}  // namespace

std::optional<Code> Spelling::try_read(std::string_view text) const {
  if (symbols.empty() && alphabet.is_plain(text)) return ascii_word(text, length);
  const std::u32string typed = typed_tiles(*this, text);
  if (std::ssize(typed) != length) return std::nullopt;
  Code code{};
  for (int i = 0; i < length; ++i) {
    code[i] = symbol_for(*this, typed[i]);
    if (code[i] == 0) return std::nullopt;
  }
  return code;
}

Code Spelling::read(std::string_view text) const {
  if (const auto code = try_read(text)) return *code;
  const std::u32string typed = typed_tiles(*this, text);
  const std::string shown = words::excerpt(alphabet.lower(text));
  for (const char32_t character : typed) {
    if (symbol_for(*this, character) != 0) continue;
    throw Error(
        ErrorCode::wrong_symbol,
        say("{} has '{}', which this game does not use; use only {}{}", shown,
            words::to_utf8({&character, 1}),
            symbols.empty() ? noun : words::to_utf8(std::u32string(symbols.begin(), symbols.end())),
            noun == "pegs" ? ", or set --symbols or --colors" : ""),
        {.word = std::string(text)});
  }
  throw Error(ErrorCode::wrong_length,
              say("{} has {} {}, but this game has {}; correct it, or set --length", shown,
                  typed.size(), typed.size() == 1 ? noun.substr(0, noun.size() - 1) : noun, length),
              {.word = std::string(text)});
}

std::string Spelling::spell(const Code& code) const {
  if (listed) {
    if (const auto found = listed->find(code); found != listed->end()) return found->second;
  }
  if (!symbols.empty() || code[length - 1] < words::first_non_ascii) return plain(code);
  Code word = code;
  word[length - 1] = static_cast<Symbol>(alphabet.final_form(word[length - 1]));
  return plain(word);
}

std::string Spelling::plain(const Code& code) const {
  std::string text;
  for (const Symbol symbol : symbols_of(code)) {
    if (symbol < words::first_non_ascii) {
      text += static_cast<char>(symbol);
    } else {
      text += tile(symbol);
    }
  }
  return text;
}

std::string Spelling::tile(Symbol symbol) const {
  const char32_t wide = symbol;
  return text_of(*this, {&wide, 1});
}

std::vector<std::string> Spelling::tiles(std::string_view text) const {
  std::vector<std::string> result;
  for (const char32_t& typed : typed_tiles(*this, text)) {
    const Symbol symbol = symbol_for(*this, typed);
    result.push_back(symbol != 0 ? tile(symbol) : words::to_utf8({&typed, 1}));
  }
  return result;
}

}  // namespace deduce::games
