#include <algorithm>
#include <vector>

#include "cli/manual/manual.hpp"
#include "cli/syntax/help.hpp"

namespace deduce::cli {
namespace {

void add_word(std::string& words, std::string_view word, std::string_view separator = " ") {
  words.append(words.empty() ? "" : separator).append(word);
}

std::string game_names(std::string_view separator) {
  std::string names;
  for (const games::Entry& game : games::catalogue()) add_word(names, game.name, separator);
  return names;
}

template <class Keep>
std::string verb_names(const Keep& keep) {
  std::string names;
  for (const Verb& verb : command_verbs()) {
    if (keep(verb)) add_word(names, verb.name);
  }
  return names;
}

bool follows_a_game(const Verb& verb) { return verb.needs_game; }
bool stands_alone(const Verb& verb) { return !verb.needs_game; }

/// Those that some verb of the command has.
std::vector<Option> command_options() {
  std::vector<Option> options;
  for (const Option& option : service::all_options()) {
    if (!verb_names([&](const Verb& verb) { return verb.uses(option); }).empty()) {
      options.push_back(option);
    }
  }
  return options;
}

std::string choice_words(const Option& option) {
  std::string words(option.choices().empty() ? "" : option.value);
  std::ranges::replace(words, '|', ' ');
  return words;
}

}  // namespace

std::string bash_completion() {
  const std::vector<Option> options = command_options();
  std::string script = R"(# shellcheck shell=bash
_deduce() {
  local current=${COMP_WORDS[COMP_CWORD]} first=${COMP_WORDS[1]} verb=${COMP_WORDS[1]} offers
  COMPREPLY=()
  case ${COMP_WORDS[COMP_CWORD - 1]} in
)";
  for (const Option& option : options) {
    if (option.value.empty()) continue;
    script += "    " + option.flag() + ") " +
              (option.choices().empty() ? "return" : "offers='" + choice_words(option) + "'") +
              " ;;\n";
  }
  script += "    *)\n      case $first in " + game_names("|") +
            ") verb=${COMP_WORDS[2]} ;; esac\n      case $COMP_CWORD:$verb in\n"
            "        1:*) offers='" +
            game_names(" ") + " " + verb_names(stands_alone) + " --help --version' ;;\n";
  for (const Verb& verb : command_verbs()) {
    std::string flags;
    for (const Option& option : options) {
      if (verb.uses(option)) add_word(flags, option.flag());
    }
    script += std::string("        ") + (verb.needs_game ? "[3-9]:" : "[2-9]:") +
              std::string(verb.name) + "|??:" + std::string(verb.name) +
              ") [[ $current == -* ]] && offers='" + flags + " --help' ;;\n";
  }
  return script + "        2:*) offers='" + verb_names(follows_a_game) + R"(' ;;
      esac ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$offers" -- "$current")
}
complete -o default -F _deduce deduce
)";
}

std::string zsh_completion() {
  const std::vector<Option> options = command_options();
  std::string script =
      "#compdef deduce\n\nlocal verb=$words[2] skip=1\nlocal -a offers\n"
      "case $verb in " +
      game_names("|") +
      ") verb=$words[3] skip=2 ;; esac\n"
      "if (( CURRENT == 2 )); then\n  compadd " +
      game_names(" ") + " " + verb_names(stands_alone) +
      "\n  return\nelif (( CURRENT == skip + 1 )); then\n  compadd " + verb_names(follows_a_game) +
      "\n  return\nfi\nshift $skip words\n(( CURRENT -= skip ))\ncase $verb in\n";
  for (const Verb& verb : command_verbs()) {
    script += "  " + std::string(verb.name) + ") offers=(\n";
    for (const Option& option : options) {
      if (!verb.uses(option)) continue;
      script += "    \"*" + option.flag() + "[" + std::string(option.help) + "]";
      if (!option.value.empty()) {
        script += ":" + std::string(option.value) + ":" +
                  (option.value == "FILE" ? "_files" : "(" + choice_words(option) + ")");
      }
      script += "\"\n";
    }
    script +=
        verb.arguments.starts_with("TREE") ? "    '*:strategy:_files'\n" : "    '*:argument:'\n";
    script += "  ) ;;\n";
  }
  return script + "esac\n_arguments '--help[Show options and examples]' $offers\n";
}

std::string fish_completion() {
  const std::vector<Option> options = command_options();
  const auto offer = [](const std::string& condition, const auto& item) {
    return "complete -c deduce -n '" + condition + "' -a " + std::string(item.name) + " -d \"" +
           std::string(item.summary) + "\"\n";
  };
  const std::string seen = "__fish_seen_subcommand_from ";
  std::string script =
      "complete -c deduce -f -l help -d \"Show options and examples\"\n"
      "complete -c deduce -n 'not " +
      seen + "verify' -f\n";
  for (const games::Entry& game : games::catalogue()) {
    script += offer("__fish_use_subcommand", game);
  }
  const std::string after_game =
      seen + game_names(" ") + "; and not " + seen + verb_names(follows_a_game);
  for (const Verb& verb : command_verbs()) {
    script += offer(verb.needs_game ? after_game : "__fish_use_subcommand", verb);
  }
  for (const Option& option : options) {
    script += "complete -c deduce -n '" + seen +
              verb_names([&](const Verb& verb) { return verb.uses(option); }) + "' -l " +
              option.flag().substr(2);
    if (!option.value.empty()) {
      script += option.value == "FILE" ? " -r -F" : " -x -a '" + choice_words(option) + "'";
    }
    script += " -d \"" + std::string(option.help) + "\"\n";
  }
  return script;
}

}  // namespace deduce::cli
