#include "finder/pattern.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deduce/error.hpp>
#include <deduce/limits.hpp>
#include <utility>

#include "words/say.hpp"
#include "words/unicode.hpp"

namespace deduce::finder {
namespace {

bool is_digit(char32_t symbol) { return symbol >= U'0' && symbol <= U'9'; }

/// Whether numbers are written apart, as in 12-5-5-3, and so may have two digits.
bool parts_numbers(std::u32string_view text) {
  return std::ranges::adjacent_find(text, [](char32_t left, char32_t right) {
           return is_digit(left) ? right == U'-' || right == U',' || right == U' '
                                 : (left == U'-' || left == U',') && is_digit(right);
         }) != text.end();
}

class PatternReader {
 public:
  PatternReader(std::string_view text, const words::Alphabet& alphabet)
      : text_(text), alphabet_(alphabet), tiles_(alphabet.tiles(text)), rest_(tiles_) {}

  std::vector<WordPattern> read() {
    std::vector<WordPattern> shapes;
    WordPattern joined;
    for (bool new_word = true; !rest_.empty();) {
      const char32_t symbol = take();
      if (words::is_space(symbol)) {
        new_word = true;
        continue;
      }
      if (has_long_numbers_ && (symbol == U'-' || symbol == U',')) continue;
      if (std::exchange(new_word, false)) shapes.emplace_back();
      if (symbol == U'*') {
        shapes.back().add_star();
        continue;
      }
      const WordPattern::Place place = place_for(symbol);
      // A phone turns three dots into one sign.
      for (int copies = symbol == U'…' ? 3 : 1; copies > 0; --copies) {
        shapes.back().add_place(place);
      }
      joined.add_place(place);
    }
    // Hangman is written `c _ _ e`, and that is no phrase of four words.
    if (shapes.size() > 1 && std::ranges::all_of(shapes, &WordPattern::is_one_place)) {
      return {joined};
    }
    if (joined.is_codeword() && (shapes.size() > 1 || tiles_.find(U'*') != std::u32string::npos)) {
      refuse(
          "numbers beside a * or a space; give one word, with a number or a dot for each letter");
    }
    if (std::ssize(shapes) > limits::anagram_letters) {
      refuse(fmt::format("more than {} words; give fewer", limits::anagram_letters));
    }
    return shapes;
  }

 private:
  char32_t take() {
    const char32_t symbol = rest_.front();
    rest_.remove_prefix(1);
    return symbol;
  }

  bool skip(char32_t symbol) {
    if (!rest_.starts_with(symbol)) return false;
    take();
    return true;
  }

  WordPattern::Place place_for(char32_t symbol) {
    if (symbol == U'.' || symbol == U'…' || is_blank(symbol)) return {.negated = true};
    if (is_digit(symbol)) {
      int number = static_cast<int>(symbol - U'0');
      if (has_long_numbers_ && !rest_.empty() && is_digit(rest_[0])) {
        number = 10 * number + static_cast<int>(take() - U'0');
      }
      if (has_long_numbers_ && !rest_.empty() && is_digit(rest_[0])) {
        refuse("a number above 99; put a - between numbers");
      }
      return {.negated = true, .number = number};
    }
    return symbol == U'[' ? read_choice() : WordPattern::Place{{checked(symbol)}};
  }

  WordPattern::Place read_choice() {
    constexpr char32_t widest_range = 100;
    WordPattern::Place place{.negated = skip(U'^') || skip(U'!')};
    while (!skip(U']')) {
      if (rest_.empty()) refuse("a [ without its ]; close it, as in c[ao]t");
      const char32_t first = take();
      if (first == U',' || words::is_space(first)) continue;
      place.letters += checked(first);
      if (rest_.size() < 2 || rest_[1] == U']' || !skip(U'-')) continue;
      const char32_t last = checked(take());
      if (last - first > widest_range) refuse("a range that is not in order; write it as in [a-f]");
      for (char32_t letter = first + 1; letter <= last; ++letter) place.letters += letter;
    }
    if (place.letters.empty()) refuse("no letters between [ and ]; give some, as in c[ao]t");
    std::ranges::sort(place.letters);
    place.letters.erase(std::ranges::unique(place.letters).begin(), place.letters.end());
    return place;
  }

  [[nodiscard]] char32_t checked(char32_t symbol) const {
    if (words::Alphabet::is_letter(symbol)) return symbol;
    refuse(
        fmt::format("a '{}'; use letters, . for any letter, * for any number of them and [ao] "
                    "for a choice",
                    alphabet_.text({&symbol, 1})));
  }

  [[noreturn]] void refuse(const std::string& fault) const {
    throw Error(ErrorCode::bad_option,
                say("the pattern {} has {}", words::excerpt(words::normalize(text_)), fault),
                {.option = "pattern"});
  }

  std::string_view text_;
  const words::Alphabet& alphabet_;
  std::u32string tiles_;
  std::u32string_view rest_;
  bool has_long_numbers_ = parts_numbers(tiles_);
};

}  // namespace

void WordPattern::add_place(Place place) {
  is_codeword_ = is_codeword_ || place.number >= 0;
  last_ <<= 1U;
  if (last_ != 0) places_.push_back(std::move(place));
}

void WordPattern::add_star() { stars_ |= last_; }

WordPattern::Step WordPattern::step_for(char32_t letter) const {
  Step step{.stay = stars_};
  State bit = start;
  for (const Place& place : places_) {
    bit <<= 1U;
    if (std::ranges::binary_search(place.letters, letter) != place.negated) step.advance |= bit;
  }
  return step;
}

bool WordPattern::matches(std::u32string_view word) const {
  State state = start;
  for (const char32_t letter : word) {
    state = step_for(letter).after(state);
    if (state == 0) return false;
  }
  return accepts(state) && (!is_codeword_ || fits_numbers(word));
}

bool WordPattern::fits_numbers(std::u32string_view word) const {
  for (std::size_t at = 0; at < word.size(); ++at) {
    for (std::size_t other = 0; other < word.size() && places_[at].number >= 0; ++other) {
      const Place& place = places_[other];
      if (place.number < 0 && (place.negated || place.letters.size() > 1)) continue;
      if ((word[at] == word[other]) != (place.number == places_[at].number)) return false;
    }
  }
  return true;
}

std::vector<WordPattern> read_pattern(std::string_view text, const words::Alphabet& alphabet) {
  return PatternReader(text, alphabet).read();
}

}  // namespace deduce::finder
