#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>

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

void set_repeats(Options& options, bool repeats) {
  if (options.game.repeats == !repeats) {
    throw Error(ErrorCode::option_conflict,
                "--repeats and --no-repeats contradict each other. Give one of them.",
                {.option = "repeats"});
  }
  options.game.repeats = repeats;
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
   [](Options& o, Value v) { set_once(o.tree_file, v.text(), v); }},
  {"sheet", "FILE", "Save a cheat sheet: *.html, *.md or *.dot",
   [](Options& o, Value v) { set_once(o.sheet_file, v.text(), v); }},
  {"certificate", "FILE", "Save a proof of the result, for deduce-check",
   [](Options& o, Value v) { set_once(o.certificate_file, v.text(), v); }},
  {"with_sheets", "", "Put the cheat sheets in the JSON report",
   [](Options& o, Value) { o.with_sheets = true; }},
  {"with_strategy", "", "Put the strategy in the JSON report",
   [](Options& o, Value) { o.with_strategy = true; }},
  {"memory", "MB", "The size of the cache (default 1024)",
   [](Options& o, Value v) { o.solve.memory_mb = v.number(1); }},
  {"checkpoint", "FILE", "Record finished work here, and resume from it",
   [](Options& o, Value v) { o.solve.checkpoint = v.text(); }},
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

  {"format", "blocks|number|riddle", "The classic format of the input",
   [](Options& o, Value v) { o.format = std::array{"blocks", "number", "riddle"}[v.choice()]; }},
});

constexpr auto rule_group = std::to_array<Option>({
  {"length", "N", "Letters (3 to 10), pegs or symbols in a secret",
   [](Options& o, Value v) { o.game.length = v.number(0); }},
  {"hard", "", "Greens stay and revealed letters are reused",
   [](Options& o, Value) { set_mode(o, Mode::hard); }},
  {"consistent", "", "Each guess must fit every earlier turn",
   [](Options& o, Value) { set_mode(o, Mode::consistent); }},
  {"max_guesses", "N|none", "For the whole game, in place of its own limit",
   [](Options& o, Value v) { o.game.max_guesses = v.text() == "none" ? no_limit : v.number(1); }},
  {"boards", "N", "Several boards at once",
   [](Options& o, Value v) { o.game.boards = v.number(1, limits::boards); }},
  {"commutative", "", "Nerdle: terms in another order win too",
   [](Options& o, Value) { o.game.commutative = true; }},
  {"target", "N", "Mathler: the number that every sum equals",
   [](Options& o, Value v) { o.game.target = v.number(0); }},
  {"ban", "WORD", "A word that the game refuses; may be repeated",
   [](Options& o, Value v) { add_words(o.game.banned, v); }, repeated},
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
  {"vocabulary", "common|all", "Prefer everyday words, or take the very best",
   [](Options& o, Value v) {
     o.game.vocabulary = std::array{Vocabulary::common, Vocabulary::all}[v.choice()];
   }},
  {"offensive", "", "Treat slurs and obscenities like other words",
   [](Options& o, Value) { o.game.offensive = true; }},
  {"language", "CODE", "Read letters as this language does, such as tr",
   [](Options& o, Value v) { o.game.language = v.text(); }},
  {"fold_accents", "", "Read an accented letter as the plain one",
   [](Options& o, Value) { o.game.accents.fold = true; }},
  {"keep_letters", "LETTERS", "Letters that --fold-accents leaves alone",
   [](Options& o, Value v) { o.game.accents.keep += v.text(); }, repeated},
});

constexpr auto peg_group = std::to_array<Option>({
  {"colors", "N", "Use the first N of 1-9, 0, A-Z",
   [](Options& o, Value v) { o.game.colors = v.number(1); }},
  {"symbols", "SYMBOLS", "Use these symbols, such as RGBYOP",
   [](Options& o, Value v) { o.game.symbols = v.text(); }},
  {"repeats", "", "A symbol may occur twice in a code",
   [](Options& o, Value) { set_repeats(o, true); }},
  {"no_repeats", "", "The symbols of a code all differ",
   [](Options& o, Value) { set_repeats(o, false); }},
  {"leading_zero", "", "A secret number may start with 0",
   [](Options& o, Value) { o.game.leading_zero = true; }},
});

constexpr auto general_group = std::to_array<Option>({
  {"json", "", "Print one JSON object",
   [](Options& o, Value) { o.json = true; }},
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

constexpr auto option_group_table = std::to_array<OptionGroup>({
    {"Options", verb_group},
    {"Rules", rule_group},
    {"Word lists", list_group},
    {"Symbols", peg_group},
    {"General", general_group},
});

}  // namespace

std::span<const OptionGroup> option_groups() { return option_group_table; }

}  // namespace deduce::service
