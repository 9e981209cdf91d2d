
#include <deduce/error.hpp>

#include "games/catalogue.hpp"
#include "games/pegs.hpp"
#include "words/say.hpp"
#include "words/unicode.hpp"

namespace deduce::games {
namespace {

constexpr std::u16string_view palette = u"1234567890ABCDEFGHIJKLMNOPQRSTUVWXYZ";
static_assert(palette.size() == limits::colors);
constexpr std::u16string_view digits = u"0123456789";

struct Preset {
  std::u16string_view symbols;
  bool repeats;
  bool leading_zero;
};

std::u16string read_symbols(const std::string& text) {
  std::u16string symbols;
  for (const char32_t typed : words::normalize(text)) {
    if (typed == U',' || typed == U' ') continue;
    const char32_t symbol = words::to_upper(typed);
    const bool usable = words::is_letter(typed) || (typed >= U'0' && typed <= U'9');
    if (!usable || symbol > 0xFFFF || std::ranges::count(symbols, symbol) > 0) {
      throw Error(ErrorCode::bad_option,
                  say("--symbols cannot take '{}' there; give letters or digits, each once",
                      words::to_utf8({&symbol, 1})));
    }
    symbols += static_cast<Symbol>(symbol);
  }
  return symbols;
}

std::u16string choose_symbols(const GameOptions& options, const Preset& preset) {
  const bool named = !options.symbols.empty();
  const std::u16string symbols =
      named ? read_symbols(options.symbols) : std::u16string(preset.symbols);
  const auto count = options.colors.value_or(static_cast<int>(symbols.size()));
  if (named && count != std::ssize(symbols)) {
    throw Error(
        ErrorCode::option_conflict,
        say("--colors is {} but --symbols has {}; give one of the two", count, symbols.size()));
  }
  if (count < 1 || count > std::ssize(palette)) {
    throw Error(ErrorCode::bad_option,
                say("a peg game has 1 to {} colours, not {}", palette.size(), count),
                {.option = "colors"});
  }
  return named || !options.colors ? symbols : std::u16string(palette.substr(0, count));
}

std::size_t count_codes(int colours, int length, bool repeats) {
  if (!repeats && colours < length) {
    throw Error(ErrorCode::option_conflict,
                say("{} pegs cannot all differ with {} colours; add colours or --repeats", length,
                    colours));
  }
  std::uint64_t count = 1;
  for (int i = 0; i < length; ++i) count *= repeats ? colours : colours - i;
  if (count > limits::codes) {
    throw Error(ErrorCode::too_large,
                say("this game has {} codes and the limit is {}; use fewer pegs or colours", count,
                    limits::codes),
                {.option = "length"});
  }
  return static_cast<std::size_t>(count);
}

/// Adds every code that starts with the first `filled` symbols of `code`.
void add_codes(Definition& game, bool repeats, Code& code, int filled) {
  for (const Symbol symbol : game.spelling.symbols) {
    if (!repeats && std::count(code.begin(), code.begin() + filled, symbol) > 0) continue;
    code[filled] = symbol;
    if (filled + 1 == game.spelling.length) {
      game.guesses.push_back(code);
    } else {
      add_codes(game, repeats, code, filled + 1);
    }
  }
}

Definition define_pegs(const GameOptions& options, const Preset& preset) {
  const int length = options.length.value_or(4);
  if (length < 1 || length > limits::longest_code) {
    throw Error(ErrorCode::bad_option, say("--length {} is out of range; a code has 1 to {} pegs",
                                           length, limits::longest_code));
  }
  const std::u16string symbols = choose_symbols(options, preset);
  const bool repeats = options.repeats.value_or(preset.repeats);
  const Symbol never_first = preset.leading_zero || options.leading_zero ? 0 : u'0';
  const std::size_t count = count_codes(static_cast<int>(symbols.size()), length, repeats);

  Definition game{.spelling = {.length = length,
                               .noun = symbols == digits ? "digits" : "pegs",
                               .symbols = symbols},
                  .symmetry = Symmetry(symbols, length, never_first)};
  game.of_all_codes = game.guesses_alike = true;
  game.guesses.reserve(count);
  game.secrets.reserve(count);
  Code code{};
  add_codes(game, repeats, code, 0);
  for (Index index = 0; index < count; ++index) {
    if (game.guesses[index][0] != never_first) game.secrets.push_back(index);
  }
  if (game.secrets.empty()) {
    throw Error(ErrorCode::option_conflict, "every code starts with 0; add --leading-zero");
  }
  return game;
}

std::vector<std::string_view> peg_options() {
  return {"colors", "symbols", "repeats", "no_repeats", "leading_zero"};
}

}  // namespace

Entry number_entry() {
  return {.name = "number",
          .title = "xAyB",
          .summary = "A number from 1000 to 9999, scored as xAyB",
          .example = "1234:1A2B",
          .codes = {"number", "digit", "digits", 4, lengths_from(1)},
          .options = peg_options(),
          .rules = [](int length) { return make_rules<PegRules>(length, Count{"A"}, Count{"B"}); },
          .define =
              [](const GameOptions& options) {
                return define_pegs(options,
                                   {.symbols = digits, .repeats = true, .leading_zero = false});
              }};
}

Entry bulls_entry() {
  return {.name = "bulls",
          .title = "Bulls and Cows",
          .summary = "Bulls and Cows: four different digits",
          .example = "1234:1A2B",
          .codes = {"number", "digit", "digits", 4, lengths_from(1)},
          .options = peg_options(),
          .rules =
              [](int length) {
                return make_rules<PegRules>(length,
                                            Count{.name = "Bulls", .one = "bull", .many = "bulls"},
                                            Count{.name = "Cows", .one = "cow", .many = "cows"});
              },
          .define =
              [](const GameOptions& options) {
                return define_pegs(options,
                                   {.symbols = digits, .repeats = false, .leading_zero = true});
              }};
}

Entry mastermind_entry() {
  return {.name = "mastermind",
          .title = "Mastermind",
          .summary = "Four pegs of six colours",
          .example = "1234:1A2B",
          .codes = {"code", "peg", "colours", 4, lengths_from(1)},
          .options = peg_options(),
          .rules =
              [](int length) {
                return make_rules<PegRules>(length, Count{.name = "Black", .one = "black"},
                                            Count{.name = "White", .one = "white"});
              },
          .define =
              [](const GameOptions& options) {
                return define_pegs(options,
                                   {.symbols = u"123456", .repeats = true, .leading_zero = true});
              }};
}

}  // namespace deduce::games
