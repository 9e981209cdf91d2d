#include "games/past.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <deduce/error.hpp>
#include <span>
#include <unordered_set>

#include "words/unicode.hpp"

namespace deduce::games {
namespace {

/// What is left of an earlier answer's weight. Editors seldom repeat one, but they do.
constexpr double repeat_share = 0.06;

/// A line with more tokens is a list by itself, and not one answer with its number and date.
constexpr std::size_t longest_record = 16;

constexpr std::array<std::u32string_view, 23> months{
    U"january", U"february", U"march",     U"april",    U"may", U"june", U"july", U"august",
    U"october", U"november", U"september", U"december", U"jan", U"feb",  U"mar",  U"apr",
    U"jun",     U"jul",      U"aug",       U"sep",      U"oct", U"nov",  U"dec"};

constexpr std::array<std::u32string_view, 12> labels{
    U"wordle",  U"puzzle",    U"answer",   U"solution", U"today",    U"monday",
    U"tuesday", U"wednesday", U"thursday", U"friday",   U"saturday", U"sunday"};

struct Token {
  std::string_view text;
  bool has_capital = false;
  bool has_small = false;

  [[nodiscard]] bool in_capitals() const { return has_capital && !has_small; }

  [[nodiscard]] bool is_among(std::span<const std::u32string_view> names) const {
    return std::ranges::count(names, words::normalize(text)) > 0;
  }

  /// Such as 3, 3rd or 2024.
  [[nodiscard]] bool is_day_or_year() const {
    const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
    if (digits == 4) return text.size() == 4 && text.starts_with("20");
    const bool is_day = digits == 1 || (digits == 2 && text.substr(0, 2) <= "31");
    return is_day && (text.size() == digits || text.size() == digits + 2);
  }

  [[nodiscard]] bool is_date() const { return text.find_first_of("-/") != std::string_view::npos; }
};

bool is_digit(char32_t symbol) { return symbol >= '0' && symbol <= '9'; }

/// Runs of letters, digits and the game's own symbols. A date in figures is one token.
std::vector<Token> tokens_of(std::string_view line, const Spelling& spelling) {
  std::vector<Token> tokens;
  bool open = false;
  char32_t previous = 0;
  while (!line.empty()) {
    utf8proc_int32_t point = 0;
    const auto size = static_cast<std::size_t>(utf8proc_iterate(
        reinterpret_cast<const utf8proc_uint8_t*>(line.data()), std::ssize(line), &point));
    const auto symbol = static_cast<char32_t>(point);
    const bool joins_figures = (symbol == '-' || symbol == '/') && is_digit(previous) &&
                               line.size() > 1 && is_digit(static_cast<unsigned char>(line[1]));
    const bool belongs = words::is_letter(symbol) || is_digit(symbol) || symbol == '_' ||
                         joins_figures || std::ranges::count(spelling.symbols, symbol) > 0;
    if (belongs && !open) tokens.push_back({line.substr(0, 0)});
    if (belongs) {
      Token& token = tokens.back();
      token.text = {token.text.data(), token.text.size() + size};
      token.has_capital |= utf8proc_isupper(point) != 0;
      token.has_small |= utf8proc_islower(point) != 0;
    }
    open = belongs;
    previous = symbol;
    line.remove_prefix(size);
  }
  return tokens;
}

/// Leaves the tokens that pass the test, unless none does.
template <class Test>
void prefer(std::vector<Token>& tokens, const Test& test) {
  if (std::ranges::any_of(tokens, test)) std::erase_if(tokens, std::not_fn(test));
}

std::vector<Token> answers_in(std::string_view line, const Spelling& spelling) {
  const std::vector<Token> tokens = tokens_of(line, spelling);
  const bool is_record = tokens.size() <= longest_record;
  const bool may_name_a_month = is_record && std::ranges::none_of(tokens, &Token::is_date);
  std::vector<Token> found;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const bool starts_a_date = may_name_a_month && i + 1 < tokens.size() &&
                               tokens[i + 1].is_day_or_year() && tokens[i].is_among(months);
    if (!starts_a_date && spelling.try_read(tokens[i].text)) found.push_back(tokens[i]);
  }
  if (std::ranges::none_of(line, is_digit)) {
    if (2 * found.size() > tokens.size()) return found;
    // In prose, only capitals mark an answer out.
    const bool is_shouted = std::ranges::all_of(tokens, &Token::in_capitals);
    std::erase_if(found, [&](const Token& token) { return is_shouted || !token.in_capitals(); });
  }
  prefer(found, [](const Token& token) { return token.in_capitals(); });
  if (is_record) {
    prefer(found, [](const Token& token) { return !token.is_among(months); });
    prefer(found, [](const Token& token) { return !token.is_among(labels); });
  }
  return found;
}

/// Fills `game.past`, and returns the same codes as a set.
std::unordered_set<Code, CodeHash> read_past(Definition& game, const WordList& past) {
  std::unordered_set<Code, CodeHash> seen;
  std::size_t skipped = 0;
  std::string_view first_skipped;
  for (const Word& entry : past.words) {
    std::string_view rest = entry.text;
    if (words::valid_utf8_bytes(rest) < rest.size() || rest.find('\0') != std::string_view::npos) {
      throw Error(ErrorCode::bad_list,
                  fmt::format("{} is not UTF-8 text; save it as UTF-8", past.name),
                  {.option = "past"});
    }
    while (!rest.empty()) {
      const std::string_view line = rest.substr(0, rest.find_first_of("\r\n"));
      rest.remove_prefix(std::min(line.size() + 1, rest.size()));
      const std::vector<Token> answers = answers_in(line, game.spelling);
      for (const Token& answer : answers) {
        const Code code = game.spelling.read(answer.text);
        if (seen.insert(code).second) game.past.push_back(code);
      }
      if (answers.empty() && !tokens_of(line, game.spelling).empty() && skipped++ == 0) {
        first_skipped = line;
      }
    }
  }
  if (skipped > 0) {
    game.notes.push_back(fmt::format("{}: skipped {} line{} with no answer of {} {}, such as {}",
                                     past.name, skipped, skipped == 1 ? "" : "s",
                                     game.spelling.length, game.spelling.noun,
                                     words::excerpt(words::normalize(first_skipped))));
  }
  return seen;
}

}  // namespace

void discount_past_answers(Definition& game, const WordList& past) {
  const std::unordered_set<Code, CodeHash> earlier = read_past(game, past);
  for (const Index secret : game.secrets) {
    if (!earlier.contains(game.guesses[secret])) continue;
    game.weights.resize(game.guesses.size(), 1);
    game.weights[secret] *= repeat_share;
    game.symmetry = {};
  }
}

}  // namespace deduce::games
