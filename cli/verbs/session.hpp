#pragma once

#include <deduce/position.hpp>
#include <string>
#include <string_view>

#include "cli/syntax/options.hpp"
#include "cli/system/writer.hpp"

// What `assist` and `play` share.
namespace deduce::cli {

/// Where the dialogue goes. With `--json`, standard output is kept for the report.
Writer& session_screen(const Options& options);

/// One line on the game and its rules.
void show_rules(Writer& screen, const Game& game);

/// A typed word as a command: in lower case, without the `/` that may lead it.
std::string command_name(std::string_view word);

}  // namespace deduce::cli
