#include <gmock/gmock.h>

#include <algorithm>
#include <deduce/anagram.hpp>
#include <deduce/error.hpp>
#include <map>
#include <random>
#include <set>

#include "finder/anagram_list.hpp"
#include "finder/plain_pattern.hpp"
#include "support/reference_data.hpp"

namespace deduce {
namespace {

using Words = std::multiset<std::string>;
using Anagrams = std::multiset<Words>;

Anagrams listed(std::string_view letters, const AnagramOptions& options) {
  Anagrams anagrams;
  for_each_anagram(letters, options, [&](std::span<const std::string_view> words) {
    anagrams.insert(Words(words.begin(), words.end()));
    return true;
  });
  return anagrams;
}

/// Tries every word from `first` on, a letter at a time.
void naive(const std::string& left, const AnagramOptions& options, std::size_t first,
           const Words& taken, Anagrams& anagrams) {
  if (left.empty()) anagrams.insert(taken);
  if (std::ssize(taken) == options.max_words) return;
  for (std::size_t index = first; index < options.dictionary->words.size(); ++index) {
    const std::string& word = options.dictionary->words[index].text;
    std::string rest = left;
    const bool fits = std::ranges::all_of(word, [&](char letter) {
      const std::size_t at = rest.find(rest.find(letter) == std::string::npos ? '?' : letter);
      if (at != std::string::npos) rest.erase(at, 1);
      return at != std::string::npos;
    });
    if (!fits || std::ssize(word) < options.min_length) continue;
    Words more = taken;
    more.insert(word);
    naive(rest, options, index, more, anagrams);
  }
}

TEST(Anagram, ListingCountingAndRankingAgreeWithANaiveSearch) {
  std::mt19937 random(1);
  for (int round = 0; round < 400; ++round) {
    std::map<std::string, int> doublings;
    for (int word = 0; word < 20; ++word) {
      doublings[test::random_text(random, "aabcd", 4)] = static_cast<int>(random() % 9);
    }
    AnagramOptions options{.dictionary = WordList{}, .min_length = 1 + round % 2};
    for (const auto& [word, power] : doublings) {
      options.dictionary->words.push_back({word, 1 << power});
    }
    if (round % 3 == 0) options.max_words = 1 + round % 4;
    const std::string letters = test::random_text(random, "aabbcd?", 9);
    SCOPED_TRACE(round);

    Anagrams expected;
    naive(letters, options, 0, {}, expected);
    ASSERT_EQ(listed(letters, options), expected);
    ASSERT_EQ(count_anagrams(letters, options), expected.size());

    const auto ranks = [&](const auto& anagrams) {
      std::vector<std::pair<std::size_t, int>> result;
      for (const auto& words : anagrams) {
        result.emplace_back(words.size(), 0);
        for (const std::string& word : words) result.back().second -= doublings.at(word);
      }
      return result;
    };
    auto best = ranks(expected);
    std::ranges::sort(best);
    if (best.size() > 5) best.resize(5);
    ASSERT_EQ(ranks(some_anagrams(letters, 5, true, options).found), best);
  }
}

/// Whether the words fit the shapes in some order.
bool fit_in_some_order(const std::vector<std::string>& shapes, const Words& anagram) {
  std::vector<std::string> words(anagram.begin(), anagram.end());
  do {
    if (std::ranges::equal(shapes, words, test::fits)) return true;
  } while (words.size() == shapes.size() && std::ranges::next_permutation(words).found);
  return false;
}

TEST(Anagram, PhrasesOfAPatternAgreeWithANaiveSearch) {
  std::mt19937 random(2);
  std::size_t found = 0;
  for (int round = 0; round < 600; ++round) {
    std::map<std::string, int> doublings;
    for (int word = 0; word < 20; ++word) {
      doublings[test::random_text(random, "abc", 3)] = static_cast<int>(random() % 9);
    }
    AnagramOptions options{.dictionary = WordList{}};
    for (const auto& [word, power] : doublings) {
      options.dictionary->words.push_back({word, 1 << power});
    }
    std::vector<std::string> shapes{"*" + test::random_pattern(random, "abc", 1)};
    while (std::ssize(shapes) < 2 + round % 2) {
      shapes.push_back(test::random_pattern(random, "abc", 2));
    }
    for (const std::string& shape : shapes) options.pattern += shape + " ";
    const std::string letters = test::random_text(random, "aabbc?", 7);
    SCOPED_TRACE(letters + " " + options.pattern);

    Anagrams expected;
    naive(letters, options, 0, {}, expected);
    std::erase_if(expected, [&](const Words& words) { return !fit_in_some_order(shapes, words); });
    const Anagrams all = listed(letters, options);
    ASSERT_EQ(all, expected);
    ASSERT_EQ(count_anagrams(letters, options), all.size());
    found += all.size();

    const auto sums = [&](const auto& anagrams) {
      std::vector<int> result;
      for (const auto& words : anagrams) {
        result.push_back(0);
        for (const std::string& word : words) result.back() -= doublings.at(word);
      }
      return result;
    };
    auto least = sums(expected);
    std::ranges::sort(least);
    if (least.size() > 3) least.resize(3);
    const auto best = some_anagrams(letters, 3, true, options).found;
    ASSERT_EQ(sums(best), least);
    for (const auto& words : best) ASSERT_TRUE(std::ranges::equal(shapes, words, test::fits));
  }
  EXPECT_GT(found, 500);
}

TEST(Anagram, ASearchThatFindsNothingStopsAfterItsWork) {
  const std::string letters = "the quick brown fox jumps over the lazy dog and runs far away";
  for (const char* pattern : {"", "* * * *"}) {
    auto puzzle = finder::make_puzzle(letters, {.max_words = 4, .pattern = pattern}, false);
    puzzle.patience = 1'000'000;
    EXPECT_FALSE(finder::list_anagrams(
        puzzle, [](auto /*words*/) { return false; }, puzzle.patience))
        << pattern;
  }
}

TEST(Anagram, RanksFewAndCommonWordsFirst) {
  const auto best = some_anagrams("Dirty room!", 2, true).found;
  EXPECT_EQ(best, (std::vector<std::vector<std::string>>{{"dormitory"}, {"dirty", "room"}}));
  EXPECT_EQ(
      some_anagrams("how many words are there in this rather long line", 9, true).found.size(), 9);
}

TEST(Anagram, ObeysItsOptions) {
  const WordList list = read_word_list("ban,nab,Nab,an,a,banana,abound,an's", "list");
  EXPECT_EQ(listed("banana", {.dictionary = list, .partial = true}),
            (Anagrams{{"banana"}, {"ban"}, {"nab"}, {"an"}, {"a"}}));
  EXPECT_EQ(listed("banana", {.dictionary = list, .partial = true, .pattern = "N.."}),
            Anagrams{Words{"nab"}});
  EXPECT_EQ(listed("banana", {.dictionary = list, .include = {"An"}, .exclude = {"NAB"}}),
            (Anagrams{{"an", "ban", "a"}}));
  EXPECT_EQ(listed("ba_", {.dictionary = list, .include = {"bay"}}), Anagrams{Words{"bay"}});
  EXPECT_EQ(count_anagrams("ab", {.max_words = 1, .include = {"a", "b"}}), 0);
}

TEST(Anagram, WorksInAnyAlphabet) {
  const WordList list = read_word_list("кіт,тік,Côte", "list");
  EXPECT_EQ(listed("ТІ?", {.dictionary = list}), (Anagrams{Words{"кіт"}, Words{"тік"}}));
  EXPECT_EQ(listed("ecot", {.dictionary = list}), Anagrams{});
  EXPECT_EQ(listed("ecot", {.dictionary = list, .accents = {.fold = true}}),
            Anagrams{Words{"côte"}});
}

TEST(Anagram, StopsWhenAsked) {
  int calls = 0;
  for_each_anagram("misunderstanding", {}, [&](auto) { return ++calls < 3; });
  EXPECT_EQ(calls, 3);
}

TEST(Anagram, RefusesWhatItCannotDo) {
  EXPECT_THROW(count_anagrams("12 !"), Error);
  EXPECT_THROW(count_anagrams(std::string(61, 'a')), Error);
  EXPECT_THROW(count_anagrams("cat", {.include = {"dog"}}), Error);
  EXPECT_THROW(count_anagrams("cat", {.pattern = "c+"}), Error);
  EXPECT_THAT([] { count_anagrams(std::string(60, '?'), {.pattern = "..."}); },
              testing::ThrowsMessage<Error>(testing::HasSubstr("too many anagrams")));
}

TEST(Anagram, CountsAsOtherProgramsDo) {
  const std::string text = test::file_text("/usr/share/dict/american-english-huge");
  if (text.empty()) GTEST_SKIP() << "install wamerican-huge";
  AnagramOptions options{.dictionary = read_word_list(text, "huge"), .min_length = 3};
  std::erase_if(options.dictionary->words, [](const Word& word) {
    return word.text.find_first_not_of("abcdefghijklmnopqrstuvwxyz") != std::string::npos;
  });
  EXPECT_EQ(listed("conversation", options).size(), 30'175);
  EXPECT_EQ(count_anagrams("misunderstanding", options), 3'602'558);
  EXPECT_EQ(count_anagrams("thequickbrownfoxjump", options), 236'168);
}

}  // namespace
}  // namespace deduce
