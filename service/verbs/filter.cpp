#include <fmt/format.h>

#include <array>

#include "service/verbs/verbs.hpp"

namespace deduce::service {
namespace {

Json exclusion_json(const Position& position, const std::string& word, int board) {
  const std::optional<Exclusion> found =
      at_place("", {.option = "why"}, [&] { return why_not(position, word, board); });
  const Exclusion exclusion = found.value_or(Exclusion{});
  return {{"word", word},
          {"fits", !found},
          {"turn", from_one(exclusion.turn)},
          {"tile", from_one(exclusion.tile)},
          {"reason", text_or_null(exclusion.reason)}};
}

void add_why(Json& fields, const Position& position, const std::string& word) {
  if (position.game().boards() == 1) fields["why"] = exclusion_json(position, word, 0);
  for (int board = 0; fields.contains("boards") && board < position.game().boards(); ++board) {
    fields["boards"][board]["why"] = exclusion_json(position, word, board);
  }
}

/// On several boards, each secret has its board's number. The limit holds for each board.
Listing list_secrets(const Position& position, const Selection& selection,
                     const Discretion& discretion) {
  const auto for_each_secret = [=](const auto& visit) {
    for (int board = 0; board < position.game().boards(); ++board) {
      if (!in_play(position, board)) continue;
      const std::string number = position.game().boards() > 1 ? std::to_string(board + 1) : "";
      for_each_candidate(position, board, selection, [&](const Candidate& candidate) {
        if (discretion.may_name_secret(candidate.secret)) visit(candidate, number);
      });
    }
  };
  const auto items = [=](const Write& write) {
    for_each_secret([&](const Candidate& candidate, const std::string& board) {
      write(fmt::format(R"({{"secret":{},"probability":{}{}{}{}}})", to_text(candidate.secret),
                        candidate.probability, candidate.offensive ? R"(,"offensive":true)" : "",
                        board.empty() ? "" : R"(,"board":)", board));
    });
  };
  const auto lines = [=](const TakeWords& take) {
    std::uint64_t count = 0;
    for_each_secret([&](const Candidate& candidate, const std::string& board) {
      const std::array<std::string_view, 2> words{board, candidate.secret};
      take(std::span(words).subspan(board.empty() ? 1 : 0));
      ++count;
    });
    return count;
  };
  return {"secrets", items, lines};
}

Report answer_filter(Call& call) {
  Options given = call.options;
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
  given.spoiler_free |= given.count && !given.why;  // whoever asks for a count wants no names
  const Discretion discretion(given, position);
  Report report = count_report(position, discretion);
  if (given.why) {
    add_why(report.fields, position, *given.why);
  } else if (!given.count) {
    Selection selection{.alphabetical = given.order == WordOrder::alphabetical,
                        .language = given.game.language};
    if (given.limit) selection.limit = *given.limit;
    report.listing = list_secrets(position, selection, discretion);
  }
  if (position.won() && position.game().boards() > 1) call.note("Every board is solved.");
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
          .options = options("count limit sort why", candidate_options, spoiler_options),
          .answer = answer_filter,
          .reads_input = true};
}

}  // namespace deduce::service
