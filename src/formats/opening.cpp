#include "formats/opening.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <deduce/error.hpp>

#include "formats/lines.hpp"
#include "words/say.hpp"
#include "words/unicode.hpp"

namespace deduce::formats {
namespace {

constexpr int max_guesses = 20;

Opening read_guesses(const Position& position, std::string_view text) {
  const games::Spelling& spelling = Internals::of(position).spelling();
  Opening opening;
  for (const std::string& guess : guesses_in(spelling, text)) {
    const bool is_blank = guess == "_" && !spelling.try_read(guess);
    if (opening.blanks > 0 && (!is_blank || opening.size() > 1)) {
      throw Error(ErrorCode::bad_option,
                  "_ may stand only in the last place, or as _,_ for a pair");
    }
    if (is_blank) {
      ++opening.blanks;
      continue;
    }
    opening.fixed.push_back(spelling.read(guess));
    if (const auto reason = position.why_illegal(guess)) {
      throw Error(ErrorCode::illegal_guess, *reason + " Choose a legal guess.", {.word = guess});
    }
  }
  return opening;
}

}  // namespace

std::vector<std::string> guesses_in(const games::Spelling& spelling, std::string_view text) {
  if (spelling.try_read(text)) return {std::string(text)};
  std::vector<std::string> guesses;
  const std::u32string tidied = tidy(text, spelling.alphabet);
  for (const auto guess : split(tidied, U" ,;")) guesses.push_back(words::to_utf8(guess));
  return guesses.empty() ? std::vector{std::string(text)} : guesses;
}

Opening read_opening(const Position& position, std::string_view text) try {
  if (text.empty()) return {};
  Opening opening = read_guesses(position, text);
  if (opening.size() == 1) return {opening.fixed};
  if (position.game().mode() != Mode::any) {
    throw Error(ErrorCode::option_conflict,
                "in this mode a later guess must follow the clues, so it cannot be fixed; give one "
                "guess");
  }
  const std::size_t most =
      std::clamp(position.guesses_left().value_or(max_guesses), 0, max_guesses);
  if (opening.size() > most) {
    throw Error(ErrorCode::bad_option,
                say("that is {} guesses, and there is room for {}", opening.size(), most));
  }
  return opening;
} catch (const Error& error) {
  throw error.within("--first", {.option = "first"});
}

std::string describe(const Opening& opening, const games::Spelling& spelling) {
  if (opening.fixed.empty()) return "with two fixed guesses";
  std::vector<std::string> guesses(opening.size(), "one more fixed guess");
  std::ranges::transform(opening.fixed, guesses.begin(),
                         [&](const Code& code) { return spelling.spell(code); });
  if (guesses.size() == 1) return "after " + guesses[0];
  return fmt::format("after {} and {}", fmt::join(guesses.begin(), guesses.end() - 1, ", "),
                     guesses.back());
}

}  // namespace deduce::formats
