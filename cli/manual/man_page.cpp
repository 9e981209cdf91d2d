#include "cli/manual/manual.hpp"
#include "cli/syntax/grammar.hpp"

namespace deduce::cli {
namespace {

/// Whole lines of text, safe from being read as requests.
std::string roff(std::string_view text) {
  std::string escaped = "\\&";
  for (const char byte : text) {
    if (byte == '-' || byte == '\\') escaped += '\\';
    escaped += byte;
    if (byte == '\n') escaped += "\\&";
  }
  return escaped + "\n";
}

std::string tagged(std::string_view tag, std::string_view text) {
  return ".TP\n.B\n" + roff(tag) + roff(text);
}

std::string verb_section(const VerbSyntax& verb) {
  std::string text =
      ".SS\n" + roff(usage(verb)) + roff(std::string(verb.summary) + ".") + roff(verb.details);
  for (const Flag& flag : flag_groups().front().flags) {
    if (!flag.verbs.contains(verb.verb)) continue;
    text += tagged(std::string(flag.name) + " " + std::string(flag.value), flag.help);
  }
  return text + ".PP\n.EX\n" + roff(verb.examples) + ".EE\n";
}

}  // namespace

std::string man_page() {
  std::string page = ".TH DEDUCE 1 \"\" \"deduce " DEDUCE_VERSION
                     "\" \"User Commands\"\n"
                     ".SH NAME\ndeduce \\- solve Wordle, Mastermind and other guessing games\n"
                     ".SH SYNOPSIS\n.nf\n" +
                     roff("deduce GAME VERB [TURN...] [options]") +
                     roff(usage(syntax_of(Verb::riddle))) + roff(usage(syntax_of(Verb::anagram))) +
                     ".fi\n.SH TURNS\n" + roff(turn_help) + ".SH GAMES\n";
  for (const GameSyntax& game : games()) page += tagged(game.name, game.summary);
  page += ".SH COMMANDS\n";
  for (const VerbSyntax& verb : verbs()) page += verb_section(verb);
  page += ".SH SHARED OPTIONS\n";
  for (const FlagGroup& group : flag_groups().subspan(1)) {
    page += ".SS\n" + roff(group.title);
    for (const Flag& flag : group.flags) {
      page += tagged(std::string(flag.name) + " " + std::string(flag.value), flag.help);
    }
  }
  return page + tagged("--help", "Show a verb's options and examples") +
         tagged("--version", "Show the version") + ".SH EXIT STATUS\n" + roff(exit_code_help) +
         ".SH ENVIRONMENT\n" + tagged("NO_COLOR", "Turns colour off when it is not empty") +
         ".SH SEE ALSO\n" +
         roff(
             "The manual in share/doc/deduce/docs has the rules, the formats and the JSON fields.");
}

}  // namespace deduce::cli
