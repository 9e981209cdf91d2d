#include "formats/share_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <deduce/error.hpp>

#include "formats/lines.hpp"
#include "words/unicode.hpp"

namespace deduce::formats {
namespace {

using Text = std::u32string_view;

constexpr Text squares = U"🟩🟧🟨🟦🟪⬜⬛";
constexpr Text pegs = U"⚫⚪➖";  // placed, misplaced, neither

bool contains(Text text, auto part) { return text.find(part) != Text::npos; }

/// The square that a shortcode's name stands for, or 0.
char32_t square_named(Text name) {
  constexpr std::array<Text, squares.size()> colours{U"green",  U"orange", U"yellow", U"blue",
                                                     U"purple", U"white",  U"black"};
  if (!name.ends_with(U"_square") || contains(name, U' ')) return 0;
  for (std::size_t i = 0; i < colours.size(); ++i) {
    if (contains(name, colours[i])) return squares[i];
  }
  return 0;
}

std::optional<ShareHeader> read_header(Text line) {
  // Without a game's name, 4/6 is as likely a date.
  if (!contains(line, U"dle") && !contains(line, U"deduce")) return std::nullopt;
  for (const Text field : split(line, U" ,;:()_")) {
    const std::vector<Text> halves = split(field, U"/*\\");
    if (halves.size() != 2 || !contains(field, U'/')) continue;
    const std::optional<int> guesses = read_number(halves[0]);
    if (!guesses && halves[0] != U"x" && halves[0] != U"?") continue;
    if (!read_number(halves[1]) && halves[1] != U"∞") continue;
    // Markdown's emphasis adds stars in pairs.
    return ShareHeader{guesses, halves[0] == U"x",
                       std::ranges::count(line, U'*') % 2 == 1 && contains(field, U'*')};
  }
  return std::nullopt;
}

/// The one word beside a row, without spoiler marks and counts such as "12 words left".
std::string guess_beside(const State& state, Text text) {
  constexpr std::array<Text, 8> count_words{U"word",      U"words",    U"left",    U"remain",
                                            U"remaining", U"possible", U"options", U"answers"};
  const games::Spelling& spelling = state.definition().spelling;
  const Text separators = spelling.symbols.empty() ? U" ,;:|<>!()[]`_*~-.=" : U" ,;:|<>!()[]`_~.";
  std::vector<std::string> found;
  bool counting = false;
  for (const Text field : split(text, separators)) {
    if (counting && std::ranges::count(count_words, field) > 0) continue;
    std::string word = words::to_utf8(field);
    const bool is_code = spelling.try_read(word).has_value();
    counting = !is_code && read_number(field);
    if (is_code || std::ranges::any_of(field, words::is_letter)) found.push_back(std::move(word));
  }
  return found.size() == 1 && spelling.try_read(found[0]) ? found[0] : "";
}

}  // namespace

std::u32string expand_shortcodes(Text line) {
  std::u32string expanded;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const std::size_t end = line[i] == U':' ? line.find(U':', i + 1) : Text::npos;
    const char32_t square = end == Text::npos ? 0 : square_named(line.substr(i + 1, end - i - 1));
    expanded += square != 0 ? square : line[i];
    if (square != 0) i = end;
  }
  return expanded;
}

std::optional<ShareLine> read_share_line(const State& state, Text line) {
  ShareLine share;
  std::u32string rest;
  for (const char32_t character : line) {
    const bool mark = contains(state.rules().has_tiles() ? squares : pegs, character);
    if (mark) share.marks += character;
    rest += mark ? U' ' : character;
  }
  share.header = read_header(rest);
  if (share.header) return share;
  if (share.marks.empty()) return std::nullopt;
  share.guess = guess_beside(state, rest);
  return share;
}

std::string take_row(const State& state, Text& marks) {
  const auto length = static_cast<std::size_t>(state.rules().length());
  const std::size_t boards = state.boards.size();
  const std::size_t open = state.open_boards();
  const bool only_open_boards = boards > 1 && marks.size() == open * length;
  if (!only_open_boards && marks.size() % (boards * length) != 0) {
    throw Error(fmt::format(
        "the row has {} marks, but a turn of this game has {}; correct it, or set --length or "
        "--boards",
        marks.size(), boards * length));
  }
  std::vector<std::string> feedback;
  for (std::size_t board = 0; board < boards; ++board) {
    const bool closed = state.closed(board);
    const Text own = marks.substr(0, closed && only_open_boards ? 0 : length);
    marks.remove_prefix(own.size());
    if (state.rules().has_tiles()) {
      feedback.push_back(closed ? "" : words::to_utf8(own));
    } else {
      feedback.push_back(fmt::format("{}A{}B", std::ranges::count(own, pegs[0]),
                                     std::ranges::count(own, pegs[1])));
    }
  }
  return fmt::format("{}", fmt::join(feedback, ","));
}

}  // namespace deduce::formats
