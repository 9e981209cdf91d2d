#include "cli/manual/manual.hpp"
#include "cli/syntax/help.hpp"

namespace deduce::cli {
namespace {

constexpr std::string_view exit_code_help =
    "0: done. 1: nothing fits, no strategy exists, or a strategy fails verify.\n"
    "2: bad usage, unreadable input or a failed write. 130: stopped by Ctrl-C.";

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

std::string verb_section(const Verb& verb) {
  std::string text =
      ".SS\n" + roff(verb.usage()) + roff(std::string(verb.summary) + ".") + roff(verb.details);
  std::string shared;
  for (const OptionGroup& group : service::option_groups()) {
    for (const Option& option : group.options) {
      if (!verb.uses(option)) continue;
      if (&group == &service::option_groups().front()) {
        text += tagged(flag_usage(option), option.help);
      } else {
        shared += " " + option.flag();
      }
    }
  }
  text += ".PP\n" + roff("Shared options:" + shared);
  return text + ".PP\n.EX\n" + roff(verb.examples) + ".EE\n";
}

}  // namespace

std::string man_page() {
  std::string page = ".TH DEDUCE 1 \"\" \"deduce " DEDUCE_VERSION
                     "\" \"User Commands\"\n"
                     ".SH NAME\ndeduce \\- solve Wordle, Mastermind and other guessing games\n"
                     ".SH SYNOPSIS\n.nf\n" +
                     roff("deduce GAME VERB [TURN...] [options]");
  for (const Verb& verb : command_verbs()) {
    if (!verb.needs_game) page += roff(verb.usage());
  }
  page += ".fi\n.SH TURNS\n" + roff(turn_help) + ".SH GAMES\n";
  for (const games::Entry& game : games::catalogue()) page += tagged(game.name, game.summary);
  page += ".SH COMMANDS\n";
  for (const Verb& verb : command_verbs()) page += verb_section(verb);
  page += ".SH SHARED OPTIONS\n";
  for (const OptionGroup& group : service::option_groups().subspan(1)) {
    page += ".SS\n" + roff(group.title);
    for (const Option& option : group.options) {
      page += tagged(flag_usage(option), option.help);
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
