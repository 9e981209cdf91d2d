#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/views/views.hpp"

namespace deduce::cli {
namespace {

void show_repair(Writer& out, const Position& position, const Repair& repair) {
  const Turn played = position.turns().at(repair.turn);
  out.print(fmt::format("turn {}: {}:{} for {}, which leaves {}", repair.turn + 1, played.guess,
                        repair.feedback, played.feedback, counted(repair.remaining, "secret")));
  out.line(repair.likeliest.empty()
               ? ""
               : fmt::format(" ({}{})", repair.likeliest, repair.remaining > 1 ? ", ..." : ""));
}

std::string verdict_on(const Why& why) {
  return why.fits ? why.word + " fits every turn." : std::string(why.reason);
}

}  // namespace

void show(const Scene& scene, const ScoreReport& score) { scene.out.line(score.feedback); }

void show(const Scene& scene, const FilterReport& filter) {
  Writer& out = scene.out;
  if (filter.secrets && !scene.request.options.spoiler_free) {
    return (*filter.secrets)([&](const CandidateRow& row) {
      out.line(row.board ? fmt::format("{} {}", *row.board + 1, row.secret) : row.secret);
    });
  }
  if (filter.why) return out.paragraph(verdict_on(*filter.why));
  if (!filter.boards) return out.line(std::to_string(filter.remaining));
  for (const BoardCount& board : *filter.boards) {
    if (board.solved || board.hidden) continue;
    out.paragraph(board.why ? fmt::format("Board {}: {}", board.board + 1, verdict_on(*board.why))
                            : fmt::format("{} {}", board.board + 1, board.remaining));
  }
}

void show(const Scene& scene, const AnswerReport& answer) {
  const BoardCount only{.remaining = answer.remaining, .secret = answer.secret};
  std::vector<std::string> secrets;
  for (const BoardCount& board : answer.boards.value_or(std::vector{only})) {
    secrets.push_back(board.remaining == 1 ? shown(*board.secret) : "NA");
  }
  scene.out.line(fmt::format("{}", fmt::join(secrets, ",")));
}

void show_diagnosis(Writer& out, const Position& position, const Counted& count) {
  constexpr std::size_t most = 8;
  const std::vector<Repair>& repairs = *count.repairs;
  out.print(Style::bold, "Nothing fits.");
  const auto unlisted_is = [&](Likelihood likelihood) {
    return std::ranges::count(*count.cause_details, likelihood, &Cause::likelihood) > 0;
  };
  const bool may_be_a_variant =
      std::ranges::count(*count.cause_details, std::vector<std::string>{"commutative"},
                         &Cause::options) > 0;
  if (!repairs.empty() && !unlisted_is(Likelihood::likely) && !may_be_a_variant) {
    out.print(fmt::format(" Turn {} {} wrong.", repairs[0].turn + 1,
                          unlisted_is(Likelihood::possible) ? "may be" : "is probably"));
  }
  out.line();
  for (const Message& cause : *count.causes) out.paragraph(cause);
  if (repairs.empty()) return;
  out.line(unlisted_is(Likelihood::likely) ? "If a tile is wrong instead:"
                                           : "Repairs, likeliest first:");
  for (std::size_t index = 0; index < std::min(most, repairs.size()); ++index) {
    out.print(fmt::format("{:>3}. ", index + 1));
    show_repair(out, position, repairs[index]);
  }
  if (repairs.size() > most) {
    out.line(fmt::format("     and {} more, which --json lists", repairs.size() - most));
  }
}

}  // namespace deduce::cli
