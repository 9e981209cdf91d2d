#include "service/candidates.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <deduce/explain.hpp>
#include <numeric>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "formats/opening.hpp"
#include "position/legality.hpp"
#include "referee/causes.hpp"
#include "words/collation.hpp"

namespace deduce::service {
namespace {

/// The spellings share one buffer: ten million separate strings would take 320 MB.
std::vector<std::uint32_t> alphabetical_ranks(const Position& position, int board,
                                              std::size_t count, const words::Language& language) {
  std::string spellings;
  std::vector<std::uint32_t> starts(count + 1);
  for (std::size_t rank = 0; rank < count; ++rank) {
    spellings += words::sort_key(position.candidate(rank, board).secret, language);
    starts[rank + 1] = static_cast<std::uint32_t>(spellings.size());
  }
  std::vector<std::uint32_t> ranks(count);
  std::iota(ranks.begin(), ranks.end(), 0U);
  std::ranges::stable_sort(ranks, {}, [&](std::uint32_t rank) {
    return std::string_view(spellings).substr(starts[rank], starts[rank + 1] - starts[rank]);
  });
  return ranks;
}

Json cause_json(const Cause& cause) {
  constexpr std::array kinds{"impossible_feedback", "colour_blocks", "banned",       "outside_list",
                             "other_variant",       "wrong_turn",    "several_wrong"};
  Json fields = {{"kind", kinds.at(static_cast<std::size_t>(cause.kind))},
                 {"board", cause.board + 1},
                 {"turn", from_one(cause.turn)},
                 {"feedback", text_or_null(cause.feedback)},
                 {"count", cause.count},
                 {"words", cause.words},
                 {"options", cause.options}};
  if (cause.pattern.empty()) return fields;
  constexpr std::array likelihoods{"unlikely", "possible", "likely"};
  fields["likelihood"] = likelihoods.at(static_cast<std::size_t>(cause.likelihood));
  fields["known"] = {{"pattern", array_of(cause.pattern, text_or_null)},
                     {"present", cause.present},
                     {"absent", cause.absent}};
  return fields;
}

void add_diagnosis(Json& fields, const Position& position, const Discretion& discretion) {
  DetailedDiagnosis diagnosis = diagnose_in_detail(Internals::of(position));
  fields["repairs"] = array_of(diagnosis.repairs, [&](const Repair& repair) {
    Json item = {{"turn", repair.turn + 1},
                 {"feedback", repair.feedback},
                 {"remaining", repair.remaining},
                 {"likeliest",
                  discretion.may_name_secret(repair.likeliest) ? Json(repair.likeliest) : Json()}};
    if (position.game().boards() > 1) item["board"] = repair.board + 1;
    return item;
  });
  if (discretion.is_on()) {
    for (Cause& cause : diagnosis.causes) cause.words.clear();
  }
  fields["causes"] = array_of(diagnosis.causes, [&](const Cause& cause) {
    return sentence_for(Internals::of(position), cause);
  });
  fields["cause_details"] = array_of(diagnosis.causes, cause_json);
}

}  // namespace

void for_each_candidate(const Position& position, int board, const Selection& selection,
                        const std::function<void(const Candidate&)>& visit) {
  const std::size_t count = std::min(selection.limit, position.remaining(board));
  if (selection.alphabetical) {
    const words::Language& language = words::find_language(selection.language);
    for (const std::uint32_t rank : alphabetical_ranks(position, board, count, language)) {
      visit(position.candidate(rank, board));
    }
  } else {
    for (std::size_t rank = 0; rank < count; ++rank) visit(position.candidate(rank, board));
  }
}

bool nothing_fits(const Position& position) {
  for (int board = 0; board < position.game().boards(); ++board) {
    if (in_play(position, board) && position.remaining(board) == 0) return true;
  }
  return false;
}

std::size_t total_remaining(const Position& position) {
  std::size_t total = 0;
  for (int board = 0; board < position.game().boards(); ++board) {
    if (in_play(position, board)) total += position.remaining(board);
  }
  return total;
}

bool in_play(const Position& position, int board) {
  return position.game().boards() == 1 || !position.solved(board);
}

Discretion::Discretion(const Options& options, Position position)
    : position_(std::move(position)), on_(options.spoiler_free) {
  if (!on_) return;
  const games::Spelling& spelling = Internals::of(position_).definition().spelling;
  std::vector<std::string> typed = formats::guesses_in(spelling, options.first);
  typed.push_back(options.why.value_or(""));
  for (const auto* words :
       {&options.revealed, &options.secrets, &options.rated, &std::as_const(typed)}) {
    for (const std::string& word : *words) {
      if (const auto code = spelling.try_read(word)) known_.insert(spelling.spell(*code));
    }
  }
  for (const Turn& turn : position_.turns()) known_.insert(turn.guess);
}

bool Discretion::may_name_secret(const std::string& word) const {
  return !on_ || known_.contains(word);
}

bool Discretion::may_name(const std::string& word) const {
  if (may_name_secret(word)) return true;
  for (int board = 0; board < position_.game().boards(); ++board) {
    if (!why_not(position_, word, board)) return false;
  }
  return true;
}

std::vector<std::string> scope_of_advice(const Position& position) {
  std::vector<std::string> conditions;
  const State& state = Internals::of(position);
  if (const auto left_out = left_out_phrase(state, guesses_for_advice(state)))
    conditions.push_back(*left_out);
  if (state.definition().also_legal) {
    conditions.push_back(
        fmt::format("with the {} listed guesses", state.definition().guesses.size()));
  }
  return conditions;
}

Report count_report(const Position& position, const Discretion& discretion) {
  Report report{.fields = {{"remaining", total_remaining(position)}}, .position = position};
  for (int board = 0; position.game().boards() > 1 && board < position.game().boards(); ++board) {
    report.fields["boards"].push_back({{"board", board + 1},
                                       {"solved", position.solved(board)},
                                       {"remaining", position.remaining(board)}});
  }
  if (nothing_fits(position)) {
    add_diagnosis(report.fields, position, discretion);
    report.outcome = Outcome::negative;
  }
  return report;
}

}  // namespace deduce::service
