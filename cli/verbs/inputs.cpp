#include "cli/verbs/inputs.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <iostream>
#include <utility>

#include "cli/syntax/grammar.hpp"
#include "cli/system/files.hpp"
#include "cli/system/text.hpp"
#include "cli/system/writer.hpp"

namespace deduce::cli {
namespace {

Position read_piped_position(const Game& game, std::span<const std::string> arguments) {
  std::vector<std::string> guesses;
  for (const std::string& argument : arguments) {
    if (argument != "-" && !is_turn(argument)) guesses.push_back(argument);
  }
  const std::string_view expected =
      game.has_tiles()
          ? "Type the green, yellow and grey blocks, each ended by END; or turns, then Ctrl-D."
          : "Type a count and that many turns, such as 1234 1A2B; or turns, then Ctrl-D.";
  const Reading reading = at_place("standard input", [&] {
    return read_position(game, open_standard_input(expected), guesses);
  });
  std::ranges::for_each(reading.notes, note);
  return reading.position;
}

}  // namespace

std::optional<WordList> load_list(const std::optional<std::string>& path, std::string_view flag) {
  if (!path) return std::nullopt;
  WordList list = read_word_list(read_file(*path, flag), *path);
  std::ranges::for_each(std::exchange(list.notes, {}), note);
  return list;
}

GameOptions load_rules(const Options& options) {
  GameOptions rules = options.game;
  rules.answers = load_list(options.answers_file, "--answers");
  rules.guesses = load_list(options.guesses_file, "--guesses");
  if (std::optional<WordList> dictionary = load_list(options.dictionary_file, "--dictionary")) {
    if (rules.answers && rules.guesses) {
      throw Error("--answers and --guesses leave --dictionary nothing to do. Leave one out.");
    }
    if (!rules.answers) rules.answers = dictionary;
    if (!rules.guesses) rules.guesses = std::move(dictionary);
  }
  return rules;
}

Game load_game(const GameOptions& rules) {
  Game game(rules);
  std::ranges::for_each(game.notes(), note);
  return game;
}

std::istream& open_standard_input(std::string_view expected) {
  if (isatty(STDIN_FILENO) != 0 && standard_error().is_terminal()) note(expected);
  return std::cin;
}

bool is_turn(std::string_view argument) {
  return argument.find_first_of(": \t") != std::string_view::npos ||
         argument.find("：") != std::string_view::npos;
}

Position load_position(const Game& game, std::span<const std::string> arguments) {
  const bool piped = std::ranges::count(arguments, "-") != 0;
  Position position = piped ? read_piped_position(game, arguments) : Position(game);
  for (const std::string& argument : arguments) {
    if (piped && !is_turn(argument)) continue;
    const Turn turn = read_turn(argument);
    position = at_place(argument, [&] { return position.after(turn); });
  }
  return position;
}

Position load_position(const Options& options) {
  const bool reads_by_default = options.verb == Verb::filter || options.verb == Verb::answer;
  const Game game = load_game(load_rules(options));
  if (options.arguments.empty()) {
    if (reads_by_default) return read_piped_position(game, {});
    if (isatty(STDIN_FILENO) == 0 && std::cin.rdbuf()->in_avail() > 0) {
      note("Standard input was not read. Add - to take turns from it.");
    }
  }
  return load_position(game, options.arguments);
}

void expect_arguments(const Options& options, std::size_t least, std::size_t most) {
  const std::size_t given = options.arguments.size();
  if (given >= least && given <= most) return;
  const VerbSyntax& verb = syntax_of(options.verb);
  throw Error(fmt::format("{} got too {} arguments. Write it as: {}", verb.name,
                          given < least ? "few" : "many", usage(verb, options.game.name)));
}

StrategyFormat strategy_format(std::string_view path) {
  return lower_case(path).ends_with(".tree") ? StrategyFormat::tree : StrategyFormat::json;
}

void check_secrets(const Game& game, const std::vector<std::string>& secrets) {
  if (std::ssize(secrets) != game.boards()) {
    throw Error(
        fmt::format("--secret must name {} here, not {}. Give one for each board, with "
                    "commas between them.",
                    game.boards(), secrets.size()));
  }
  for (const std::string& secret : secrets) {
    at_place("the secret", [&] { return game.score(secret, secret); });
  }
}

}  // namespace deduce::cli
