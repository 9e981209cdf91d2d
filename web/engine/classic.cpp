#include <algorithm>
#include <cctype>
#include <sstream>
#include <utility>
#include <vector>

#include "verbs.hpp"

namespace deduce::web {
namespace {

bool has_end_line(const std::string& text) {
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    std::erase_if(line, [](unsigned char c) { return std::isspace(c) != 0; });
    std::ranges::transform(line, line.begin(), [](unsigned char c) { return std::toupper(c); });
    if (line == "END") return true;
  }
  return false;
}

/// A guess from the text's look. The page shows it, and the player can overrule it.
std::string detect_format(const std::string& text) {
  std::istringstream input(text);
  std::string first;
  std::string second;
  input >> first >> second;
  const auto is_number = [](const std::string& word) {
    return !word.empty() && std::isdigit(static_cast<unsigned char>(word.front())) != 0;
  };
  if (is_number(first)) return "number";
  return has_end_line(text) || is_number(second) ? "blocks" : "riddle";
}

Json read_blocks(const Request& request, std::istream& input) {
  const Reading reading = read_position(request.game(), input);
  std::vector<std::string> lines;
  frontend::for_each_candidate(reading.position, 0, {}, [&](const Candidate& candidate) {
    lines.push_back(candidate.secret);
  });
  return {{"lines", lines}, {"notes", reading.notes}};
}

Json read_number(std::istream& input) {
  const Reading reading = read_position(Game({.name = "number"}), input);
  const Json secret = frontend::answer_report(reading.position).at("secret");
  return {{"lines", Json::array({secret.is_null() ? "NA" : secret})}, {"notes", reading.notes}};
}

Json read_riddle(std::istream& input) {
  RiddleInput riddles = read_riddles(input);
  const auto solved = solve_riddles(riddles.words, {.dictionary = std::move(riddles.dictionary)});
  return {{"lines", Json::array({frontend::riddle_line(solved)})}, {"notes", riddles.notes}};
}

}  // namespace

Json run_classic(const Request& request) {
  const std::string text = request.text("text");
  const std::string format = request.fields.value("format", detect_format(text));
  std::istringstream input(text);
  Json report = format == "blocks"   ? read_blocks(request, input)
                : format == "number" ? read_number(input)
                                     : read_riddle(input);
  report["format"] = format;
  return report;
}

}  // namespace deduce::web
