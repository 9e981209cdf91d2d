#include "service/candidates.hpp"

#include <algorithm>
#include <numeric>

#include "position/legality.hpp"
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

std::size_t total_remaining(const Position& position) {
  std::size_t total = 0;
  for (int board = 0; board < position.game().boards(); ++board) {
    if (in_play(position, board)) total += position.remaining(board);
  }
  return total;
}

bool in_play(const Position& position, int board) {
  return position.game().boards() == 1 || !(position.solved(board) || position.hidden(board));
}

Remarks scope_of_advice(const Position& position) {
  const State& state = Internals::of(position);
  Indices guesses = guesses_for_advice(state);
  if (!state.nothing_fits()) keep_decent(state, guesses);
  return guesses_left_out(state, guesses);
}

Counted count(const Position& position) {
  Counted counted{total_remaining(position)};
  if (position.game().boards() > 1) counted.boards.emplace();
  for (int board = 0; counted.boards && board < position.game().boards(); ++board) {
    counted.boards->push_back({board, position.solved(board), position.remaining(board)});
    if (position.hidden(board)) counted.boards->back().hidden = true;
  }
  if (!position.nothing_fits()) return counted;
  DetailedDiagnosis found = diagnose_in_detail(Internals::of(position));
  counted.repairs = std::move(found.repairs);
  counted.causes = std::move(found.causes);
  counted.cause_details = std::move(found.details);
  return counted;
}

}  // namespace deduce::service
