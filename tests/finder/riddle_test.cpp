#include <gmock/gmock.h>

#include <algorithm>
#include <deduce/error.hpp>
#include <deduce/riddle.hpp>
#include <random>
#include <sstream>

#include "support/playing.hpp"

namespace deduce {
namespace {

std::vector<Riddle> solve_riddles(const std::vector<std::string>& words,
                                  const RiddleOptions& options = {}) {
  std::vector<Riddle> riddles;
  for_each_riddle(words, options, [&](const Riddle& riddle) { riddles.push_back(riddle); });
  return riddles;
}

/// Each riddle's solutions, closed by a slash.
std::string solve(const std::string& text, RiddleOptions options = {}) {
  std::istringstream stream(text);
  RiddleInput input = read_riddles(stream);
  options.dictionary = std::move(input.dictionary);
  std::string result;
  for (const Riddle& riddle : solve_riddles(input.words, options)) {
    for (const RiddleSolution& solution : riddle.solutions) result += solution.word + ' ';
    result += '/';
  }
  return result;
}

TEST(Riddle, SolvesTheClassicExamples) {
  EXPECT_EQ(solve("conection,today\nconnection,wrong,today"), "connection /today /");
  EXPECT_EQ(solve("bdni,wooood\nbind,wrong,wood"), "bind /wood /");
  EXPECT_EQ(solve("nwes,xyz,wod\nnews,wood,dow"), "news //wood dow /");
  EXPECT_EQ(solve("dow\nwood"), "/");
  EXPECT_EQ(solve("dow\nwood", {.letter_sets = true}), "wood /");
  EXPECT_EQ(solve("wod\nwood,dow", {.first_match = true}), "wood /");
}

TEST(Riddle, ReadsLinesAsPeoplePasteThem) {
  EXPECT_EQ(solve("```text\nnwes\nnews\n```\n"), "news /");
  EXPECT_EQ(solve("\ufeff谜面: NWES，wo od\r\n谜底库： News, woo od,News,\r\n"), "News /woo od /");
  EXPECT_EQ(solve("ｎｗｅｓ;élan\rnews;LANE\u0301\r"), "news /LANE\u0301 /");
  EXPECT_EQ(solve("élan\nlane", {.accents = {.fold = true}}), "lane /");
  EXPECT_EQ(solve("nwes。\nnews."), "news /");
  EXPECT_EQ(solve("nwes\nnews.,wood"), "news /");
  EXPECT_EQ(solve("\nnews\n"), "");
  EXPECT_EQ(solve("nwes\n\n"), "/");
}

Remarks notes_on(const std::string& text) {
  std::istringstream stream(text);
  return read_riddles(stream).notes;
}

TEST(Riddle, PassesOverEmptyRowsWhereThereAreMoreThanTwoLines) {
  for (const char* text : {"\nnwes,wod\nnews,wood", "nwes,wod\r\r\nnews,wood\r\r\n",
                           "sep=;\nnwes;wod\n;;\nnews;wood\n;;\n",
                           "# mine\nRiddles:\nnwes,wod\nLibrary:\nnews,wood\n"}) {
    EXPECT_EQ(solve(text), "news /wood /") << text;
    EXPECT_TRUE(notes_on(text).empty()) << text;
  }
}

TEST(Riddle, SaysWhatItLeavesOut) {
  for (const auto& [text, note] : {std::pair{"my riddles\n\nnwes,wod\nnews,wood", "line 1"},
                                   {"Puzzle,,\nnwes,wod\nnews,wood", "title"},
                                   {"riddle,library\nnwes,wod\nnews,wood", "title"},
                                   {"riddles,nwes,wod\nlibrary,news,wood", "labels"},
                                   {"nwes,wod\nnews,wood\ndow", "after line 2"}}) {
    EXPECT_EQ(solve(text), "news /wood /") << text;
    EXPECT_THAT(notes_on(text), testing::ElementsAre(testing::HasSubstr(note))) << text;
  }
}

TEST(Riddle, KeepsTwoLinesOfDataWhateverTrailsThem) {
  for (const char* end : {"\u00a0\n", "\"\"\n", "# end\n", "```\n", "。"}) {
    EXPECT_EQ(solve(std::string("谜面: wo od\n谜底库: wood\n") + end), "wood /") << end;
    EXPECT_EQ(solve(std::string("nwes\n\n") + end), "/") << end;
  }
  EXPECT_EQ(solve("\ufeff```\nnwes\nnews\n```\n"), "news /");
  EXPECT_EQ(solve("words,yrarbil\nlibrary,sword"), "sword /library /");
  EXPECT_EQ(solve("u.s.\nu.s.,s.u."), "u.s. s.u. /");
}

TEST(Riddle, TakesNoEndlessProseForTitles) {
  std::string prose;
  for (int line = 0; line < 100; ++line) prose += line % 2 == 0 ? "Hello there\n" : "Good day\n";
  EXPECT_THAT(test::refusal([&] { return notes_on(prose); }), testing::HasSubstr("more than 50"));
}

TEST(Riddle, NeedsTwoLinesAndReadsNoMore) {
  const auto refusal = [](const char* text) { return test::refusal([&] { return solve(text); }); };
  EXPECT_THAT(refusal("nwes\n"), testing::HasSubstr("line 1: the input stops"));
  EXPECT_THAT(refusal("nwes\nn\xe9ws"), testing::HasSubstr("line 2: this is not UTF-8"));
  std::istringstream stream("a\nb\nc");
  read_riddles(stream);
  EXPECT_EQ(stream.get(), 'c');
}

TEST(Riddle, LooksUpTheLexiconCommonestFirst) {
  const auto riddles = solve_riddles({"nwes", "woood"});
  EXPECT_EQ(riddles[0].solutions.at(0).word, "news");
  EXPECT_EQ(riddles[0].solutions.at(0).rule, RiddleRule::rearranged);
  EXPECT_EQ(riddles[1].solutions.at(0).word, "wood");
  EXPECT_EQ(riddles[1].solutions.at(0).rule, RiddleRule::first_copies);
}

TEST(Riddle, AgreesWithComparingEveryPair) {
  const auto first_copies = [](const std::string& word) {
    std::string result;
    for (const char letter : word) {
      if (result.find(letter) == std::string::npos) result += letter;
    }
    return result;
  };
  std::mt19937 random(1);
  std::vector<std::string> words;
  std::string line;
  while (words.size() < 200) {
    std::string word(1 + random() % 5, ' ');
    for (char& letter : word) letter = "abcd"[random() % 4];
    if (std::ranges::count(words, word) == 0) line += words.emplace_back(word) + ',';
  }
  std::string expected;
  for (const std::string& riddle : words) {
    for (const std::string& word : words) {
      if (std::ranges::is_permutation(riddle, word) || first_copies(riddle) == first_copies(word)) {
        expected += word + ' ';
      }
    }
    expected += '/';
  }
  EXPECT_EQ(solve(line + '\n' + line), expected);
}

}  // namespace
}  // namespace deduce
