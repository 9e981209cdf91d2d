#include "games/spelling.hpp"

#include <fmt/format.h>

#include <deduce/error.hpp>

#include "words/unicode.hpp"

namespace deduce::games {
namespace {

/// The symbol that a normalised character stands for, or 0.
Symbol symbol_for(const Spelling& spelling, char32_t typed) {
  if (typed > 0xFFFF) return 0;
  if (spelling.symbols.empty()) return words::is_letter(typed) ? static_cast<Symbol>(typed) : 0;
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
  const std::u32string typed = words::normalize(text, accents);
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
  const std::u32string typed = words::normalize(text, accents);
  const std::string shown = words::excerpt(typed);
  for (const char32_t character : typed) {
    if (symbol_for(*this, character) != 0) continue;
    throw Error(
        ErrorCode::wrong_symbol,
        fmt::format("{} has '{}', which this game does not use; use only {}{}", shown,
                    words::to_utf8({&character, 1}), symbols.empty() ? noun : games::spell(symbols),
                    noun == "pegs" ? ", or set --symbols or --colors" : ""),
        {.word = std::string(text)});
  }
  throw Error(
      ErrorCode::wrong_length,
      fmt::format("{} has {} {}, but this game has {}; correct it, or set --length", shown,
                  typed.size(), typed.size() == 1 ? noun.substr(0, noun.size() - 1) : noun, length),
      {.word = std::string(text)});
}

std::string Spelling::spell(const Code& code) const { return games::spell(code); }
std::string Spelling::plain(const Code& code) const { return games::spell(code); }
std::string Spelling::tile(Symbol symbol) const { return games::spell({&symbol, 1}); }

std::string spell(std::u16string_view symbols) {
  std::array<char32_t, limits::longest_code> wide{};
  std::string text;
  for (std::size_t done = 0; done < symbols.size(); done += wide.size()) {
    const std::u16string_view piece = symbols.substr(done, wide.size());
    std::ranges::copy(piece, wide.begin());
    text += words::to_utf8({wide.data(), piece.size()});
  }
  return text;
}

std::string spell(const Code& code) { return spell(symbols_of(code)); }

}  // namespace deduce::games
