#include <fmt/format.h>
#include <gmock/gmock.h>

#include <map>
#include <random>

#include "position/before_game.hpp"
#include "support/playing.hpp"
#include "words/list_reading.hpp"

namespace deduce::test {
namespace {

using testing::HasSubstr;

/// The past answers as `word@date#number/`, or the error.
std::string past_of(const std::string& text, GameOptions options = wordle_of("start alarm")) try {
  options.past = WordList{"past", {{text + '\n'}}};
  const Game game(options);
  const games::Definition& lists = *Internals::of(game).definition;
  std::string all;
  for (const auto& [code, puzzle] : lists.past) {
    all += lists.spelling.spell(code);
    if (puzzle.date != 0) all += fmt::format("@{}", puzzle.date);
    if (puzzle.number) all += fmt::format("#{}", *puzzle.number);
    all += '/';
  }
  return all;
} catch (const Error& error) {
  return error.what();
}

TEST(Past, KeepsTheDatesAndNumbersOfPublishedShapes) {
  const std::string dated = "start@20240131/alarm@20240201/";
  const std::string numbered = "start#7/alarm#8/";
  const std::string both = "start@20240131#7/alarm@20240201#8/";
  for (
      const auto& [text, expected] : std::vector<std::pair<std::string, std::string>>{
          {R"([{"date": "2024-01-31", "word": "start"}, {"date": "2024-02-01", "word": "alarm"}])",
           dated},
          {R"({"2024-01-31": "start", "2024-02-01": "alarm"})", dated},
          {"31.01.2024;start\n01.02.2024;alarm", dated},
          {"31/01/24 start\n01/02/24 alarm", dated},
          {"start,31-Jan-24\nalarm,1-Feb-24", dated},
          {"Wednesday, 31st January 2024: start\nThu, Feb 1, 2024: alarm", dated},
          {"2024-01-31T05:00:00Z,start\n2024-02-01 05:00,alarm", dated},
          {"start 7\nalarm 8", numbered},
          {"#7 start\n#8 alarm", numbered},
          {"7,start\n8,alarm", numbered},
          {"1706659200.0 7 START\n1706745600.0 8 ALARM", "start/alarm/"},
          {"start,FALSE,alarm", "start/false/alarm/"},
          {"Jan 31 2024 Day 7 START\nFeb 01 2024 Day 8 ALARM", both},
          {"Date\tWordle #\tWord\n1/31/2024\t7\tstart\n2/1/2024\t8\talarm", both},
          {R"([{"id": "7", "date": "1/31/2024", "word": "start"}, {"id": "8", "date": "2/1/2024", "word": "alarm"}])",
           both},
          {R"(let all = [{"date": "2024-01-31", "number": 7, "word": "start", "epoch": 17},
                          {"date": "2024-02-01", "number": 8, "word": "alarm", "epoch": 18}])",
           both},
          {",,,Percent in,\nDate,Contest number,Word,1 try,2 "
           "tries\n1/31/2024,7,start,1,3\n2/1/2024,8,alarm,4,1",
           both},
          {"answer,epoch,missing,puzzle,\"puzzle_date\"\nSTART,17,no,7,\"2024-01-31\"\nALARM,18,no,"
           "8,\"2024-02-01\"",
           both},
          {"# Taken from a site\n<<<<<<< HEAD\nstart\n=======\nalarm", "start/alarm/"},
          {"1. start\n2. alarm", "start/alarm/"},
          {"START, alarm", "start/alarm/"},
          {"start 01/02/24\nalarm 02/02/24", "start/alarm/"},
          {"Wordle 1,234: start", "start#1234/"},
          {"cigar\nREBUT #1 06/20/21\nWordle 2, June 21, 2021: sissy\nhumph | awake | blush",
           "cigar/rebut@20210620#1/sissy@20210621#2/humph/awake/blush/"}}) {
    EXPECT_EQ(past_of(text), expected) << text;
  }
}

TEST(Past, KeepsEveryAnswerAfterALabel) {
  for (const char* text : {"Past answers: start, alarm, award", "Used: START ALARM AWARD",
                           "S: start\nA: alarm award", "March: start alarm\nApril: award",
                           "start\tto begin\nalarm\ta loud noise\naward\ta prize"}) {
    EXPECT_EQ(past_of(text), "start/alarm/award/") << text;
  }
}

TEST(Past, PartsAnAnswerFromItsNumber) {
  for (const char* text : {"1.start\n2.alarm", "1-start\n2-alarm", "start=1\nalarm=2",
                           "#1\u00a0start\n2\u00a0alarm"}) {
    EXPECT_EQ(past_of(text), past_of("1 start\n2 alarm")) << text;
  }
}

TEST(Past, TakesNoOtherColumnOrLabelForAnAnswer) {
  for (const char* text : {"answer,my first guess\nstart,alarm", "guess,solution\nalarm,start",
                           "Today: start", "today:start", "Heute: start", "Today's answer: start",
                           "start: to begin again", "Daily words\nstart"}) {
    EXPECT_EQ(past_of(text), "start/") << text;
  }
  EXPECT_THAT(past_of("word,is_used\nstart,true\nalarm,false"), HasSubstr("'is_used'"));
  EXPECT_THAT(past_of("word,used\nstart,1\nalarm,0"), HasSubstr("'used'"));
  EXPECT_THAT(past_of("word,occurrence,day\nstart,1e-9,\nalarm,2e-9,12"), HasSubstr("'day'"));
  for (const char* text :
       {"start,false\nalarm,false", "start,used\nalarm,", "start,1\nalarm,0\naward,1"}) {
    EXPECT_THAT(past_of(text), HasSubstr("may say which words count")) << text;
  }
  EXPECT_EQ(past_of("2024-01-31,1234", {.name = "bulls"}), "1234@20240131/");
}

TEST(Past, AListThatGivesNoWordIsAnError) {
  for (const char* text : {"", "[]", "nothing is in this list", "12\n13", "planet\nrocket"}) {
    EXPECT_THAT(past_of(text), testing::AnyOf(HasSubstr("no word"), HasSubstr("no entry"))) << text;
  }
}

TEST(Past, AGameIsJudgedByTheListAsItWasBeforeIt) {
  const auto chances = [](const State& state) {
    std::vector<std::pair<std::string, double>> all;
    for (const Index secret : state.candidates()) {
      all.emplace_back(state.spelling().spell(state.definition().guesses[secret]),
                       state.definition().weight(secret));
    }
    return all;
  };
  const auto with_past = [](const char* text) {
    GameOptions options = wordle_of("bills fills hills kills mills");
    if (*text != '\0') options.past = WordList{"past", {{text}}};
    return State(Game(options));
  };
  for (const auto& [listed, before] : std::vector<std::pair<const char*, const char*>>{
           {"bills fills hills", "bills hills"},
           {"fills", ""},
           {"mills kills", "mills kills"},
           {"hills 3\nfills 2\nmills 1", "mills"},
           {"2024-01-03 hills\n2023-12-31 mills\n2024-01-02 fills\nkills", "mills kills"},
           {"fills #1\nmills #2\nfills #3\nhills #4", "fills mills"}}) {
    const State state = with_past(listed);
    EXPECT_EQ(chances(with_past_before_game(state, std::vector{state.spelling().read("fills")})),
              chances(with_past(before)))
        << listed;
  }
}

using Weighted = std::map<std::string, int>;

/// The list as a table in a random form, with a title, further columns and empty rows.
std::string as_table(const Weighted& list, bool weights, std::mt19937& random) {
  const auto one_in = [&](unsigned count) { return random() % count == 0; };
  const std::string mark(1, ",;\t| "[random() % 5]);
  const std::string end = one_in(2) ? "\n" : "\r\n";
  const std::string quote = mark != " " && one_in(3) ? "\"" : "";
  const bool headed = one_in(2);
  const bool capitals = one_in(3);
  std::vector<std::string> columns{"word"};
  if (weights) columns.emplace_back("count");
  if (one_in(2)) columns.insert(columns.begin(), weights && !headed ? "row" : "date");
  if (mark != " " && one_in(2) && (headed || columns[0] != "date")) columns.emplace_back("note");
  if (headed) std::ranges::shuffle(columns, random);
  std::string text = one_in(4) ? "\ufeff" : "";
  if (one_in(2)) text += (capitals || one_in(2) ? "My word list:" : "My word list") + end;
  const auto add_row = [&](const std::map<std::string, std::string>& cells) {
    for (const std::string& name : columns) {
      text += fmt::format("{0}{1}{2}{1}", name == columns[0] ? "" : mark, quote,
                          cells.empty() ? name : cells.at(name));
    }
    text += end + (one_in(5) ? mark + end : "") + (one_in(9) ? "# a comment" + end : "");
  };
  if (headed) add_row({});
  int row = 0;
  for (const auto& [word, weight] : list) {
    std::string written = word;
    for (char& letter : written) letter = static_cast<char>(letter - (capitals ? 'a' - 'A' : 0));
    ++row;
    add_row({{"word", written},
             {"count", std::to_string(weight)},
             {"row", std::to_string(row)},
             {"date", fmt::format("{}-03-15", 1950 + row)},
             {"note", "seen at noon"}});
  }
  return text;
}

std::string as_code(const Weighted& list, bool weights, std::mt19937& random) {
  using Form = std::array<const char*, 4>;  // its start, an entry, what parts entries, its end
  const std::vector<Form> forms =
      weights ? std::vector<Form>{{"{", R"("{}": {})", ", ", "}"},
                                  {"[", R"(["{}", {}])", ",\n", "]"},
                                  {R"({"rows": [)",
                                   R"({{"note": "a, b", "word": "{}", "count": {}}})", ",", "]}"}}
              : std::vector<Form>{{"[", R"("{}")", ",", "]"},
                                  {"WORDS = (\n", "'{}'", ",\n", ",\n)\n"},
                                  {"[", R"({{"solution": "{}", "id": {}}})", ",", "]"},
                                  {"99\n", "{}/S", "\n", "\n"}};
  const auto [start, entry, between, end] = forms[random() % forms.size()];
  std::string text;
  for (const auto& [word, weight] : list) {
    text += (text.empty() ? start : between) + fmt::format(fmt::runtime(entry), word, weight);
  }
  return text + end;
}

TEST(Lists, EveryFormGivesEveryOptionTheSameWordsAndWeights) {
  std::mt19937 random(1);
  for (int round = 0; round < 1500; ++round) {
    const bool weights = random() % 2 == 0;
    Weighted list;
    for (const auto size = 3 + random() % (round % 20 == 0 ? 150 : 6); list.size() < size;) {
      std::string word;
      while (word.size() < 5) word += static_cast<char>('a' + random() % 26);
      list[word] = weights ? static_cast<int>(1 + random() % 900) : 1;
    }
    const std::string text = (round % 4 == 0 ? as_code : as_table)(list, weights, random);
    SCOPED_TRACE(text);
    for (const bool past : {false, true}) {
      Weighted read;
      ASSERT_EQ(refusal([&] {
                  for (const Word& word : words::read_list(text, "list", past).words) {
                    const std::string lower = words::Alphabet().written(word.text);
                    if (lower.size() == 5) {
                      read[lower] = past && list.contains(lower)
                                        ? list[lower]
                                        : static_cast<int>(word.weight.value_or(1));
                    }
                  }
                }),
                "(accepted)");
      ASSERT_EQ(read, list) << past;
    }
  }
}

}  // namespace
}  // namespace deduce::test
