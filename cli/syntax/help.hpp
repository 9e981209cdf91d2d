#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "service/grammar.hpp"

// What the help, the man page and the completions share.
namespace deduce::cli {

using service::Option;
using service::OptionGroup;
using service::Verb;

inline constexpr std::string_view turn_help =
    "A turn is GUESS:FEEDBACK. Tiles are g (green), y (yellow) and b (grey), as in\n"
    "crane:bygbb, with commas between boards. Pegs are 1234:1A2B, where A counts the\n"
    "right places and B the other right symbols. In Nerdle, x may stand for *.";

inline std::vector<Verb> command_verbs() {
  std::vector<Verb> verbs(service::verbs().begin(), service::verbs().end());
  std::erase_if(verbs, [](const Verb& verb) { return !verb.on_command_line; });
  return verbs;
}

/// Such as `--top N`.
inline std::string flag_usage(const Option& option) {
  return option.flag() + " " + std::string(option.value);
}

// `game` is the one that the user has named, or GAME.
std::string overview(std::string_view game);

/// Lists the options that have an effect on this verb in this game.
std::string help_for(const Verb& verb, std::string_view game);

}  // namespace deduce::cli
