#include "formats/turn_line.hpp"

#include <fmt/format.h>

#include <deduce/error.hpp>

#include "formats/lines.hpp"
#include "words/unicode.hpp"

namespace deduce::formats {
namespace {

using Text = std::u32string_view;

constexpr Text digits = U"0123456789";

bool has_any(Text text, Text wanted) { return text.find_first_of(wanted) != Text::npos; }
bool has_only(Text text, Text allowed) { return text.find_first_not_of(allowed) == Text::npos; }

/// Splits at the colon, or else at the first separator. The feedback may come out empty.
std::pair<std::u32string, std::u32string> halves_of(Text line) {
  std::size_t middle = line.find(U':');
  if (middle == Text::npos) middle = std::min(line.find_first_of(U" ,;|"), line.size());
  std::u32string guess(line.substr(0, middle));
  std::u32string feedback(line.substr(std::min(middle + 1, line.size())));
  std::erase(guess, U' ');
  std::erase(feedback, U' ');
  std::ranges::replace(feedback, U';', U',');
  return {guess, feedback};
}

bool is_code(const State& state, Text text) {
  return state.spelling().try_read(words::to_utf8(text)).has_value();
}

bool is_near_length(const State& state, Text text) {
  return std::abs(std::ssize(text) - state.rules().length()) <= 1;
}

bool is_readable_feedback(const State& state, Text text) try {
  static_cast<void>(state.rules().read(words::to_utf8(text)));
  return true;
} catch (const Error&) {
  return false;
}

/// Whether each character is one on a keyboard that stands for a tile.
bool has_only_tiles(const State& state, Text text) {
  const auto is_tile = [&](char32_t typed) {
    return typed < words::first_non_ascii &&
           std::ranges::any_of(
               state.rules().description().marks,
               [&](const games::Mark& mark) { return contains(mark.typed, typed); });
  };
  return std::ranges::all_of(text, is_tile);
}

/// Tiles in any notation, about as many as one board has.
bool is_row_of_tiles(const State& state, Text text) {
  const std::vector<Text> boards = split(text, U",");
  return !boards.empty() && is_near_length(state, boards[0]) && has_only_tiles(state, boards[0]);
}

bool is_year(Text field) {
  return field.size() == 4 && read_number(field) &&
         (field.starts_with(U"19") || field.starts_with(U"20"));
}

/// A guess and then digits for tiles, however many. `March 2022` only looks like that.
bool starts_with_digit_turn(const State& state, const std::vector<Text>& fields) {
  constexpr Text months =
      U" january february march april may june july august september october november december ";
  return fields.size() > 1 && fields[1].size() >= 3 && has_only(fields[1], digits) &&
         has_only_tiles(state, fields[1]) && is_code(state, fields[0]) &&
         !(is_year(fields[1]) && contains(months, U' ' + std::u32string(fields[0]) + U' '));
}

/// Such as `1 May 2022`, `2022-05-01` or `May 1`. Its digits are no tiles.
bool is_date(const State& state, const std::vector<Text>& fields) {
  if (state.definition().of_all_codes) return false;  // a year may be a guess
  const bool may_be_a_turn = fields.size() == 2 && state.rules().length() == 4;
  for (const Text field : fields) {
    const std::vector<Text> parts = split(field, U"/.-");
    if (std::ranges::any_of(parts, is_year) && !may_be_a_turn) return true;
  }
  const bool has_counts = !state.rules().description().counts.empty();
  return !has_counts && fields.size() == 2 && fields[1].size() <= 4 &&
         read_number(fields[1].substr(0, 1)) && !is_row_of_tiles(state, fields[1]);
}

/// A word in another script than the list's is no guess, whatever its length.
bool is_in_lists_script(const State& state, Text word) {
  constexpr char32_t end_of_latin = 0x250;
  const bool latin = state.definition().guesses.front()[0] < end_of_latin;
  return std::ranges::any_of(word,
                             [&](char32_t letter) { return (letter < end_of_latin) == latin; });
}

bool names_a_colour(Text field) {
  constexpr std::array<Text, 5> names{U"green", U"yellow", U"grey", U"gray", U"black"};
  return std::ranges::any_of(names, [&](Text name) { return field.starts_with(name); });
}

/// A guess beside as many symbols as it has tiles, such as emoji of an unknown game.
bool is_symbols_beside_guess(const State& state, const std::vector<Text>& fields) {
  const auto are_symbols = [&](Text field) {
    return std::ssize(field) == state.rules().length() && !has_any(field, digits) &&
           std::ranges::none_of(field, words::is_letter);
  };
  return fields.size() == 2 && ((is_code(state, fields[0]) && are_symbols(fields[1])) ||
                                (is_code(state, fields[1]) && are_symbols(fields[0])));
}

}  // namespace

LineKind kind_of(const State& state, Text line) {
  std::vector<Text> fields = split(line, U" ,;:|");
  if (contains(line, U"://") || line.starts_with(U"www.")) {
    std::erase_if(fields, [](Text field) { return has_any(field, U"/"); });
  }
  const auto is_feedback = [&](Text field) { return state.rules().resembles_feedback(field); };
  const auto [guess, feedback] = halves_of(line);
  if (std::ranges::any_of(fields, is_feedback) || is_feedback(feedback) ||
      starts_with_digit_turn(state, fields)) {
    return LineKind::turn;
  }
  if (fields.empty() || is_date(state, fields) || feedback.starts_with(U"//")) {
    return LineKind::talk;
  }

  const bool has_guess = is_code(state, guess);
  const bool ends_in_a_row = is_row_of_tiles(state, fields.back()) &&
                             std::ssize(fields.back()) == state.rules().length() &&
                             has_any(fields.back(), digits);
  const bool near_guess = is_near_length(state, guess) && !has_only(guess, U"-=_*.");
  const bool whole_row = std::ssize(feedback) == state.rules().length();
  if (ends_in_a_row || (near_guess && is_readable_feedback(state, feedback)) ||
      (is_row_of_tiles(state, feedback) && (has_guess || (whole_row && near_guess))) ||
      (is_row_of_tiles(state, guess) && is_code(state, feedback)) ||
      is_symbols_beside_guess(state, fields)) {
    return LineKind::turn;
  }
  const bool sentence = !read_number(guess) && fields.size() > 2 && fields[1].size() > 1 &&
                        fields[2].size() > 1 && std::ranges::none_of(fields, names_a_colour);
  const bool mistyped_number =
      !state.spelling().symbols.empty() && near_guess &&
      has_only(guess, state.definition().of_all_codes ? digits : U"0123456789+-*/=");
  const bool may_be_guess = (has_guess && is_in_lists_script(state, guess)) || mistyped_number;
  return may_be_guess && !sentence && guess != U"guess" ? LineKind::doubtful : LineKind::talk;
}

Text without_bullet(Text line) {
  const Text first = line.substr(0, line.find(U' '));
  const bool numbered = (first.ends_with(U'.') || first.ends_with(U')')) && first.size() <= 3 &&
                        read_number(first.substr(0, first.size() - 1));
  const bool bullet = numbered || (first.size() == 1 && has_any(first, U"-*>•"));
  return bullet && first.size() < line.size() ? line.substr(first.size() + 1) : line;
}

Turn split_turn(Text line) {
  const auto [guess, feedback] = halves_of(line);
  if (guess.empty() || feedback.empty()) {
    throw Error(fmt::format(
        "{} is not a turn; write the guess and its feedback, as in crane:bygbb or 1234:1A2B",
        words::excerpt(line)));
  }
  return {words::to_utf8(guess), words::to_utf8(feedback)};
}

Turn split_turn(const State& state, Text line) {
  Turn turn = split_turn(line);
  if (state.boards.size() > 1) return turn;
  turn.feedback.erase(turn.feedback.find_last_not_of(',') + 1);
  turn.feedback.erase(0, turn.feedback.find_first_not_of(','));
  const auto is_feedback = [&](const std::string& half) {
    const std::u32string text = words::normalize(half);
    return state.rules().resembles_feedback(text) || is_row_of_tiles(state, text);
  };
  if (is_feedback(turn.guess) && !is_feedback(turn.feedback) &&
      state.spelling().try_read(turn.feedback)) {
    throw Error("the feedback comes before the guess; put the guess first");
  }
  return turn;
}

}  // namespace deduce::formats
