#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>

#include "games/rule_fields.hpp"
#include "service/grammar.hpp"

namespace deduce::service {
namespace {

using enum Option::Kind;
using Value = const OptionValue&;

constexpr auto any_number = std::numeric_limits<std::int64_t>::max();

void set_mode(Options& options, Mode mode) {
  if (options.game.mode != Mode::any && options.game.mode != mode) {
    throw Error(ErrorCode::option_conflict,
                "--hard and --consistent are two different rules. Give one of them.",
                {.option = "consistent"});
  }
  options.game.mode = mode;
}

void set_repeats(std::optional<bool>& rule, bool repeats) {
  if (rule == !repeats) {
    throw Error(ErrorCode::option_conflict,
                "--repeats and --no-repeats contradict each other. Give one of them.",
                {.option = "repeats"});
  }
  rule = repeats;
}

void set_shard(Options& options, Value value) {
  const std::size_t slash = value.text().find('/');
  if (slash == std::string::npos) value.refuse("a shard and the number of shards, such as 2/8");
  options.solve.shards = value.part(slash + 1, std::string::npos).number(1);
  options.solve.shard = value.part(0, slash).number(1, options.solve.shards);
}

void add_words(std::vector<std::string>& words, Value value) {
  std::ranges::move(split(value.text(), ','), std::back_inserter(words));
}

/// A second file would silently replace the first.
template <class File>
void set_once(std::optional<File>& file, const File& given, Value value) {
  if (file && *file != given) value.refuse("it once, with one file");
  file = given;
}

void set_rule(Options& options, Value value) {
  const auto set = [&]<class Member>(const games::Rule& rule, Member& member) {
    if (rule.name != value.option().name) return;
    if constexpr (std::is_same_v<Member, bool>) {
      member = true;
    } else if constexpr (std::is_same_v<Member, std::optional<bool>>) {
      set_repeats(member, true);
    } else if constexpr (std::is_same_v<Member, std::string>) {
      member = (rule.repeated ? member : "") + value.text();
    } else if constexpr (std::is_same_v<Member, std::vector<std::string>>) {
      add_words(member, value);
    } else if constexpr (std::is_enum_v<Member>) {
      const auto names = games::names_of(member);
      const auto name = std::ranges::find(names, value.option().choices()[value.choice()]);
      member = static_cast<Member>(name - names.begin());
    } else {
      const bool takes_none = rule.value.ends_with("none");
      member = takes_none && value.text() == "none" ? no_limit : value.number(takes_none ? 1 : 0);
    }
  };
  games::for_each_rule(set, options.game);
}

void set_effort(Options& options, Value value) {
  const std::string text = value.text();
  char* end = nullptr;
  options.effort = std::strtod(text.c_str(), &end);
  if (text == "max") {
    options.effort = max_effort;
  } else if (*end != '\0' || !(options.effort > 0)) {
    value.refuse("a number above 0, or max");
  }
}

// clang-format off
constexpr auto verb_group = std::to_array<Option>({
  {"count", "", "Print how many there are, and not which",
   [](Options& o, Value) { o.count = true; }},
  {"limit", "N", "List at most N",
   [](Options& o, Value v) { o.limit = v.large_number(1, any_number); }},
  {"sort", "likeliest|alpha|score", "The order; score is a word's in Scrabble",
   [](Options& o, Value v) {
     o.order = std::array{WordOrder::commonest, WordOrder::alphabetical,
                          WordOrder::score}[v.choice()];
   }},
  {"why", "WORD", "Say which turn rules this word out",
   [](Options& o, Value v) { o.why = v.text(); }},
  {"guess", "WORD", "A guess to rate; may be repeated",
   [](Options& o, Value v) { add_words(o.rated, v); }, repeated},
  {"level", "1|2|3", "How much to tell",
   [](Options& o, Value v) { o.level = v.number(1, 3); }},
  {"effort", "N|max", "Search N times as long, or until it is proven", set_effort},
  {"top", "N", "Rank the best N guesses",
   [](Options& o, Value v) { o.top = v.number(1); }},
  {"secret", "WORD", "The secret, with commas between boards",
   [](Options& o, Value v) { add_words(o.secrets, v); }, repeated},
  {"seed", "N", "Draw the same secrets each time",
   [](Options& o, Value v) { o.seed = v.large_number(0, UINT64_MAX); }},
  {"adversarial", "", "Absurdle: the host dodges every guess",
   [](Options& o, Value) { o.adversarial = true; }},
  {"first", "GUESS,...", "Fix the next guesses; solve finds the best one for a last _",
   [](Options& o, Value v) { o.first = v.text(); }},

  {"weighted", "", "Take every secret that fits, with its weight",
   [](Options& o, Value) { o.weighted = true; }},
  {"objective", "average|worst", "The number of guesses to minimise",
   [](Options& o, Value v) {
     o.solve.objective = std::array{Objective::average, Objective::worst}[v.choice()];
   }},
  {"width", "N", "Try N guesses a position: quick, but no proof",
   [](Options& o, Value v) { o.solve.width = v.number(1); }},
  {"tree", "FILE", "Save the strategy: JSON, or text for *.tree",
   [](Options& o, Value v) { set_once(o.tree_file, v.text(), v); }, output},
  {"sheet", "FILE", "Save a cheat sheet: *.html, *.md or *.dot",
   [](Options& o, Value v) { set_once(o.sheet_file, v.text(), v); }, output},
  {"certificate", "FILE", "Save a proof of the result, for deduce-check",
   [](Options& o, Value v) { set_once(o.certificate_file, v.text(), v); }, output},
  {"with_sheets", "", "Put the cheat sheets in the JSON report",
   [](Options& o, Value) { o.with_sheets = true; }},
  {"with_strategy", "", "Put the strategy in the JSON report",
   [](Options& o, Value) { o.with_strategy = true; }},
  {"memory", "MB", "The size of the cache (default 1024)",
   [](Options& o, Value v) { o.solve.memory_mb = v.number(1); }},
  {"checkpoint", "FILE", "Record finished work here, and resume from it",
   [](Options& o, Value v) { o.solve.checkpoint = v.text(); }, output},
  {"shard", "I/N", "Do share I of N, into its own --checkpoint", set_shard},
  {"merge", "FILE", "A shard's checkpoint; give it once per file",
   [](Options& o, Value v) { o.solve.merge.emplace_back(v.text()); }, repeated},

  {"strategy", "best|worst-case|entropy|parts|expected-size",
   "How to choose guesses; best is what hint does",
   [](Options& o, Value v) {
     o.simulate.policy = std::array{Policy::best, Policy::worst_case, Policy::entropy,
                                    Policy::parts, Policy::expected_size}[v.choice()];
   }},
  {"against", "FILE", "Play only the secrets in this list",
   [](Options& o, Value v) { set_once(o.against, v.list(), v); }, list},
  {"games", "N", "Games to play on several boards (default 1000)",
   [](Options& o, Value v) { o.simulate.games = v.number(1); }},

  {"letter_sets", "", "Match the same letters in any order and number",
   [](Options& o, Value) { o.riddle.letter_sets = true; }},
  {"first_match", "", "Keep one solution for each word",
   [](Options& o, Value) { o.riddle.first_match = true; }},
  {"not_found", "each|once", "Say it for each word, or if nothing matched",
   [](Options& o, Value v) { o.not_found_once = v.choice() == 1; }},

  {"best", "", "List the best first, as on a terminal",
   [](Options& o, Value) { o.best = true; }},
  {"max_words", "N", "Use at most N words",
   [](Options& o, Value v) { o.anagram.max_words = v.number(1); }},
  {"min_length", "N", "Use words of at least N letters",
   [](Options& o, Value v) { o.anagram.min_length = v.number(1); }},
  {"include", "WORD", "Use this word; may be repeated",
   [](Options& o, Value v) { add_words(o.anagram.include, v); }, repeated},
  {"exclude", "WORD", "Never use this word; may be repeated",
   [](Options& o, Value v) { add_words(o.anagram.exclude, v); }, repeated},
  {"partial", "", "Find single words from some of the letters",
   [](Options& o, Value) { o.anagram.partial = true; }},
  {"pattern", "PATTERN", "Match a pattern such as c..e or c[ao]*e",
   [](Options& o, Value v) { o.anagram.pattern = v.text(); }},
  {"on_board", "LETTERS", "Letters on the board, which the word must use",
   [](Options& o, Value v) { o.anagram.on_board = v.text(); }},
  {"has", "LETTERS", "Use each of these letters, as often as it is given",
   [](Options& o, Value v) { o.has += v.text(); }, repeated},
  {"without", "LETTERS", "Use none of these letters",
   [](Options& o, Value v) { o.without += v.text(); }, repeated},
  {"only", "LETTERS", "Use no other letters, but these any number of times",
   [](Options& o, Value v) { o.only += v.text(); }, repeated},

  {"files", "DIR", "Let requests read and write under this folder",
   [](Options& o, Value v) { o.files = v.text(); }},
  {"format", "blocks|number|riddle", "The classic format of the input",
   [](Options& o, Value v) { o.format = formats::ClassicFormat(v.choice()); }},
});

// The other rules are declared in `GameOptions`.
constexpr auto rule_group = std::to_array<Option>({
  {"hard", "", "Greens stay and revealed letters are reused",
   [](Options& o, Value) { set_mode(o, Mode::hard); }},
  {"consistent", "", "Each guess must fit every earlier turn",
   [](Options& o, Value) { set_mode(o, Mode::consistent); }},
  {"no_repeats", "", "The symbols of a code all differ",
   [](Options& o, Value) { set_repeats(o.game.repeats, false); }},
});

constexpr auto list_group = std::to_array<Option>({
  {"answers", "FILE", "The possible secrets, with optional weights",
   [](Options& o, Value v) { set_once(o.answers, v.list(), v); }, list},
  {"guesses", "FILE", "The legal guesses, besides the answers",
   [](Options& o, Value v) { set_once(o.guesses, v.list(), v); }, list},
  {"dictionary", "FILE", "One list for everything, a word a line",
   [](Options& o, Value v) { set_once(o.dictionary, v.list(), v); }, list},
  {"past", "FILE", "Earlier answers, which are far less likely",
   [](Options& o, Value v) { set_once(o.past, v.list(), v); }, list},
});

constexpr auto general_group = std::to_array<Option>({
  {"json", "", "Print one JSON object",
   [](Options& o, Value) { o.json = true; }},
  {"details", "", "In JSON, give notes and errors as data too",
   [](Options& o, Value) { o.details = true; }},
  {"threads", "N", "Use N threads (default: all cores)",
   [](Options& o, Value v) { o.threads = v.number(1, limits::threads); }},
  {"spoiler_free", "", "Name no word that could be the secret",
   [](Options& o, Value) { o.spoiler_free = true; }},
  {"revealed", "WORD", "A word that --spoiler-free may name",
   [](Options& o, Value v) { add_words(o.revealed, v); }, repeated},
  {"high_contrast", "", "Orange and blue tiles for green and yellow",
   [](Options& o, Value) { o.high_contrast = true; }},
});
// clang-format on

std::vector<Option> all_rules() {
  std::vector<Option> rules;
  games::for_each_rule([&](const games::Rule& rule) {
    if (rule.help.empty()) return;
    rules.push_back(
        {rule.name, rule.value, rule.help, set_rule, rule.repeated ? repeated : single});
  });
  rules.insert(rules.begin() + 1, rule_group.begin(), rule_group.end());
  return rules;
}

}  // namespace

std::span<const OptionGroup> option_groups() {
  static const std::vector<Option> rules = all_rules();
  static const auto groups = std::to_array<OptionGroup>({{"Options", verb_group},
                                                         {"Rules", rules, true},
                                                         {"Word lists", list_group, true},
                                                         {"General", general_group}});
  return groups;
}

}  // namespace deduce::service
