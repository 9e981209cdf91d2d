#pragma once

#include <fmt/format.h>
#include <xxhash.h>

#include <fstream>
#include <functional>
#include <span>
#include <sstream>

// A book takes minutes to make, so it ends in a seal that is checked in seconds: a hash of its own
// text and of a few short runs of the same code. An edit of the book breaks the seal, and so does
// nearly any change to that code or to the lexicon's weights.
namespace deduce {

/// Prints the book. Given a book's file as its argument, it checks that instead.
inline int run_book_tool(std::span<char*> arguments, const std::function<std::string()>& book,
                         const std::function<std::string()>& short_runs) {
  const auto sealed = [&](const std::string& text) {
    const std::string all = text + short_runs();
    return fmt::format("{}// Seal {:016x}\n", text, XXH3_64bits(all.data(), all.size()));
  };
  if (arguments.size() == 1) {
    fmt::print("{}", sealed(book()));
    return 0;
  }
  std::ostringstream file;
  file << std::ifstream(arguments[1]).rdbuf();
  const std::string text = file.str();
  if (text == sealed(text.substr(0, text.find("// Seal")))) return 0;
  fmt::print(stderr, "{} is out of date. Run scripts/make-opening-book.\n", arguments[1]);
  return 1;
}

}  // namespace deduce
