#include "formats/turn_line.hpp"

#include <deduce/error.hpp>
#include <span>

#include "formats/lines.hpp"
#include "formats/share_colours.hpp"
#include "words/cells.hpp"
#include "words/say.hpp"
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
  // Spaces may part the boards, but they may also stand between tiles.
  const auto is_short = [](Text piece) { return piece.size() < 3; };
  if (std::ranges::any_of(split(feedback, U" "), is_short)) std::erase(feedback, U' ');
  feedback.erase(0, feedback.find_first_not_of(U' '));
  std::ranges::replace(feedback, U';', U',');
  return {guess, feedback};
}

bool is_code(const State& state, Text text) {
  return state.spelling().try_read(words::to_utf8(text)).has_value();
}

/// The characters on a keyboard that stand for the game's tiles.
std::u32string typed_tiles(const State& state) {
  std::u32string typed;
  for (const games::Mark& mark : state.rules().description().marks) typed += mark.typed;
  return typed;
}

/// Whether at most three of the items differ, as with tiles.
bool has_three_kinds(const auto& items) {
  int kinds = 0;
  for (auto at = items.begin(); at != items.end(); ++at) {
    kinds += std::find(items.begin(), at, *at) == at;
  }
  return kinds <= 3;
}

bool is_day_or_year(Text piece) {
  piece = piece.substr(0, piece.find_last_not_of(U",stndrh") + 1);
  return read_number(piece) && (piece.size() <= 2 || (piece.size() == 4 && piece[0] != U'0'));
}

/// The line's fields, without links and quotation marks. A date or a score is an empty field.
std::vector<std::u32string> fields_of(const State& state, Text typed) {
  std::u32string line;
  for (std::size_t at = 0; at < typed.size(); ++at) {
    const bool inside = at > 0 && at + 1 < typed.size() && words::is_letter(typed[at - 1]) &&
                        words::is_letter(typed[at + 1]);
    if (inside || !contains(U"'‘’", typed[at])) line += typed[at];
  }
  const std::u16string& symbols = state.spelling().symbols;
  std::u32string separators = U" ,;:|()[]{}<>=/`→";
  const std::u32string tiles = typed_tiles(state);
  std::erase_if(separators, [&](char32_t mark) {
    return contains(tiles, mark) || std::ranges::count(symbols, mark) > 0;
  });
  const auto length = static_cast<std::size_t>(state.rules().length());
  const std::vector<Text> pieces = split(line, U" ");
  std::vector<std::u32string> fields;
  for (std::size_t at = 0; at < pieces.size(); ++at) {
    const std::string text = words::to_utf8(pieces[at]);
    if (text.find("://") != text.npos || text.starts_with("www.")) continue;
    const bool is_score =
        text.size() == 3 && text.ends_with(fmt::format("/{}", state.game.max_guesses()));
    if ((words::read_date(text) != 0 || (is_score && state.rules().description().counts.empty())) &&
        !is_code(state, pieces[at])) {
      fields.emplace_back();
      continue;
    }
    if (words::month_named(text) != 0 && at + 1 < pieces.size() && is_day_or_year(pieces[at + 1]) &&
        (!is_code(state, pieces[at]) || state.rules().description().counts.empty())) {
      while (at + 1 < pieces.size() && is_day_or_year(pieces[at + 1])) ++at;
      fields.emplace_back();
      continue;
    }
    for (Text field : split(pieces[at], separators)) {
      // The feedback may cling to its guess.
      if (field.size() > length + 1 && is_code(state, field.substr(0, length)) &&
          ((!words::is_letter(field[length]) && !contains(U"'’", field[length])) ||
           has_only(field.substr(length), tiles))) {
        fields.emplace_back(field.substr(0, length));
        field.remove_prefix(length + (field[length] == U'-' ? 1 : 0));
      }
      fields.emplace_back(field);
    }
  }
  return fields;
}

/// Whether a field may be the feedback to a guess in some notation, known to us or not.
bool may_be_feedback(const State& state, Text guess, Text field) {
  if (std::ssize(field) > state.rules().length()) {
    field.remove_suffix(has_any(field.substr(field.size() - 1), U".!?") ? 1 : 0);
  }
  const auto gap = std::abs(std::ssize(field) - state.rules().length());
  if (words::is_heading(words::to_utf8(field), " green yellow grey gray black white bull cow ")) {
    return true;
  }
  if (!state.rules().description().counts.empty()) {
    return (field.size() <= 4 && has_any(field.substr(0, 1), digits)) ||
           words::to_utf8(field) == state.rules().spell(state.rules().win());
  }
  if (field.size() > 1 && is_tile_mark(field[0])) return true;
  const bool symbols = std::ranges::none_of(field, words::is_letter) && !has_any(field, digits);
  const bool echoes = has_any(field, U"._?*-") && has_only(field, U"._?*-" + std::u32string(guess));
  return (gap <= 1 && (symbols || echoes || has_only(field, typed_tiles(state)))) ||
         (gap == 0 && has_three_kinds(field));
}

}  // namespace

bool has_feedback(const State& state, Text line) {
  return std::ranges::any_of(fields_of(state, line),
                             [&](Text field) { return state.rules().resembles_feedback(field); });
}

LineKind kind_of(const State& state, Text line) {
  auto fields = fields_of(state, line);
  const bool dated = std::erase(fields, U"") > 0;
  if (has_feedback(state, line) || state.rules().resembles_feedback(halves_of(line).second)) {
    return LineKind::turn;
  }
  const auto is_short = [](Text field) { return field.size() == 1; };
  bool spelled_out =
      std::ranges::count_if(fields, is_short) >= std::max(3, state.rules().length() - 1);
  for (auto from = fields.begin(); fields.end() - from >= std::max(4, state.rules().length());
       ++from) {
    spelled_out |= has_three_kinds(std::span(from, std::max(4, state.rules().length())));
  }
  const auto is_guess = [&](Text field) {  // a word in another script than the list's is none
    return is_code(state, field) &&
           (field[0] < 0x250) == (state.definition().guesses[0][0] < 0x250);
  };
  for (const std::u32string& field : fields) {
    const auto answers = [&](const std::u32string& other) {
      return &other != &field && may_be_feedback(state, field, other);
    };
    const bool is_row = std::ssize(field) == state.rules().length() && has_any(field, digits) &&
                        has_only(field, typed_tiles(state));
    if (is_row || (is_guess(field) && (spelled_out || std::ranges::any_of(fields, answers)))) {
      return LineKind::turn;
    }
  }
  if (fields.empty()) return LineKind::talk;
  const bool mistyped = !state.spelling().symbols.empty() &&
                        std::abs(std::ssize(fields[0]) - state.rules().length()) <= 1 &&
                        has_only(fields[0], U"0123456789+-*/=") && has_any(fields[0], digits);
  const bool numbered = fields.size() == 2 && (fields[1].starts_with(U'#') ||
                                               (fields[1].size() < 3 && read_number(fields[1])));
  const bool heading = fields[0] == U"guess" || ((numbered || dated) && !mistyped);
  const bool sentence = fields.size() > 2 && fields[1].size() > 1 && !mistyped;
  return (is_guess(fields[0]) || mistyped) && !heading && !sentence ? LineKind::doubtful
                                                                    : LineKind::talk;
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
    throw Error(say(
        "{} is not a turn; write the guess and its feedback, as in `crane:bygbb` or `1234:1A2B`",
        words::excerpt(line)));
  }
  return {words::to_utf8(guess), words::to_utf8(feedback)};
}

Turn split_turn(const State& state, Text line) {
  Turn turn = split_turn(line);
  if (state.boards.size() > 1) return turn;
  turn.feedback.erase(turn.feedback.find_last_not_of(", ") + 1);
  turn.feedback.erase(0, turn.feedback.find_first_not_of(", "));
  const auto is_feedback = [&](const std::string& half) {
    const std::u32string text = words::normalize(half);
    return state.rules().resembles_feedback(text) || has_only(text, typed_tiles(state));
  };
  if (is_feedback(turn.guess) && !is_feedback(turn.feedback) &&
      state.spelling().try_read(turn.feedback)) {
    throw Error("the feedback comes before the guess; put the guess first");
  }
  return turn;
}

}  // namespace deduce::formats
