#include <fstream>
#include <iostream>

#include "check.hpp"

constexpr const char* usage =
    "Usage: deduce-check [--json] [--memory MB] FILE\n"
    "Checks a file from `deduce GAME solve --certificate FILE`, in 2000 MB unless told otherwise.\n"
    "A FILE of - is standard input. The exit code is 0 if the proof is valid, and 1 if not.\n";

int main(int count, char** arguments) {
  std::vector<std::string> words(arguments + 1, arguments + count);
  if (std::erase(words, "--help") + std::erase(words, "-h") > 0) return std::cout << usage, 0;
  const bool json = std::erase(words, "--json") > 0;
  int megabytes = 2000;
  if (const auto flag = std::ranges::find(words, "--memory"); words.end() - flag >= 2) {
    if (std::istringstream text(flag[1]); !(text >> megabytes) || !text.eof()) megabytes = 0;
    words.erase(flag, flag + 2);
  }
  if (words.size() != 1 || megabytes < 1) return std::cerr << usage, 2;
  std::ifstream file(words[0] == "-" ? "/dev/stdin" : words[0], std::ios::binary);
  if (!file) return std::cerr << "deduce-check: cannot open " << words[0] << "\n", 2;

  const check::Verdict verdict = check::judge(file, megabytes, std::thread::hardware_concurrency());
  if (json) {
    std::printf(R"({"valid":%s,"total":%s,"message":")", verdict.valid ? "true" : "false",
                verdict.total < 0 ? "null" : std::to_string(verdict.total).c_str());
    for (const unsigned char c : verdict.sentence) {  // a file's bytes need not be UTF-8
      std::printf(c == '"' || c == '\\' || c > '~' ? "%%%02X" : "%c", c);
    }
  }
  std::puts(json ? "\"}" : verdict.sentence.c_str());
  return verdict.valid ? 0 : 1;
}
