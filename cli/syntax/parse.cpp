#include "cli/syntax/parse.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include "cli/syntax/grammar.hpp"
#include "cli/syntax/help.hpp"

namespace deduce::cli {
namespace {

using Words = std::vector<std::string>;

bool has_flag(const Words& words, std::string_view flag) {
  const auto end = std::ranges::find(words, "--");
  return std::find(words.begin(), end, flag) != end;
}

/// Removes the first word that is neither a flag nor a flag's value, so that flags may stand before
/// the game and the verb. Returns it in lower case, or nothing if there is none.
std::string take_name(Words& words) {
  for (std::size_t index = 0; index < words.size(); ++index) {
    if (!words[index].starts_with('-')) {
      std::string name = CLI::detail::to_lower(words[index]);
      words.erase(words.begin() + static_cast<std::ptrdiff_t>(index));
      return name;
    }
    const Flag* flag = find_flag(words[index]);
    if (flag != nullptr && !flag->value.empty()) ++index;
  }
  return {};
}

const VerbSyntax* find_verb(std::string_view name) {
  const auto found = std::ranges::find(verbs(), name, &VerbSyntax::name);
  return found == verbs().end() ? nullptr : &*found;
}

std::string verb_names(VerbSet set) {
  Words names;
  for (const VerbSyntax& verb : verbs()) {
    if (set.contains(verb.verb)) names.emplace_back(verb.name);
  }
  return CLI::detail::join(names, ", ");
}

[[noreturn]] void refuse_game(const std::string& name) {
  const std::string choices =
      CLI::detail::join(games(), [](const GameSyntax& game) { return game.name; }, ", ");
  if (find_verb(name) != nullptr) {
    throw Error("\"" + name + "\" needs a game before it, as in: deduce wordle " + name +
                ". The games are " + choices + ".");
  }
  throw Error((name.empty() ? "No game was named" : "\"" + name + "\" is not a game") +
              ". Start with " + choices + ", riddle or anagram, or see deduce --help.");
}

[[noreturn]] void refuse_verb(const std::string& name, const std::string& game) {
  throw Error((name.empty() ? "A verb is missing" : "\"" + name + "\" is not a verb") + " after " +
              game + ". Give one of " + verb_names(game_verbs) + ", as in: deduce " + game +
              " hint");
}

[[noreturn]] void refuse_flag(const std::string& word, const VerbSyntax& verb) {
  const std::string name = word.substr(0, word.find('='));
  if (const Flag* flag = find_flag(name)) {
    throw Error(name + " is not an option of " + std::string(verb.name) +
                ". Leave it out; it goes with " + verb_names(flag->verbs) + ".");
  }
  throw Error(name + " is not an option. Add --help to see those of " + std::string(verb.name) +
              ".");
}

/// Only this verb's flags are given to CLI11: building every verb would slow each start.
void declare_flags(CLI::App& app, Verb verb) {
  app.allow_extras()->set_help_flag();
  for (const FlagGroup& group : flag_groups()) {
    for (const Flag& flag : group.flags) {
      if (!flag.verbs.contains(verb)) continue;
      const std::string name(flag.name);
      if (flag.value.empty()) {
        app.add_flag(name)->disable_flag_override();
      } else {
        app.add_option(name)->type_name(std::string(flag.value))->take_all();
      }
    }
  }
}

void read_flags(Words words, const VerbSyntax& verb, Options& options) {
  CLI::App app;
  declare_flags(app, verb.verb);
  std::ranges::reverse(words);
  try {
    app.parse(words);
  } catch (const CLI::ParseError& error) {
    throw Error(std::string(error.what()) + ". Add --help to see how each option is written.");
  }
  bool past_flags = false;
  for (const std::string& word : app.remaining()) {
    if (word == "--" && !past_flags) {
      past_flags = true;
      continue;
    }
    if (word.size() > 1 && word.starts_with('-') && !past_flags) refuse_flag(word, verb);
    options.arguments.push_back(word);
  }
  for (const CLI::Option* given : app.get_options()) {
    for (const std::string& text : given->results()) {
      const Flag& flag = *find_flag(given->get_name());
      flag.apply(options, FlagValue(flag, text));
    }
  }
}

}  // namespace

std::variant<Options, std::string> parse(Words words) {
  if (has_flag(words, "--version")) return "deduce " DEDUCE_VERSION "\n";
  bool wants_help = has_flag(words, "--help") || has_flag(words, "-h");
  std::string name = take_name(words);
  if (name == "help") {
    wants_help = true;
    name = take_name(words);
  }
  std::string game;
  if (std::ranges::count(games(), name, &GameSyntax::name) != 0) {
    game = std::exchange(name, take_name(words));
  }
  const VerbSyntax* verb = find_verb(name);
  if (wants_help) return verb ? help_for(*verb, game.empty() ? "GAME" : game) : overview(game);

  const bool needs_game = verb == nullptr || game_verbs.contains(verb->verb);
  if (game.empty() && needs_game) refuse_game(name);
  if (verb == nullptr || (!game.empty() && !needs_game)) refuse_verb(name, game);

  Options options;
  options.verb = verb->verb;
  options.game.name = game;
  read_flags(std::move(words), *verb, options);
  return options;
}

}  // namespace deduce::cli
