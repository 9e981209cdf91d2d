#include <gmock/gmock.h>

#include <deduce/anagram.hpp>
#include <deduce/error.hpp>
#include <deduce/riddle.hpp>

namespace deduce::test {
namespace {

TEST(WordFinder, EveryLongCallCanBeCancelled) {
  const std::string letters = "the quick brown fox jumps over the lazy dog and runs far away home";
  const ProgressCallback stop = [](const Progress&) { return false; };
  const AnagramOptions options{.max_words = 5, .progress = stop};
  const auto cancelled =
      testing::Throws<Error>(testing::Property(&Error::code, ErrorCode::cancelled));
  EXPECT_THAT([&] { count_anagrams(letters, options); }, cancelled);
  EXPECT_THAT([&] { some_anagrams(letters, 5, true, options); }, cancelled);
  EXPECT_THAT([&] { for_each_anagram(letters, options, [](auto) { return true; }); }, cancelled);
  const WordList long_list{.words = std::vector<Word>(200'000, {"wood"})};
  const RiddleOptions riddle{.dictionary = long_list, .progress = stop};
  EXPECT_THAT([&] { for_each_riddle({"nwes"}, riddle, [](const Riddle& /*riddle*/) {}); },
              cancelled);
}

}  // namespace
}  // namespace deduce::test
