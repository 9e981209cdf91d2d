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

Remarks notes_on(std::string_view text) { return read_word_list(text, "mine").notes; }

TEST(WordList, TakesNoTitleOrTotalForAWordAndSaysSo) {
  for (const char* text : {"Words 2024\ncrane,3.3\nslate,1.3", "Round 1\ncrane;3,3\nslate;1,3",
                           "Table 1\ncrane 3.3\nslate 1.3", "crane,3.3\nslate,1.3\nTotal,4.7"}) {
    EXPECT_EQ(read(text), "crane=3.3/slate=1.3/") << text;
    EXPECT_THAT(notes_on(text), ElementsAre(HasSubstr("mine: skipped "))) << text;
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
  EXPECT_THAT(notes_on("id,word,share\n5,crane,2\n6,slate,1"),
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
  EXPECT_EQ(read("guess,index,crane\nslate,mound"), "guess/index/crane/slate/mound/");
  EXPECT_EQ(read("[mine]\ncrane\n#2309 words\nslate"), "[mine]/crane/slate/");
  EXPECT_EQ(read("crane\nslate 3"), "crane=1/slate=3/");
  EXPECT_EQ(read("1234 5678 9012\n3456 7890"), "1234/5678/9012/3456/7890/");
  EXPECT_EQ(read("1. 1234\n2. 5678"), "1234/5678/");
  EXPECT_EQ(read("5678,30\n1234,1000"), "5678=30/1234=1000/");
  EXPECT_EQ(read("\"ice cream\" 2\n\"crane\" 3"), "ice cream=2/crane=3/");
  EXPECT_EQ(read("1234,5678,9012"), "1234/5678/9012/");
  EXPECT_EQ(read("1234,2\n5678,3"), "1234=2/5678=3/");
  EXPECT_EQ(read("12/8*2=3 2\n1-9+11=3 4"), "12/8*2=3=2/1-9+11=3=4/");
}

TEST(WordList, ReadsJson) {
  for (
      const char* text :
      {R"({"crane": 0.5, "slate": 2})", R"([["crane", 0.5], ["slate", 2]])",
       R"([{"word": "crane", "freq": 0.5}, {"freq": 2, "word": "slate", "tags": ["a"]}])",
       R"({"updated": "today", "data": [{"w": "crane", "p_count": 0.5}, {"w": "slate", "p_count": 2}]})",
       "```json\n{\"crane\": 0.5, \"slate\": 2}\n```",
       R"({"crane": {"count": 0.5}, "slate": {"count": 2}})",
       R"(let all = [{"word": "crane", "weight": 0.5}, {"word": "slate", "weight": 2}];)"}) {
    EXPECT_EQ(read(text), "crane=0.5/slate=2/") << text;
  }
}

TEST(WordList, TakesNoDateOrResultForAWeight) {
  EXPECT_EQ(read("2024-01-01,start\n2024-01-02,alarm"), "start/alarm/");
  EXPECT_EQ(read("expression,result\n6+3+3,12\n1-1-1,-1\n2*2*3,12"), "6+3+3/1-1-1/2*2*3/");
  EXPECT_EQ(read("12-3-4,2\n6+3+3,1"), "12-3-4=2/6+3+3=1/");
}

TEST(WordList, EachFixThatAMessageNamesWorks) {
  struct Case {
    std::string rows, header, words;
  };
  for (const auto& [rows, header, words] : std::vector<Case>{
           {"7 crane\n3 slate", "weight,word", "crane=7/slate=3/"},
           {"7,crane\n3,slate", "weight,word", "crane=7/slate=3/"},
           {"1234,5678\n4321,8765", "code,weight", "1234=5678/4321=8765/"},
           {"crane,bird\nslate,rock", "word,note", "crane/slate/"},
           {"abaca a fibre plant\naback toward the rear", "word,note", "abaca/aback/"},
           {"start,true\nalarm,false", "word,note", "start/alarm/"},
           {"2024-01-01,start,alarm", "date,word,note", "start/"},
           {"2024-01-01,start,5", "date,word,weight", "start=5/"}}) {
    EXPECT_THAT(read(rows), HasSubstr("add the header '" + header + "'")) << rows;
    EXPECT_EQ(read((header + '\n').append(rows)), words) << rows;
  }
  EXPECT_THAT(read("word,size\ncrane,2"),
              HasSubstr("'size' has numbers; name it 'weight', or name it 'note'"));
  EXPECT_EQ(read("word,weight\ncrane,2"), "crane=2/");
  EXPECT_EQ(read("word,note\ncrane,2"), "crane/");
  EXPECT_THAT(read("word,is_used\nstart,true\nalarm,false"),
              HasSubstr("'is_used' may say which words count; keep only those rows"));
  EXPECT_EQ(read("word,is_used\nstart,true"), "start/");
}

TEST(WordList, ReadsAnArrayInSourceCode) {
  for (const char* text :
       {R"(const words = ["cigar","rebut","sissy"];)", R"({"words": ["cigar", "rebut", "sissy"]})",
        "WORDS = (\n    'cigar',  # the first\n    'rebut',\n    'sissy',\n)\n",
        "// Ours\nexport default [\n\t\"cigar\",\n\t// \"gone\",\n\t\"rebut\", \"sissy\" // z\n]",
        R"(var a=1,b=["cigar","rebut","sissy"],c=2;)", "[cigar, rebut, sissy]",
        "const fs = require(\"fs\");\nlet all: string[] = ['cigar', 'rebut', 'sissy'];",
        R"(String[] words = {"cigar", "rebut", "sissy"};)", R"(new Set(["cigar","rebut","sissy"]))",
        "\ufeff[\r\n  \"cigar\",\r\n  \"rebut\",\r\n  \"sissy\"\r\n]\r\n"}) {
    EXPECT_EQ(read(text), "cigar/rebut/sissy/") << text;
  }
  EXPECT_EQ(read(R"(["t\u00f6lli", "abbey's"])"), "tölli/abbey's/");
  EXPECT_EQ(read("word,tags\ncrane,\"['a', 'b']\"\nslate,\"['c']\""), "crane/slate/");
  EXPECT_THAT(notes_on("a\nb\nc\nwords = ['crane']"), ElementsAre(HasSubstr("skipped 3 lines")));
}

TEST(WordList, ReadsTheStemsOfAHunspellDictionary) {
  for (const char* text :
       {"4\ncrane/SM\nslate/DSG\nabbey\ntrace/ADSG\n",
        "4\r\n\tA remark\r\ncrane/1,22\r\nslate/S po:noun\r\nabbey\t1\r\ntrace"}) {
    EXPECT_EQ(read(text), "crane/slate/abbey/trace/") << text;
    EXPECT_THAT(notes_on(text), ElementsAre(HasSubstr("Hunspell")));
  }
  std::string late_flags = "402\n";
  for (int line = 0; line < 400; ++line) late_flags += "baraon\n";
  EXPECT_THAT(read(late_flags + "libre\nlibro/S"), testing::EndsWith("baraon/libre/libro/"));
  EXPECT_EQ(read("crane\ninput/output"), "crane/input/output/");
  EXPECT_EQ(read("1234\n5678"), "1234/5678/");
}

TEST(WordList, TakesNoWordOfADefinitionOrAHint) {
  for (const char* text :
       {"ABACA a fibre plant [n -S]\nABACK toward the rear [adv]\nCRANE to bend [v CRANED, CRANES]",
        "ABACA\tfibre plant, in 2 kinds\nABACK\t(obsolete) rear\nCRANE\theron",
        "ABACA: fibre\nABACK: toward the rear\nCRANE: heron",
        "ABACA fibre\nABACK rears\nCRANE heron",
        "1. ABACA - Fibre\n2. ABACK - Rears\n3. CRANE - Heron",
        "ABACA,a plant\nABACK,\"rear, once\"\nCRANE,heron",
        "word,hint\nABACA,fibre\nABACK,rears\nCRANE,heron",
        "answer;category\nABACA;fibre\nABACK;way\nCRANE;heron"}) {
    EXPECT_EQ(read(text), "ABACA/ABACK/CRANE/") << text;
    EXPECT_THAT(notes_on(text), ElementsAre(HasSubstr("mine: read the "))) << text;
  }
  EXPECT_EQ(read("crane,heron\nslate,stone"), "crane/heron/slate/stone/");
  EXPECT_THAT(notes_on("crane,heron\nslate,stone"), ElementsAre(HasSubstr("every cell")));
}

TEST(WordList, ReadsAQuotedCellOfSeveralLines) {
  const std::string text =
      "word,weight,note\ncrane,2,\"a bird,\n# or a \"\"hoist\"\"\"\nslate,1,rock";
  EXPECT_EQ(read(text), "crane=2/slate=1/");
  EXPECT_THAT(read(text + "\nmound,x"), HasSubstr("line 5:"));
}

TEST(WordList, CutsEveryRowAtTheListsSeparator) {
  EXPECT_EQ(read("counterclockwise,5\nuncharacteristic,2"),
            "counterclockwise=5/uncharacteristic=2/");
  EXPECT_EQ(read("café,5\nthé,2"), "café=5/thé=2/");
  EXPECT_EQ(read("word,note,weight\ncrane,\"see # 5 // 6\",2"), "crane=2/");
  EXPECT_EQ(read("ice cream,5\nhot dog,2"), "ice cream=5/hot dog=2/");
  EXPECT_EQ(read("weight;word\n0,5;crane\n1,5;slate"), "crane=0.5/slate=1.5/");
  EXPECT_EQ(read("crane 0,5\nslate 1,5"), "crane=0.5/slate=1.5/");
  EXPECT_EQ(read("crane,3\nslate 2\nmound;1"), "crane=3/slate=2/mound=1/");
  EXPECT_EQ(read("Day,No,Word,Note\n1 May 2021,0,crane,a\tb\n2 May 2021,1,slate,c;d"),
            "crane/slate/");
}

TEST(WordList, CountsTheRowsThatHaveNoWord) {
  EXPECT_EQ(read("word,weight\ncrane,2\n,7\nslate,1"), "crane=2/slate=1/");
  EXPECT_THAT(notes_on("word,weight\ncrane,2\n,7"), ElementsAre(HasSubstr("no word in 1 ")));
}

TEST(WordList, NamesTheLineAndTheCause) {
  const std::vector<std::pair<std::string_view, const char*>> cases = {
      {" \n,,\n", "mine: the list is empty"},
      {"crane\r\nt\xf6lli", "mine, line 2: this is not UTF-8"},
      {"c\0r\0"sv, "line 1: this is not UTF-8"},
      {"crane,2\nslate,-1", "line 2: '-1' is not a weight"},
      {"crane,2\nslate,1e999", "line 2: '1e999' is not a weight"},
      {"crane,2\nslate,many", "line 2: 'many' is not a weight"},
      {"crane,0,5\nslate,0,25", "line 1: this row has too many cells"},
      {"crane;20\nslate;1,234", "line 2: the weight may be a fraction or thousands"},
      {"crane 0.5\nslate", "line 2: this word has no weight"},
      {"word,weight", "mine: the list is empty"},
      {"crane 0\nslate 0", "every weight is 0"},
      {"7 crane\n3 slate", "line 1: a number comes before the word"},
      {"1234,5678\n4321,8765", "line 1: this may be two codes"},
      {"crane,\"bird\nslate,rock\nmound,\"hill\"", "line 1: a quotation mark has no partner"},
      {"crane,bird\nslate,rock", "line 1: these may be words, or a word and a remark"},
      {"abaca a fibre plant\naback toward the rear", "these may be words"},
      {"a = ['crane']\nb = ['slate']", "line 2: a second array"},
      {R"({"a": ["crane"], "b": ["slate"]})", "a second array"},
      {R"([{"word": "crane"}, "slate"])", "make every entry a record"},
      {"[{word: 'crane'}]", "line 1: this is neither JSON nor an array"},
      {"{\"word\": \"crane\"}\n{\"word\": \"slate\"}", "put all in one array"},
      {R"(["crane", "slate")", "line 1: this bracket is never closed"},
      {"crane,about 2\nslate,1", "line 2: only some rows have a weight"},
      {"crane\n\"slate", "line 2: a quotation mark has no partner"}};
  for (const auto& [text, message] : cases) EXPECT_THAT(read(text), HasSubstr(message));
  EXPECT_THAT(read(std::string(limits::word_bytes + 1, 'a')), HasSubstr("longer than"));
}

TEST(WordList, TakesNoEntryWithAMistypedWeightForAHeader) {
  EXPECT_THAT(read("crane\t1O\nslate\t2\nshirt\t3\n"), HasSubstr("line 1"));
}

TEST(WordList, ReadsBareLinesLikeAnyOthers) {
  std::string text = "word\n";
  for (int line = 0; line < 2000; ++line) text += "crane\n\nslate\n";
  std::string padded;
  for (const char byte : text) padded += byte == '\n' ? " ,\r\n" : std::string(1, byte);
  EXPECT_EQ(read(text + "mound"), read(padded + "mound"));
  EXPECT_THAT(read(text + "mound 5"), testing::EndsWith("slate=1/mound=5/"));
  EXPECT_THAT(read(text + std::string(limits::word_bytes + 1, 'a')), HasSubstr("line 6002:"));
}

TEST(WordList, ReadsEveryLineOfASystemDictionary) {
  const std::string text = test::file_text("/usr/share/dict/words");
  if (text.empty()) GTEST_SKIP() << "install wamerican";
  EXPECT_EQ(std::ssize(read_word_list(text, "words").words), std::ranges::count(text, '\n'));
}

}  // namespace
}  // namespace deduce
