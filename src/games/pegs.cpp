#include "games/pegs.hpp"

#include <fmt/format.h>

#include <bit>
#include <charconv>
#include <deduce/error.hpp>
#include <optional>

#include "words/say.hpp"
#include "words/unicode.hpp"

namespace deduce::games {
namespace {

/// The x and y of xAyB.
struct Pegs {
  int placed = 0;
  int misplaced = 0;
};

/// In place, elsewhere, and neither.
constexpr std::u32string_view peg_squares = U"⚫⚪➖";

/// The letters after the placed and the misplaced count: A and B, black and white, bulls and cows.
constexpr std::array<std::string_view, 3> notations{"ab", "bw", "bc"};

/// Takes a count and the given letter from the front of the text.
std::optional<int> take_count(std::string_view& text, char letter) {
  unsigned char count = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), count);
  text.remove_prefix(end - text.data());
  if (error != std::errc{} || !text.starts_with(letter)) return std::nullopt;
  text.remove_prefix(1);
  return count;
}

std::optional<Pegs> read_pegs(std::string_view text) {
  for (const std::string_view letters : notations) {
    std::string_view rest = text;
    const auto placed = take_count(rest, letters[0]);
    const auto misplaced = take_count(rest, letters[1]);
    if (placed && misplaced && rest.empty()) return Pegs{*placed, *misplaced};
  }
  return std::nullopt;
}

Pegs to_pegs(Feedback feedback, int length) {
  return {feedback / (length + 1), feedback % (length + 1)};
}

Feedback from_pegs(Pegs pegs, int length) {
  return static_cast<Feedback>(pegs.placed * (length + 1) + pegs.misplaced);
}

}  // namespace

PegRules::PegRules(int length, Count placed, Count misplaced)
    : Rules(length,
            {.counts = {{placed.name, "A", placed.one, placed.many, "right place"},
                        {misplaced.name, "B", misplaced.one, misplaced.many, "elsewhere"}},
             .help = "The first count is of the symbols in the right place, and the second of "
                     "those that belong elsewhere.",
             .squares = peg_squares},
            {.checked_as = "pegs"}) {}

Feedback PegRules::score(const Code& guess, const Code& secret) const {
  int placed = 0;
  int shared = 0;
  unsigned unmatched = ~0U;
  for (int i = 0; i < length(); ++i) {
    placed += guess[i] == secret[i] ? 1 : 0;
    unsigned copies = 0;
    for (int j = 0; j < length(); ++j) copies |= (guess[i] == secret[j] ? 1U : 0U) << j;
    copies &= unmatched;
    shared += copies != 0 ? 1 : 0;
    unmatched ^= copies & -copies;  // the first free copy is now taken
  }
  return from_pegs({placed, shared - placed}, length());
}

Feedback PegRules::term(Places in_guess, Places in_secret) const {
  const int placed = std::popcount(static_cast<Places>(in_guess & in_secret));
  const int shared = std::min(std::popcount(in_guess), std::popcount(in_secret));
  return from_pegs({placed, shared - placed}, length());
}

std::vector<Feedback> PegRules::feedbacks() const {
  std::vector<Feedback> all;
  for (int placed = 0; placed <= length(); ++placed) {
    for (int misplaced = 0; placed + misplaced <= length(); ++misplaced) {
      all.push_back(from_pegs({placed, misplaced}, length()));
    }
  }
  return all;
}

Feedback PegRules::win() const { return from_pegs({length(), 0}, length()); }

Feedback PegRules::read(std::string_view text) const {
  std::u32string typed = words::normalize(text);
  std::erase(typed, U' ');
  const auto pegs = read_pegs(words::to_utf8(typed));
  const std::string quoted = words::excerpt(typed);
  if (!pegs) {
    throw Error(
        ErrorCode::bad_feedback,
        say("feedback {} is not a count of pegs; write 1A2B for one in place and two elsewhere",
            quoted));
  }
  if (pegs->placed + pegs->misplaced > length()) {
    throw Error(ErrorCode::bad_feedback,
                say("feedback {} counts more pegs than a code has; give at most {} in all", quoted,
                    length()));
  }
  return from_pegs(*pegs, length());
}

std::string PegRules::spell(Feedback feedback) const {
  const Pegs pegs = to_pegs(feedback, length());
  return fmt::format("{}A{}B", pegs.placed, pegs.misplaced);
}

bool PegRules::resembles_feedback(std::u32string_view text) const {
  constexpr auto none = std::u32string_view::npos;
  return text.size() >= 3 && text.find_first_not_of(U"abwc0123456789,") == none &&
         text.find_first_of(U"abwc") != none && text.find_first_of(U"0123456789") != none;
}

std::string PegRules::squares(Feedback feedback, bool /*high_contrast*/) const {
  const Pegs pegs = to_pegs(feedback, length());
  std::u32string row(pegs.placed, peg_squares[0]);
  row.append(pegs.misplaced, peg_squares[1]).resize(length(), peg_squares[2]);
  return words::to_utf8(row);
}

std::string PegRules::from_squares(std::u32string_view row) const {
  return fmt::format("{}A{}B", std::ranges::count(row, peg_squares[0]),
                     std::ranges::count(row, peg_squares[1]));
}

Objection PegRules::objection(const Spelling& /*spelling*/, const Code& guess,
                              Feedback /*feedback*/, const Code& code) const {
  const Pegs pegs = to_pegs(score(guess, code), length());
  bool uneven = false;
  for (const Symbol symbol : symbols_of(guess)) {
    const std::ptrdiff_t copies = std::ranges::count(code, symbol);
    uneven |= copies > 0 && copies != std::ranges::count(guess, symbol);
  }
  return {{},
          fmt::format(
              "it would have scored {} in place and {} elsewhere{}", pegs.placed, pegs.misplaced,
              uneven ? " (a repeated symbol counts only as often as both codes have it)" : "")};
}

bool PegRules::can_occur(const Code& guess, Feedback feedback) const {
  const Pegs pegs = to_pegs(feedback, length());
  for (unsigned open = 0; open < 1U << length(); ++open) {
    if (std::popcount(open) != length() - pegs.placed) continue;
    int room = 0;
    for_each_symbol(guess, length(),
                    [&](Symbol /*symbol*/, unsigned own) { room += room_to_misplace(own, open); });
    if (pegs.misplaced <= room) return true;
  }
  return false;
}

int PegRules::slips(Feedback typed, Feedback meant) const {
  const Pegs from = to_pegs(typed, length());
  const Pegs to = to_pegs(meant, length());
  return std::abs(from.placed - to.placed) + std::abs(from.misplaced - to.misplaced);
}

}  // namespace deduce::games
