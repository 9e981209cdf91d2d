#include "cli/syntax/help.hpp"

#include <cstddef>

namespace deduce::cli {
namespace {

/// A name and its text in two columns, or on two lines if the name is too wide.
std::string help_row(std::string_view name, std::string_view text, std::size_t column) {
  std::string row = "  " + std::string(name);
  row += row.size() + 2 <= column ? std::string(column - row.size(), ' ')
                                  : "\n" + std::string(column, ' ');
  return row.append(text) + "\n";
}

std::string examples_section(std::string_view examples) {
  std::string section = "\nExamples:\n";
  for (const std::string& example : split(examples, '\n')) section += "  " + example + "\n";
  return section;
}

}  // namespace

std::string overview(std::string_view game) {
  constexpr std::size_t column = 14;
  const std::string subject(game.empty() ? "GAME" : game);
  std::string text = "Deduce solves guessing games.\n\nUsage:\n  deduce " + subject +
                     " VERB [TURN...] [options]\n  " + usage(syntax_of(Verb::riddle)) + "\n  " +
                     usage(syntax_of(Verb::anagram)) + "\n\nGames:\n";
  for (const GameSyntax& each : games()) text += help_row(each.name, each.summary, column);
  text += "\nVerbs:\n";
  for (const VerbSyntax& verb : verbs()) {
    if (verb.verb == Verb::riddle) text += "\nWord finders:\n";
    text += help_row(verb.name, verb.summary, column);
  }
  return text + "\n" + std::string(turn_help) + "\n" +
         examples_section(
             "deduce wordle assist\n"
             "deduce wordle hint crane:bygbb\n"
             "deduce bulls filter 1234:1A2B\n"
             "deduce anagram \"dirty room\"") +
         "\nFor the options of a verb: deduce " + subject + " VERB --help\n";
}

std::string help_for(const VerbSyntax& verb, std::string_view game) {
  constexpr std::size_t column = 28;
  std::string text = std::string(verb.summary) + ".\n\nUsage: " + usage(verb, game) + "\n\n" +
                     std::string(verb.details) + "\n";
  if (verb.arguments.find("TURN") != std::string_view::npos) {
    text += "\n" + std::string(turn_help) + "\n";
  }
  for (const FlagGroup& group : flag_groups()) {
    std::string rows;
    for (const Flag& flag : group.flags) {
      if (!flag.verbs.contains(verb.verb)) continue;
      rows += help_row(std::string(flag.name) + " " + std::string(flag.value), flag.help, column);
    }
    if (!rows.empty()) text += "\n" + std::string(group.title) + ":\n" + rows;
  }
  return text + examples_section(verb.examples);
}

}  // namespace deduce::cli
