// Writes the man page and the shell completions into a folder, from the tables of verbs and flags.

#include <filesystem>
#include <fstream>
#include <iostream>

#include "cli/manual/manual.hpp"

int main(int argc, char** argv) {
  using namespace deduce::cli;
  if (argc != 2) {
    std::cerr << "usage: deduce_manual FOLDER\n";
    return 2;
  }
  for (const auto& [name, text] : {std::pair{"deduce.1", man_page()},
                                   {"deduce.bash", bash_completion()},
                                   {"_deduce", zsh_completion()},
                                   {"deduce.fish", fish_completion()}}) {
    const std::filesystem::path path = std::filesystem::path(argv[1]) / name;
    if (!(std::ofstream(path) << text << std::flush)) {
      std::cerr << "cannot write " << path << "\n";
      return 1;
    }
  }
}
