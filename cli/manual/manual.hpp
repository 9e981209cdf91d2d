#pragma once

#include <string>

namespace deduce::cli {

std::string man_page();
std::string bash_completion();
std::string zsh_completion();
std::string fish_completion();

}  // namespace deduce::cli
