#include <array>

#include "cli/syntax/grammar.hpp"

namespace deduce::cli {
namespace {

constexpr auto game_table = std::to_array<GameSyntax>({
    {"wordle", "A word, scored in green, yellow and grey tiles"},
    {"nerdle", "An equation, scored in tiles"},
    {"number", "A number from 1000 to 9999, scored as xAyB"},
    {"bulls", "Bulls and Cows: four different digits"},
    {"mastermind", "Four pegs of six colours"},
});

constexpr auto verb_table = std::to_array<VerbSyntax>({
    {Verb::score, "score", "GUESS SECRET", "Print the feedback that a guess gets",
     "In Wordle, two words of the same length need no --length.",
     "deduce wordle score crane react\n"
     "deduce mastermind score 1122 1234"},
    {Verb::filter, "filter", "[TURN...]", "List the secrets that fit, likeliest first",
     "Without turns it reads standard input: a turn a line, share text, or the green,\n"
     "yellow and grey blocks, each ended by END.",
     "deduce wordle filter crane:bygbb\n"
     "deduce wordle filter limit:bybbg --why unfit\n"
     "deduce bulls filter 4089:0A0B --count"},
    {Verb::answer, "answer", "[TURN...]", "Print the secret if only one fits, else NA",
     "Without turns it reads standard input: a turn a line, or a count and that many turns.",
     "deduce number answer 4815:1A1B 5716:0A1B 7842:0A1B 4901:0A0B 8585:3A0B 8555:2A1B\n"
     "deduce wordle answer salet:bbbyb mound:yybbb biome:bygyy"},
    {Verb::hint, "hint", "[TURN...]", "Suggest the best next guesses",
     "Expected guesses include the suggested one. With - it reads turns from standard input.",
     "deduce wordle hint crane:bygbb\n"
     "deduce wordle hint --boards 2 crane:bygbb,bbbbb\n"
     "deduce mastermind hint 1122:1A0B --top 3"},
    {Verb::assist, "assist", "[TURN...]", "Keep track of a live game, with hints and undo",
     "Type each turn as you play it, or help for the other commands.",
     "deduce wordle assist\n"
     "deduce wordle assist --hard crane:bygbb"},
    {Verb::play, "play", "", "Host a game, and review it at the end",
     "Type a guess a line, /hint for a hint, or /quit to give up.",
     "deduce wordle play\n"
     "deduce wordle play --adversarial\n"
     "deduce bulls play --seed 7"},
    {Verb::review, "review", "GUESS...", "Grade a game for skill and luck",
     "The last guess is the secret unless --secret names it. Turns may stand for guesses.\n"
     "With - it reads share text from standard input, and the guesses go with its rows.",
     "deduce wordle review crane moist point\n"
     "deduce wordle review crane moist --secret joint\n"
     "deduce mastermind review 1122:1A0B 1344:0A1B"},
    {Verb::solve, "solve", "[TURN...]", "Find the optimal strategy and prove it",
     "The total sums the guesses still to be made over all secrets. Ctrl-C prints the best\n"
     "so far. It handles one board.",
     "deduce wordle solve crane:bygbb --top 3\n"
     "deduce mastermind solve --colors 4 --tree strategy.json\n"
     "deduce nerdle solve --length 6 --objective worst"},
    {Verb::simulate, "simulate", "[TURN...]", "Play every secret and show how the games went",
     "A game goes on past the guess limit, and then counts as lost. On several boards it\n"
     "plays a seeded sample.",
     "deduce mastermind simulate --strategy worst-case\n"
     "deduce nerdle simulate --length 6 --boards 2 --games 20"},
    {Verb::verify, "verify", "TREE [TURN...]", "Replay a strategy file against every secret",
     "Give the options that the strategy was solved with. A name that ends in .tree is in\n"
     "Selby's text format, and any other is JSON. With - it reads JSON from standard input.",
     "deduce mastermind verify strategy.json --colors 4"},
    {Verb::riddle, "riddle", "[WORD...]", "Find the words behind jumbled or stretched ones",
     "Without words it reads two lines from standard input: the riddle words, then the\n"
     "library, both separated by commas.",
     "deduce riddle nwes woood\n"
     "deduce riddle dow --letter-sets"},
    {Verb::anagram, "anagram", "LETTERS", "Find the words that use up some letters",
     "? or _ is a blank. A terminal gets the best few, and a pipe gets them all.",
     "deduce anagram \"dirty room\" --max-words 2\n"
     "deduce anagram retain_ --partial --min-length 7\n"
     "deduce anagram conversation --count"},
});

}  // namespace

std::span<const GameSyntax> games() { return game_table; }
std::span<const VerbSyntax> verbs() { return verb_table; }

const std::string_view turn_help =
    "A turn is GUESS:FEEDBACK. Tiles are g (green), y (yellow) and b (grey), as in\n"
    "crane:bygbb, with commas between boards. Pegs are 1234:1A2B, where A counts the\n"
    "right places and B the other right symbols. In Nerdle, x may stand for *.";

const std::string_view exit_code_help =
    "0: done. 1: nothing fits, no strategy exists, or a strategy fails verify.\n"
    "2: bad usage, unreadable input or a failed write. 130: stopped by Ctrl-C.";

}  // namespace deduce::cli
