#include <algorithm>
#include <array>
#include <limits>

#include "cli/syntax/grammar.hpp"

namespace deduce::cli {
namespace {

using enum Verb;
using Value = const FlagValue&;

constexpr VerbSet all_verbs = game_verbs | VerbSet{riddle, anagram};
constexpr auto any_number = std::numeric_limits<std::int64_t>::max();

void set_mode(Options& options, Mode mode) {
  if (options.game.mode != Mode::any && options.game.mode != mode) {
    throw Error("--hard and --consistent are two different rules. Give one of them.");
  }
  options.game.mode = mode;
}

void set_repeats(Options& options, bool repeats) {
  if (options.game.repeats == !repeats) {
    throw Error("--repeats and --no-repeats contradict each other. Give one of them.");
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

/// A second list would silently replace the first.
void set_file(std::optional<std::string>& file, Value value) {
  if (file && *file != value.text()) value.refuse("it once, with one file");
  file = value.text();
}

// clang-format off
constexpr auto verb_flags = std::to_array<Flag>({
  {"--count", "", {filter, anagram}, "Print how many there are, and not which",
   [](Options& o, Value) { o.count = true; }},
  {"--limit", "N", {filter, anagram}, "List at most N",
   [](Options& o, Value v) { o.limit = v.large_number(1, any_number); }},
  {"--sort", "likeliest|alpha", {filter}, "The order of the list",
   [](Options& o, Value v) { o.alphabetical = v.choice() == 1; }},
  {"--why", "WORD", {filter}, "Say which turn rules this word out",
   [](Options& o, Value v) { o.why = v.text(); }},
  {"--top", "N", {hint, assist, solve}, "Rank the best N guesses",
   [](Options& o, Value v) { o.top = v.number(1); }},
  {"--secret", "WORD", {play, review}, "The secret, with commas between boards",
   [](Options& o, Value v) { add_words(o.secrets, v); }},
  {"--seed", "N", {play, simulate}, "Draw the same secrets each time",
   [](Options& o, Value v) { o.seed = v.large_number(0, UINT64_MAX); }},
  {"--adversarial", "", {play, solve}, "Absurdle: the host dodges every guess",
   [](Options& o, Value) { o.adversarial = true; }},
  {"--first", "GUESS", {solve, simulate}, "Fix the next guess",
   [](Options& o, Value v) { o.first = v.text(); }},

  {"--objective", "average|worst", {solve}, "The number of guesses to minimise",
   [](Options& o, Value v) {
     o.solve.objective = std::array{Objective::average, Objective::worst}[v.choice()];
   }},
  {"--width", "N", {solve}, "Try N guesses a position: quick, but no proof",
   [](Options& o, Value v) { o.solve.width = v.number(1); }},
  {"--tree", "FILE", {solve}, "Save the strategy: JSON, or text for *.tree",
   [](Options& o, Value v) { set_file(o.tree_file, v); }},
  {"--memory", "MB", {solve}, "The size of the cache (default 1024)",
   [](Options& o, Value v) { o.solve.memory_mb = v.number(1); }},
  {"--checkpoint", "FILE", {solve}, "Record finished work here, and resume from it",
   [](Options& o, Value v) { o.solve.checkpoint = v.text(); }},
  {"--shard", "I/N", {solve}, "Do share I of N, into its own --checkpoint", set_shard},
  {"--merge", "FILE", {solve}, "A shard's checkpoint; give it once per file",
   [](Options& o, Value v) { o.solve.merge.emplace_back(v.text()); }},

  {"--strategy", "best|worst-case|entropy|parts|expected-size", {simulate},
   "How to choose guesses; best is what hint does",
   [](Options& o, Value v) {
     o.simulate.policy = std::array{Policy::best, Policy::worst_case, Policy::entropy,
                                    Policy::parts, Policy::expected_size}[v.choice()];
   }},
  {"--against", "FILE", {simulate}, "Play only the secrets in this list",
   [](Options& o, Value v) { set_file(o.against_file, v); }},
  {"--games", "N", {simulate}, "Games to play on several boards (default 1000)",
   [](Options& o, Value v) { o.simulate.games = v.number(1); }},

  {"--letter-sets", "", {riddle}, "Match the same letters in any order and number",
   [](Options& o, Value) { o.riddle.letter_sets = true; }},
  {"--first-match", "", {riddle}, "Keep one solution for each word",
   [](Options& o, Value) { o.riddle.first_match = true; }},
  {"--not-found", "each|once", {riddle}, "Say it for each word, or if nothing matched",
   [](Options& o, Value v) { o.not_found_once = v.choice() == 1; }},

  {"--max-words", "N", {anagram}, "Use at most N words",
   [](Options& o, Value v) { o.anagram.max_words = v.number(1); }},
  {"--min-length", "N", {anagram}, "Use words of at least N letters",
   [](Options& o, Value v) { o.anagram.min_length = v.number(1); }},
  {"--include", "WORD", {anagram}, "Use this word; may be repeated",
   [](Options& o, Value v) { add_words(o.anagram.include, v); }},
  {"--exclude", "WORD", {anagram}, "Never use this word; may be repeated",
   [](Options& o, Value v) { add_words(o.anagram.exclude, v); }},
  {"--partial", "", {anagram}, "Find single words from some of the letters",
   [](Options& o, Value) { o.anagram.partial = true; }},
  {"--pattern", "PATTERN", {anagram}, "Match a pattern such as c..e",
   [](Options& o, Value v) { o.anagram.pattern = v.text(); }},
});

constexpr auto rule_flags = std::to_array<Flag>({
  {"--length", "N", game_verbs, "Letters (3 to 10), pegs, or Nerdle's 6 or 8",
   [](Options& o, Value v) { o.game.length = v.number(0); }},
  {"--hard", "", game_verbs, "Greens stay and revealed letters are reused",
   [](Options& o, Value) { set_mode(o, Mode::hard); }},
  {"--consistent", "", game_verbs, "Each guess must fit every earlier turn",
   [](Options& o, Value) { set_mode(o, Mode::consistent); }},
  {"--max-guesses", "N|none", game_verbs, "For the whole game (default: tiles 6, pegs none)",
   [](Options& o, Value v) { o.game.max_guesses = v.text() == "none" ? no_limit : v.number(1); }},
  {"--boards", "N", game_verbs, "Several boards at once, in tile games",
   [](Options& o, Value v) { o.game.boards = v.number(1, limits::boards); }},
  {"--ban", "WORD", game_verbs, "A word that the game refuses; may be repeated",
   [](Options& o, Value v) { add_words(o.game.banned, v); }},
});

constexpr auto list_flags = std::to_array<Flag>({
  {"--answers", "FILE", game_verbs, "The possible secrets, with optional weights",
   [](Options& o, Value v) { set_file(o.answers_file, v); }},
  {"--guesses", "FILE", game_verbs, "The legal guesses, besides the answers",
   [](Options& o, Value v) { set_file(o.guesses_file, v); }},
  {"--dictionary", "FILE", all_verbs, "One list for everything, a word a line",
   [](Options& o, Value v) { set_file(o.dictionary_file, v); }},
  {"--fold-accents", "", all_verbs, "Read an accented letter as the plain one",
   [](Options& o, Value) { o.game.accents.fold = true; }},
  {"--keep-letters", "LETTERS", all_verbs, "Letters that --fold-accents leaves alone",
   [](Options& o, Value v) { o.game.accents.keep += v.text(); }},
});

constexpr auto peg_flags = std::to_array<Flag>({
  {"--colors", "N", game_verbs, "Use the first N of 1-9, 0, A-Z",
   [](Options& o, Value v) { o.game.colors = v.number(1); }},
  {"--symbols", "SYMBOLS", game_verbs, "Use these symbols, such as RGBYOP",
   [](Options& o, Value v) { o.game.symbols = v.text(); }},
  {"--repeats", "", game_verbs, "A symbol may occur twice in a code",
   [](Options& o, Value) { set_repeats(o, true); }},
  {"--no-repeats", "", game_verbs, "The symbols of a code all differ",
   [](Options& o, Value) { set_repeats(o, false); }},
  {"--leading-zero", "", game_verbs, "A secret number may start with 0",
   [](Options& o, Value) { o.game.leading_zero = true; }},
});

constexpr auto general_flags = std::to_array<Flag>({
  {"--json", "", all_verbs, "Print one JSON object",
   [](Options& o, Value) { o.json = true; }},
  {"--threads", "N", all_verbs, "Use N threads (default: all cores)",
   [](Options& o, Value v) { o.threads = v.number(1, limits::threads); }},
  {"--high-contrast", "", game_verbs, "Orange and blue tiles for green and yellow",
   [](Options& o, Value) { o.high_contrast = true; }},
});
// clang-format on

constexpr auto flag_group_table = std::to_array<FlagGroup>({
    {"Options", verb_flags},
    {"Rules", rule_flags},
    {"Word lists", list_flags},
    {"Peg games", peg_flags},
    {"General", general_flags},
});

}  // namespace

std::span<const FlagGroup> flag_groups() { return flag_group_table; }

}  // namespace deduce::cli
