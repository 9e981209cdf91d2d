#include "cli/system/prompt.hpp"

#include <editline/readline.h>
#include <unistd.h>

#include <array>
#include <clocale>
#include <cstdlib>
#include <deduce/error.hpp>
#include <deduce/limits.hpp>
#include <iterator>
#include <memory>
#include <sstream>

#include "cli/system/input.hpp"

namespace deduce::cli {
namespace {

constexpr const char* prompt_text = "> ";

std::optional<std::string> edited_line() {
  const std::unique_ptr<char, void (*)(void*)> line(readline(prompt_text), std::free);
  if (!line) return std::nullopt;
  if (*line != '\0') add_history(line.get());
  return line.get();
}

std::optional<std::string> plain_line() {
  std::array<char, limits::turn_line_bytes + 1> line{};
  if (standard_input().getline(line.data(), line.size())) return line.data();
  if (standard_input().eof()) return std::nullopt;
  throw Error("Standard input is unreadable, or has a line of over " +
              std::to_string(limits::turn_line_bytes) + " bytes. Give a turn a line.");
}

}  // namespace

Prompt::Prompt(Writer& screen)
    : screen_(screen), editing_(isatty(STDIN_FILENO) != 0 && screen.is_terminal()) {
  if (!editing_) return;
  std::setlocale(LC_CTYPE, "C.UTF-8");  // libedit drops what the locale cannot spell
  rl_outstream = &screen == &standard_error() ? stderr : stdout;
  rl_inhibit_completion = 1;
}

std::optional<std::vector<std::string>> Prompt::ask() {
  while (std::optional<std::string> line = read_line()) {
    if (line->starts_with("\uFEFF")) line->erase(0, 3);
    std::istringstream stream(*line);
    std::vector<std::string> words{std::istream_iterator<std::string>(stream), {}};
    if (!words.empty()) return words;
  }
  screen_.line();
  return std::nullopt;
}

std::optional<std::string> Prompt::read_line() {
  if (!editing_) screen_.print(prompt_text);
  screen_.flush();
  if (editing_) return edited_line();
  std::optional<std::string> line = plain_line();
  if (line) screen_.line(line->substr(0, line->find('\r')));  // so that a transcript reads well
  return line;
}

}  // namespace deduce::cli
