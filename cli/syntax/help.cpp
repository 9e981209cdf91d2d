#include "cli/syntax/help.hpp"

#include "cli/system/text.hpp"

namespace deduce::cli {
namespace {

/// A name and its text in two columns, or on two lines if the name is too wide.
std::string help_row(std::string_view name, std::string_view text, std::size_t column) {
  std::string row = "  " + std::string(name);
  row += row.size() + 2 <= column ? std::string(column - row.size(), ' ')
                                  : "\n" + std::string(column, ' ');
  return row.append(text) + "\n";
}

/// How turns are written, and in the game if it is one.
std::string turns_section(std::string_view game) {
  std::string section = "\n" + std::string(turn_help) + "\n";
  const games::Entry* known = service::find_game(game);
  if (known == nullptr) return section;
  const games::Description feedback = known->rules(known->codes.usual_length)->description();
  const std::string text = fmt::format("A turn of {} is like {}. {} {}", game, known->example,
                                       feedback.help, feedback.caveat);
  return section + wrapped(std::string(words::trimmed(text)), 80) + "\n";
}

std::string examples_section(std::string_view examples) {
  std::string section = "\nExamples:\n";
  for (const auto example : words::pieces(examples, "\n")) {
    section += fmt::format("  {}\n", example);
  }
  return section;
}

}  // namespace

std::string overview(std::string_view game) {
  constexpr std::size_t column = 14;
  const std::string subject(game);
  std::string text = "Deduce solves guessing games.\n\nUsage:\n  deduce " + subject +
                     " VERB [TURN...] [options]\n";
  std::string of_games;
  std::string of_no_game;
  for (const Verb& verb : command_verbs()) {
    if (!verb.needs_game) text += "  " + verb.usage() + "\n";
    (verb.needs_game ? of_games : of_no_game) += help_row(verb.name, verb.summary, column);
  }
  text += "\nGames:\n";
  for (const games::Entry& each : games::catalogue()) {
    text += help_row(each.name, each.summary, column);
  }
  text += "\nVerbs:\n" + of_games + "\nWithout a game:\n" + of_no_game;
  return text + turns_section(game) +
         examples_section(
             "deduce wordle assist\n"
             "deduce wordle hint crane:bygbb\n"
             "deduce bulls filter 1234:1A2B\n"
             "deduce anagram \"dirty room\"") +
         "\nFor the options of a verb: deduce " + subject + " VERB --help\n";
}

std::string help_for(const Verb& verb, std::string_view game) {
  constexpr std::size_t column = 28;
  std::string text = std::string(verb.summary) + ".\n\nUsage: " + verb.usage(game) + "\n\n" +
                     std::string(verb.details) + "\n";
  if (verb.arguments.find("TURN") != std::string_view::npos) {
    text += turns_section(game);
  }
  for (const OptionGroup& group : service::option_groups()) {
    std::string rows;
    for (const Option& option : group.options) {
      if (verb.uses(option) && option.suits(game)) {
        rows += help_row(flag_usage(option), option.help, column);
      }
    }
    if (!rows.empty()) text += "\n" + std::string(group.title) + ":\n" + rows;
  }
  return text + examples_section(verb.examples);
}

}  // namespace deduce::cli
