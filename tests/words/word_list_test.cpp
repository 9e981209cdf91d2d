#include <gmock/gmock.h>

#include <deduce/error.hpp>
#include <deduce/limits.hpp>
#include <deduce/word_list.hpp>

#include "support/reference_data.hpp"

namespace deduce {
namespace {

using namespace std::string_view_literals;
using testing::ElementsAre;
using testing::HasSubstr;

/// The entries as `word=weight/`, or the error.
std::string read(std::string_view text) {
  std::ostringstream out;
  try {
    for (const Word& word : read_word_list(text, "mine").words) {
      out << word.text;
      if (word.weight) out << '=' << *word.weight;
      out << '/';
    }
  } catch (const Error& error) {
    return error.what();
  }
  return out.str();
}

TEST(WordList, ReadsWordsHoweverTheyAreSaved) {
  for (const char* text :
       {"crane\nslate\nmound", "\ufeffcrane\r\n\r\nslate\r\nmound\r\n", "crane\rslate\rmound\r",
        " crane \n\tslate\u00a0\nmound", "crane, slate，mound", "crane slate mound",
        "\"crane\";;\n;;\n\"slate\";;\n\"mound\";;", R"(["crane", "slate", "mound"])",
        "word\ncrane\nslate\nmound", "Words\ncrane\nslate\nmound", "1. crane\n2. slate\n3. mound",
        "My list\n\ncrane\nslate\nmound", "# mine\ncrane\nslate\nmound",
        "id,word,note\n7,crane,bird\n8,slate,\n9,mound,\"hill, small\""}) {
    EXPECT_EQ(read(text), "crane/slate/mound/") << text;
  }
}

TEST(WordList, ReadsWeightsHoweverTheyAreSaved) {
  for (const char* text :
       {"crane 0.5\nslate 1200", "```\ncrane,0.5\nslate,1200\nTotal,1200.5\n```",
        "crane\t5.0e-1\nslate\t1,200", "crane;0,5\nslate;1.200", "crane 0,5\nslate 1200",
        "crane,\"0,5\",,\nslate,1200,,", "crane,50%\nslate,1 200",
        "sep=;\nWort;Anzahl\ncrane;0,5\nslate;1200", "Export\ncrane,0.5\nslate,1200",
        "My list,\n,\nword,weight\ncrane,.5\nslate,1200",
        "rank,count,word\n1,0.5,crane\n2,1200,slate"}) {
    EXPECT_EQ(read(text), "crane=0.5/slate=1200/") << text;
  }
}

std::vector<std::string> notes_on(std::string_view text) {
  return read_word_list(text, "mine").notes;
}

TEST(WordList, TakesNoTitleOrTotalForAWordAndSaysSo) {
  for (const char* text : {"Words 2024\ncrane,3.3\nslate,1.3", "Round 1\ncrane;3,3\nslate;1,3",
                           "Table 1\ncrane 3.3\nslate 1.3", "crane,3.3\nslate,1.3\nTotal,4.7"}) {
    EXPECT_EQ(read(text), "crane=3.3/slate=1.3/") << text;
    EXPECT_THAT(notes_on(text), ElementsAre(HasSubstr("mine: skipped line"))) << text;
  }
  EXPECT_EQ(read("Crane 3\nslate 1\nmound 2"), "Crane=3/slate=1/mound=2/");
  EXPECT_EQ(read("crane 5\nTable 4\nmound 2"), "crane=5/Table=4/mound=2/");
  EXPECT_EQ(read("crane\nParis 5\nslate"), "crane=1/Paris=5/slate=1/");
  EXPECT_EQ(read("crane,50\nslate,50\ntotal,95"), "crane=50/slate=50/total=95/");
  EXPECT_EQ(read("crane # heron\nslate\t# a stone\nmound"), "crane/slate/mound/");
}

TEST(WordList, NamesTheColumnsThatItChose) {
  for (const char* text : {"Date,Number,Answer\n2021-06-19,0,crane\n2021-06-20,1,slate",
                           "word,frequency rank\ncrane,2\nslate,900",
                           "Answer,Year\ncrane,2021\nslate,2022", "Word Rank\ncrane 1\nslate 2"}) {
    EXPECT_EQ(read(text), "crane/slate/") << text;
    EXPECT_THAT(notes_on(text), ElementsAre(HasSubstr("no weights"))) << text;
  }
  EXPECT_THAT(notes_on("word,share\ncrane,2\nslate,1"),
              ElementsAre(HasSubstr("weights from 'share'")));
  EXPECT_THAT(notes_on("word,weight\ncrane,2\nslate,1"), ElementsAre());
}

TEST(WordList, NeverTakesTheWeightsForTheCodes) {
  for (const std::string header : {"number,count", "puzzle,weight", "no,weight", "number,share"}) {
    EXPECT_EQ(read(header + "\n1234,5000\n5678,3000"), "1234=5000/5678=3000/") << header;
  }
  EXPECT_EQ(read("word\t# \tweight\ncrane\t1\t5\nslate\t2\t3"), "crane=5/slate=3/");
}

TEST(WordList, KeepsEntriesThatOnlyLookSpecial) {
  EXPECT_EQ(read("words\ncrane\nslate"), "words/crane/slate/");
  EXPECT_EQ(read("CRANE\nabbey's\nice cream\nCRANE"), "CRANE/abbey's/ice cream/CRANE/");
  EXPECT_EQ(read("crane\nslate 3"), "crane=1/slate=3/");
  EXPECT_EQ(read("1234,5678,9012"), "1234/5678/9012/");
  EXPECT_EQ(read("1234,2\n5678,3"), "1234=2/5678=3/");
  EXPECT_EQ(read("12/8*2=3 2\n1-9+11=3 4"), "12/8*2=3=2/1-9+11=3=4/");
}

TEST(WordList, NamesTheLineAndTheCause) {
  const std::vector<std::pair<std::string_view, const char*>> cases = {
      {" \n,,\n", "mine: the list is empty"},
      {"crane\r\nt\xf6lli", "mine, line 2: this is not UTF-8"},
      {"c\0r\0"sv, "line 1: this is not UTF-8"},
      {"crane,2\nslate,-1", "line 2: '-1' is not a weight"},
      {"crane,2\nslate,1e999", "line 2: '1e999' is not a weight"},
      {"crane,2\nslate,many", "line 2: 'many' is not a weight"},
      {"crane,0,5\nslate,0,25", "line 1: this row has more than a word and a weight"},
      {"crane;20\nslate;1,234", "line 2: the weight '1,234' may be a fraction or thousands"},
      {"crane 0.5\nslate", "line 2: this word has no weight"},
      {"word,weight", "mine: the list is empty"},
      {"crane 0\nslate 0", "every weight is 0"},
      {"7 crane\n3 slate", "line 1: a number comes before the word"},
      {"1234,5678\n4321,8765", "line 1: this may be two codes"},
      {"crane\n\"slate", "line 2: a quotation mark has no partner"}};
  for (const auto& [text, message] : cases) EXPECT_THAT(read(text), HasSubstr(message));
  EXPECT_THAT(read(std::string(limits::word_bytes + 1, 'a')), HasSubstr("longer than"));
}

TEST(WordList, TakesNoEntryWithAMistypedWeightForAHeader) {
  EXPECT_THAT(read("crane\t1O\nslate\t2\nshirt\t3\n"), HasSubstr("line 1"));
}

TEST(WordList, ReadsALongBareListLikeAnyOther) {
  std::string text = "word\n";
  for (int line = 0; line < 2000; ++line) text += "crane\n\nslate\n";
  EXPECT_EQ(read(text + "mound"), read(text + "mound\r\n"));
  EXPECT_THAT(read(text + std::string(limits::word_bytes + 1, 'a')), HasSubstr("line 6002:"));
}

TEST(WordList, ReadsEveryLineOfASystemDictionary) {
  const std::string text = test::file_text("/usr/share/dict/words");
  if (text.empty()) GTEST_SKIP() << "install wamerican";
  EXPECT_EQ(std::ssize(read_word_list(text, "words").words), std::ranges::count(text, '\n'));
}

}  // namespace
}  // namespace deduce
