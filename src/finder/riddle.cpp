#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <deduce/error.hpp>
#include <deduce/limits.hpp>
#include <deduce/riddle.hpp>
#include <utility>

#include "finder/pulse.hpp"
#include "finder/text_index.hpp"
#include "words/alphabet.hpp"
#include "words/lexicon.hpp"
#include "words/unicode.hpp"

// Each rule is an equality of keys. The riddle words' keys are indexed, and the library passes by
// once, so the cost is linear and a few riddle words need no index of a large dictionary.

namespace deduce {
namespace {

using finder::TextIndex;

/// One value for each of the two rules.
template <typename Value>
using ByRule = std::array<Value, 2>;

constexpr std::uint32_t none = TextIndex::none;

/// Words that match under any rule have the same set of letters. This tells at a glance that most
/// ASCII words have a set that no riddle word has.
class LetterSetFilter {
 public:
  void add(std::string_view text) {
    if (const auto slot = slot_of(text)) seen_[*slot] = true;
  }

  [[nodiscard]] bool may_match(std::string_view text) const {
    const auto slot = slot_of(text);
    return !slot || seen_[*slot];
  }

 private:
  static constexpr unsigned slot_bits = 20;

  static std::optional<std::size_t> slot_of(std::string_view text) {
    std::uint32_t letters = 0;
    unsigned all_bits = 0;
    for (const char symbol : text) {
      const auto byte = static_cast<unsigned char>(symbol);
      all_bits |= byte;
      letters |= (byte >> 6U) << (byte % 32U);  // the same in either case; none for a space
    }
    if (all_bits >= 0x80U) return {};
    return (letters * 0x9e3779b1U) >> (32 - slot_bits);
  }

  std::vector<bool> seen_ = std::vector<bool>(std::size_t{1} << slot_bits);
};

class Matcher {
 public:
  Matcher(const std::vector<std::string>& riddles, const RiddleOptions& options)
      : options_(options),
        alphabet_(options.language, options.accents),
        indices_{TextIndex(riddles.size()), TextIndex(riddles.size())} {
    riddle_keys_.reserve(riddles.size());
    found_.reserve(riddles.size());
    for (const std::string& riddle : riddles) {
      const auto keys = keys_of(riddle);
      filter_.add(keys[0]);
      riddle_keys_.push_back({indices_[0].add(keys[0]), indices_[1].add(keys[1])});
    }
  }

  void offer(std::string_view word, double weight) {
    if (alphabet_.keeps_ascii() && !filter_.may_match(word)) return;
    const auto texts = keys_of(word);
    const ByRule<std::uint32_t> keys = {indices_[0].find(texts[0]), indices_[1].find(texts[1])};
    if (texts[0].empty() || (keys[0] == none && keys[1] == none)) return;
    found_.push_back({.text = std::string(word), .weight = weight, .keys = keys});
  }

  /// Chains the words of each key, commonest first and a repeated word once.
  void finish() {
    if (!std::ranges::is_sorted(found_, std::greater(), &Found::weight)) {
      std::ranges::stable_sort(found_, std::greater(), &Found::weight);
    }
    TextIndex seen(found_.size());
    std::erase_if(found_, [&](const Found& word) {
      const std::uint32_t known = seen.size();
      return seen.add(word.text) < known;
    });
    for (std::size_t rule = 0; rule < first_.size(); ++rule) {
      first_[rule].assign(indices_[rule].size(), none);
      for (auto word = static_cast<std::uint32_t>(found_.size()); word-- > 0;) {
        const std::uint32_t key = found_[word].keys[rule];
        if (key != none) found_[word].next[rule] = std::exchange(first_[rule][key], word);
      }
    }
  }

  /// Merges the riddle's two chains.
  [[nodiscard]] std::vector<RiddleSolution> solutions(std::size_t riddle) const {
    const auto other = options_.letter_sets ? RiddleRule::letter_set : RiddleRule::first_copies;
    std::uint32_t rearranged = first_[0][riddle_keys_[riddle][0]];
    std::uint32_t reduced = first_[1][riddle_keys_[riddle][1]];
    std::vector<RiddleSolution> result;
    while (rearranged != none || reduced != none) {
      const std::uint32_t word = std::min(rearranged, reduced);
      result.push_back({found_[word].text, word == rearranged ? RiddleRule::rearranged : other});
      if (options_.first_match) break;
      if (word == rearranged) rearranged = found_[word].next[0];
      if (word == reduced) reduced = found_[word].next[1];
    }
    return result;
  }

 private:
  struct Found {
    std::string text;
    double weight;
    ByRule<std::uint32_t> keys;
    ByRule<std::uint32_t> next = {none, none};  ///< the next word with the same key
  };

  ByRule<std::string> keys_of(std::string_view word) {
    alphabet_.read(word, tiles_);
    std::erase_if(tiles_, words::is_space);
    first_copies_.clear();
    for (const char32_t symbol : tiles_) {
      if (first_copies_.find(symbol) == std::u32string::npos) first_copies_.push_back(symbol);
    }
    if (options_.letter_sets) std::ranges::sort(first_copies_);
    std::ranges::sort(tiles_);
    return {words::to_utf8(tiles_), words::to_utf8(first_copies_)};
  }

  const RiddleOptions& options_;
  words::Alphabet alphabet_;
  std::u32string tiles_;
  std::u32string first_copies_;
  LetterSetFilter filter_;
  ByRule<TextIndex> indices_;
  ByRule<std::vector<std::uint32_t>> first_;  ///< the first word with each key
  std::vector<ByRule<std::uint32_t>> riddle_keys_;
  std::vector<Found> found_;
};

}  // namespace

std::vector<Riddle> solve_riddles(const std::vector<std::string>& words,
                                  const RiddleOptions& options) {
  Matcher matcher(words, options);
  finder::Pulse pulse(options.progress, 100'000);
  std::uint64_t offered = 0;
  if (options.dictionary) {
    for (const Word& word : options.dictionary->words) {
      pulse.reach(++offered);
      matcher.offer(word.text, word.weight.value_or(1));
    }
  } else {
    const words::Alphabet alphabet(options.language, options.accents);
    std::u32string letters;
    for (const std::string& word : words) letters += alphabet.tiles(word);
    words::for_each_lexicon_word(
        letters, [&](std::string_view word, int commonness) { matcher.offer(word, commonness); });
  }
  matcher.finish();

  std::vector<Riddle> riddles;
  riddles.reserve(words.size());
  std::size_t solutions = 0;
  for (const std::string& word : words) {
    riddles.push_back({word, matcher.solutions(riddles.size())});
    solutions += riddles.back().solutions.size();
    pulse.reach(offered + riddles.size() + solutions);
    if (solutions > limits::riddle_solutions) {
      throw Error(ErrorCode::too_large, fmt::format("the riddles have more than {} solutions; ask "
                                                    "for the first match only, or give fewer",
                                                    limits::riddle_solutions));
    }
  }
  return riddles;
}

}  // namespace deduce
