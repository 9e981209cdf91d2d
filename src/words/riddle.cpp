#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <deduce/error.hpp>
#include <deduce/limits.hpp>
#include <deduce/word_finder.hpp>
#include <unordered_map>
#include <unordered_set>

#include "words/lexicon.hpp"
#include "words/unicode.hpp"

// Each rule is an equality of keys. The riddle words' keys are indexed, and the library passes by
// once, so the cost is linear and a few riddle words need no index of a large dictionary.

namespace deduce {
namespace {

/// The library words that share one key, as indices of `Matcher::found_`.
using Bucket = std::vector<std::uint32_t>;

/// One key for each of the two rules.
using Keys = std::array<std::string, 2>;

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
      : options_(options), normalize_(options.accents) {
    buckets_.reserve(riddles.size());
    for (auto& index : indices_) index.reserve(riddles.size());
    for (const std::string& riddle : riddles) {
      const Keys keys = keys_of(riddle);
      filter_.add(keys[0]);
      buckets_.push_back({&indices_[0][keys[0]], &indices_[1][keys[1]]});
    }
  }

  void offer(std::string_view word, double weight) {
    if (!filter_.may_match(word)) return;
    const Keys keys = keys_of(word);
    if (keys[0].empty()) return;
    Found found{.text = {}, .weight = weight, .buckets = {}};
    for (std::size_t rule = 0; rule < keys.size(); ++rule) {
      const auto entry = indices_[rule].find(keys[rule]);
      if (entry != indices_[rule].end()) found.buckets[rule] = &entry->second;
    }
    if (found.buckets[0] == nullptr && found.buckets[1] == nullptr) return;
    found.text = word;
    found_.push_back(std::move(found));
  }

  /// Fills the buckets, commonest word first and a repeated word once.
  void finish() {
    if (!std::ranges::is_sorted(found_, std::greater(), &Found::weight)) {
      std::ranges::stable_sort(found_, std::greater(), &Found::weight);
    }
    std::unordered_set<std::string_view> seen(found_.size());
    for (std::uint32_t word = 0; word < found_.size(); ++word) {
      if (!seen.insert(found_[word].text).second) continue;
      for (Bucket* bucket : found_[word].buckets) {
        if (bucket != nullptr && (bucket->empty() || !options_.first_match))
          bucket->push_back(word);
      }
    }
  }

  [[nodiscard]] std::vector<RiddleSolution> solutions(std::size_t riddle) const {
    const auto [rearranged, others] = buckets_[riddle];
    Bucket words;
    std::ranges::set_union(*rearranged, *others, std::back_inserter(words));
    if (options_.first_match && !words.empty()) words = Bucket(1, words.front());
    const auto other = options_.letter_sets ? RiddleRule::letter_set : RiddleRule::first_copies;
    std::vector<RiddleSolution> result;
    result.reserve(words.size());
    for (const std::uint32_t word : words) {
      const Found& found = found_[word];
      result.push_back(
          {found.text, found.buckets[0] == rearranged ? RiddleRule::rearranged : other});
    }
    return result;
  }

 private:
  struct Found {
    std::string text;
    double weight;
    std::array<Bucket*, 2> buckets;
  };

  Keys keys_of(std::string_view word) {
    std::u32string& symbols = normalize_(word);
    std::erase_if(symbols, words::is_space);
    first_copies_.clear();
    for (const char32_t symbol : symbols) {
      if (first_copies_.find(symbol) == std::u32string::npos) first_copies_.push_back(symbol);
    }
    if (options_.letter_sets) std::ranges::sort(first_copies_);
    std::ranges::sort(symbols);
    return {words::to_utf8(symbols), words::to_utf8(first_copies_)};
  }

  const RiddleOptions& options_;
  words::Normalizer normalize_;
  std::u32string first_copies_;
  LetterSetFilter filter_;
  std::array<std::unordered_map<std::string, Bucket>, 2> indices_;
  std::vector<std::array<Bucket*, 2>> buckets_;  ///< of each riddle word
  std::vector<Found> found_;
};

}  // namespace

std::vector<Riddle> solve_riddles(const std::vector<std::string>& words,
                                  const RiddleOptions& options) {
  Matcher matcher(words, options);
  if (options.dictionary) {
    for (const Word& word : options.dictionary->words) {
      matcher.offer(word.text, word.weight.value_or(1));
    }
  } else {
    words::for_each_lexicon_word(
        [&](std::string_view word, int commonness) { matcher.offer(word, commonness); });
  }
  matcher.finish();

  std::vector<Riddle> riddles;
  riddles.reserve(words.size());
  std::size_t solutions = 0;
  for (const std::string& word : words) {
    riddles.push_back({word, matcher.solutions(riddles.size())});
    solutions += riddles.back().solutions.size();
    if (solutions > limits::riddle_solutions) {
      throw Error(fmt::format(
          "the riddles have more than {} solutions; ask for the first match only, or give fewer",
          limits::riddle_solutions));
    }
  }
  return riddles;
}

}  // namespace deduce
