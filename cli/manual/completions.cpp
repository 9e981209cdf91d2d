#include <algorithm>
#include <vector>

#include "cli/manual/manual.hpp"
#include "cli/syntax/grammar.hpp"

namespace deduce::cli {
namespace {

/// The names of the items that `keep` accepts, between separators.
template <class Items, class Keep>
std::string names_of(const Items& items, std::string_view separator, Keep keep) {
  std::string names;
  for (const auto& item : items) {
    if (keep(item)) names.append(names.empty() ? "" : separator).append(item.name);
  }
  return names;
}

std::string game_names(std::string_view separator) {
  return names_of(games(), separator, [](const GameSyntax&) { return true; });
}

std::string verb_names(VerbSet set) {
  return names_of(verbs(), " ", [&](const VerbSyntax& verb) { return set.contains(verb.verb); });
}

std::vector<Flag> all_flags() {
  std::vector<Flag> flags;
  for (const FlagGroup& group : flag_groups()) {
    flags.insert(flags.end(), group.flags.begin(), group.flags.end());
  }
  return flags;
}

std::string choice_words(const Flag& flag) {
  std::string words(flag.choices().empty() ? "" : flag.value);
  std::ranges::replace(words, '|', ' ');
  return words;
}

constexpr VerbSet word_finders = {Verb::riddle, Verb::anagram};

}  // namespace

std::string bash_completion() {
  std::string script = R"(# shellcheck shell=bash
_deduce() {
  local current=${COMP_WORDS[COMP_CWORD]} first=${COMP_WORDS[1]} verb=${COMP_WORDS[1]} offers
  COMPREPLY=()
  case ${COMP_WORDS[COMP_CWORD - 1]} in
)";
  for (const Flag& flag : all_flags()) {
    if (flag.value.empty()) continue;
    script += "    " + std::string(flag.name) + ") " +
              (flag.choices().empty() ? "return" : "offers='" + choice_words(flag) + "'") + " ;;\n";
  }
  script += "    *)\n      case $first in " + game_names("|") +
            ") verb=${COMP_WORDS[2]} ;; esac\n      case $COMP_CWORD:$verb in\n"
            "        1:*) offers='" +
            game_names(" ") + " " + verb_names(word_finders) + " --help --version' ;;\n";
  for (const VerbSyntax& verb : verbs()) {
    const auto applies = [&](const Flag& flag) { return flag.verbs.contains(verb.verb); };
    script += std::string("        ") + (game_verbs.contains(verb.verb) ? "[3-9]:" : "[2-9]:") +
              std::string(verb.name) + "|??:" + std::string(verb.name) +
              ") [[ $current == -* ]] && offers='" + names_of(all_flags(), " ", applies) +
              " --help' ;;\n";
  }
  return script + "        2:*) offers='" + verb_names(game_verbs) + R"(' ;;
      esac ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$offers" -- "$current")
}
complete -o default -F _deduce deduce
)";
}

std::string zsh_completion() {
  std::string script =
      "#compdef deduce\n\nlocal verb=$words[2] skip=1\nlocal -a offers\n"
      "case $verb in " +
      game_names("|") +
      ") verb=$words[3] skip=2 ;; esac\n"
      "if (( CURRENT == 2 )); then\n  compadd " +
      game_names(" ") + " " + verb_names(word_finders) +
      "\n  return\nelif (( CURRENT == skip + 1 )); then\n  compadd " + verb_names(game_verbs) +
      "\n  return\nfi\nshift $skip words\n(( CURRENT -= skip ))\ncase $verb in\n";
  for (const VerbSyntax& verb : verbs()) {
    script += "  " + std::string(verb.name) + ") offers=(\n";
    for (const Flag& flag : all_flags()) {
      if (!flag.verbs.contains(verb.verb)) continue;
      script += "    \"*" + std::string(flag.name) + "[" + std::string(flag.help) + "]";
      if (!flag.value.empty()) {
        script += ":" + std::string(flag.value) + ":" +
                  (flag.value == "FILE" ? "_files" : "(" + choice_words(flag) + ")");
      }
      script += "\"\n";
    }
    script += verb.verb == Verb::verify ? "    '*:strategy:_files'\n" : "    '*:argument:'\n";
    script += "  ) ;;\n";
  }
  return script + "esac\n_arguments '--help[Show options and examples]' $offers\n";
}

std::string fish_completion() {
  const auto offer = [](const std::string& condition, const auto& item) {
    return "complete -c deduce -n '" + condition + "' -a " + std::string(item.name) + " -d \"" +
           std::string(item.summary) + "\"\n";
  };
  const std::string seen = "__fish_seen_subcommand_from ";
  std::string script =
      "complete -c deduce -f -l help -d \"Show options and examples\"\n"
      "complete -c deduce -n 'not " +
      seen + "verify' -f\n";
  for (const GameSyntax& game : games()) script += offer("__fish_use_subcommand", game);
  const std::string after_game =
      seen + game_names(" ") + "; and not " + seen + verb_names(game_verbs);
  for (const VerbSyntax& verb : verbs()) {
    script += offer(game_verbs.contains(verb.verb) ? after_game : "__fish_use_subcommand", verb);
  }
  for (const Flag& flag : all_flags()) {
    script += "complete -c deduce -n '" + seen + verb_names(flag.verbs) + "' -l " +
              std::string(flag.name.substr(2));
    if (!flag.value.empty()) {
      script += flag.value == "FILE" ? " -r -F" : " -x -a '" + choice_words(flag) + "'";
    }
    script += " -d \"" + std::string(flag.help) + "\"\n";
  }
  return script;
}

}  // namespace deduce::cli
