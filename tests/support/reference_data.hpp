#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <deduce/game.hpp>
#include <deduce/word_list.hpp>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

namespace deduce::test {

/// A published list or tree. They are not part of the project, so they may be absent.
inline std::filesystem::path reference_path(const std::string& name) {
  const char* folder = std::getenv("DEDUCE_REFERENCE_DATA");
  return std::filesystem::path(folder != nullptr ? folder : "../shared/data") / name;
}

inline std::string file_text(const std::filesystem::path& path) {
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return text.str();
}

inline WordList reference_list(const std::string& name) {
  return read_word_list(file_text(reference_path(name)), name);
}

/// Wordle on a pair of published lists, named by their sizes.
inline GameOptions published_wordle(int answers = 2315, int guesses = 12972) {
  return {.answers = reference_list("answers-" + std::to_string(answers) + ".txt"),
          .guesses = reference_list("guesses-" + std::to_string(guesses) + ".txt")};
}

}  // namespace deduce::test

#define REQUIRE_REFERENCE_DATA()                                                  \
  if (!std::filesystem::exists(deduce::test::reference_path("answers-2315.txt"))) \
  GTEST_SKIP() << "set DEDUCE_REFERENCE_DATA to the folder of published lists"
