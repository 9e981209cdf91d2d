#include "service/verbs/verbs.hpp"

namespace deduce::service {
namespace {

Why explain(const Position& position, const std::string& word, int board) {
  const std::optional<Exclusion> found =
      at_place("", {.option = "why"}, [&] { return why_not(position, word, board); });
  return {found.value_or(Exclusion{}), word, !found};
}

/// The limit holds for each board.
Listing<CandidateRow> list_secrets(const Position& position, const Selection& selection) {
  return [=](const auto& take) {
    for (int board = 0; board < position.game().boards(); ++board) {
      if (!in_play(position, board)) continue;
      for_each_candidate(position, board, selection, [&](const Candidate& candidate) {
        CandidateRow row{candidate};
        if (candidate.offensive) row.offensive = true;
        if (position.game().boards() > 1) row.board = board;
        take(row);
      });
    }
  };
}

Body answer_filter(Call& call) {
  const Options& given = call.options;
  if (given.order == WordOrder::score) {
    throw Error(ErrorCode::bad_option,
                "--sort score goes with words and anagram. Give likeliest or alpha.",
                {.option = "sort"});
  }
  if (given.why) call.ignore("count", "with --why");
  if (given.why || given.count) {
    for (const char* option : {"limit", "sort"}) {
      call.ignore(option, given.why ? "with --why" : "with --count");
    }
  }
  const Position position = call.position();
  call.spoiler_free |= given.count && !given.why;  // whoever asks for a count wants no names
  FilterReport report{count(position)};
  if (given.why && report.boards) {
    for (BoardCount& board : *report.boards) board.why = explain(position, *given.why, board.board);
  } else if (given.why) {
    report.why = explain(position, *given.why, 0);
  } else if (!given.count) {
    report.secrets = list_secrets(position, {given.order == WordOrder::alphabetical,
                                             given.game.language, given.limit.value_or(SIZE_MAX)});
  }
  if (position.won() && report.boards) call.note(remark("all_solved", "Every board is solved."));
  return report;
}

}  // namespace

Verb filter_verb() {
  return {.name = "filter",
          .arguments = "[TURN...]",
          .summary = "List the secrets that fit, likeliest first",
          .details =
              "Without turns it reads standard input: a turn a line, share text, or the green,\n"
              "yellow and grey blocks, each ended by END.",
          .examples =
              "deduce wordle filter crane:bygbb\n"
              "deduce wordle filter limit:bybbg --why unfit\n"
              "deduce bulls filter 4089:0A0B --count",
          .options = options("count limit sort why", candidate_options(), spoiler_options),
          .answer = answer_filter,
          .reads_input = true};
}

}  // namespace deduce::service
