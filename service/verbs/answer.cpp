#include <fmt/format.h>
#include <fmt/ranges.h>

#include "service/verbs/verbs.hpp"

namespace deduce::service {
namespace {

Body name_the_secret(Call& call) {
  const Position position = call.position();
  AnswerReport report{count(position)};
  std::vector<std::string> secrets;
  for (int board = 0; board < position.game().boards(); ++board) {
    secrets.push_back(position.remaining(board) == 1 ? position.candidate(0, board).secret : "");
    if (report.boards) (*report.boards)[board].secret = secrets.back();
  }
  if (std::ranges::count(secrets, "") == 0)
    report.secret = fmt::format("{}", fmt::join(secrets, ","));
  return report;
}

}  // namespace

Verb answer_verb() {
  return {
      .name = "answer",
      .arguments = "[TURN...]",
      .summary = "Print the secret if only one fits, else NA",
      .details =
          "Without turns it reads standard input: a turn a line, or a count and that many turns.",
      .examples =
          "deduce number answer 4815:1A1B 5716:0A1B 7842:0A1B 4901:0A0B 8585:3A0B 8555:2A1B\n"
          "deduce wordle answer salet:bbbyb mound:yybbb biome:bygyy",
      .options = options(candidate_options(), spoiler_options),
      .answer = name_the_secret,
      .reads_input = true};
}

}  // namespace deduce::service
