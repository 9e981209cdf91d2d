#include "games/pegs.hpp"

#include <fmt/format.h>

#include <bit>
#include <charconv>
#include <deduce/error.hpp>
#include <optional>

#include "words/unicode.hpp"

namespace deduce::games {
namespace {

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

}  // namespace

Pegs to_pegs(Feedback feedback, int length) {
  return {feedback / (length + 1), feedback % (length + 1)};
}

Feedback from_pegs(Pegs pegs, int length) {
  return static_cast<Feedback>(pegs.placed * (length + 1) + pegs.misplaced);
}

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

std::vector<Demand> PegRules::demands(const Code& /*guess*/, Feedback /*feedback*/) const {
  return {};  // pegs do not say which symbol they are for
}

Feedback PegRules::read(std::string_view text) const {
  std::u32string typed = words::normalize(text);
  std::erase(typed, U' ');
  const auto pegs = read_pegs(words::to_utf8(typed));
  const std::string shown = words::excerpt(typed);
  if (!pegs) {
    throw Error(
        ErrorCode::bad_feedback,
        fmt::format(
            "feedback {} is not a count of pegs; write 1A2B for one in place and two elsewhere",
            shown));
  }
  if (pegs->placed + pegs->misplaced > length()) {
    throw Error(ErrorCode::bad_feedback,
                fmt::format("feedback {} counts more pegs than a code has; give at most {} in all",
                            shown, length()));
  }
  return from_pegs(*pegs, length());
}

std::string PegRules::spell(Feedback feedback) const {
  const Pegs pegs = to_pegs(feedback, length());
  return fmt::format("{}A{}B", pegs.placed, pegs.misplaced);
}

}  // namespace deduce::games
