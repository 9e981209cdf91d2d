#include "cli/syntax/parse.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include "cli/syntax/help.hpp"

namespace deduce::cli {
namespace {

using service::Request;
using Words = std::vector<std::string>;

/// `max_guesses` for `--max-guesses=3`.
std::string option_name(const std::string& flag) {
  std::string name = flag.substr(0, flag.find('='));
  name.erase(0, name.find_first_not_of('-'));
  std::ranges::replace(name, '-', '_');
  return name;
}

/// Removes the first word that is neither a flag nor a flag's value, so that flags may stand before
/// the game and the verb. Returns it in lower case, or nothing if there is none.
std::string take_name(Words& words) {
  for (std::size_t index = 0; index < words.size(); ++index) {
    if (!words[index].starts_with('-')) {
      std::string name = deduce::words::lower_case(words[index]);
      words.erase(words.begin() + static_cast<std::ptrdiff_t>(index));
      return name;
    }
    const Option* option = service::find_option(option_name(words[index]));
    if (option != nullptr && !option->value.empty() && option->flag() == words[index]) ++index;
  }
  return {};
}

[[noreturn]] void refuse_flag(const std::string& word, const Request& request) {
  const Option& meant = request.option_named(option_name(word));
  throw Error(
      ErrorCode::unknown_option,
      say("{} is not an option. Did you mean {}?", word.substr(0, word.find('=')), meant.flag()),
      {.option = std::string(meant.name)});
}

/// Only this verb's flags are given to CLI11: building every verb would slow each start.
void declare_flags(CLI::App& app, const Verb& verb) {
  app.allow_extras()->set_help_flag();
  for (const Option& option : service::all_options()) {
    if (!verb.accepts(option)) continue;
    if (option.value.empty()) {
      app.add_flag(option.flag())->disable_flag_override();
    } else {
      app.add_option(option.flag())->type_name(std::string(option.value))->take_all();
    }
  }
}

void read_flags(Words words, Request& request) {
  CLI::App app;
  declare_flags(app, *request.verb);
  std::ranges::reverse(words);
  try {
    app.parse(words);
  } catch (const CLI::ParseError& error) {
    throw Error(ErrorCode::bad_option,
                std::string(error.what()) + ". Add --help to see how each option is written.");
  }
  bool past_flags = false;
  for (const std::string& word : app.remaining()) {
    if (word == "--" && !past_flags) {
      past_flags = true;
      continue;
    }
    if (word.size() > 1 && word.starts_with('-') && !past_flags) refuse_flag(word, request);
    request.arguments.push_back(word);
  }
  for (const CLI::Option* given : app.get_options()) {
    for (const std::string& text : given->results()) {
      request.set(request.option_named(option_name(given->get_name())), text);
    }
  }
}

}  // namespace

bool has_flag(const Words& words, std::string_view flag) {
  const auto end = std::ranges::find(words, "--");
  return std::find(words.begin(), end, flag) != end;
}

std::variant<Request, std::string> parse(Words words) {
  if (has_flag(words, "--version")) return "deduce " DEDUCE_VERSION "\n";
  bool wants_help = has_flag(words, "--help") || has_flag(words, "-h");
  std::string name = take_name(words);
  if (name == "help") {
    wants_help = true;
    name = take_name(words);
  }
  std::string game;
  if (service::find_verb(name) == nullptr) game = std::exchange(name, take_name(words));
  const Verb* verb = service::find_verb(name);
  if (wants_help) {
    if (service::find_game(game) == nullptr) game = "GAME";
    return verb != nullptr && verb->on_command_line ? help_for(*verb, game) : overview(game);
  }
  Request request(game, name);
  if (!request.verb->on_command_line) {
    throw Error(ErrorCode::unknown_verb,
                "\"" + name + "\" is a verb for programs. Send it through deduce batch.");
  }
  read_flags(std::move(words), request);
  return request;
}

}  // namespace deduce::cli
