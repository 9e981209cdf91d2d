#include "frontend/candidates.hpp"

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <string>
#include <string_view>
#include <vector>

namespace deduce::frontend {
namespace {

/// The spellings share one buffer: ten million separate strings would take 320 MB.
std::vector<std::uint32_t> alphabetical_ranks(const Position& position, int board,
                                              std::size_t count) {
  std::string spellings;
  std::vector<std::uint32_t> starts(count + 1);
  for (std::size_t rank = 0; rank < count; ++rank) {
    spellings += position.candidate(rank, board).secret;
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

void for_each_candidate(const Position& position, int board, const Listing& listing,
                        const std::function<void(const Candidate&)>& visit) {
  const std::size_t count = std::min(listing.limit, position.remaining(board));
  if (listing.alphabetical) {
    for (const std::uint32_t rank : alphabetical_ranks(position, board, count)) {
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

}  // namespace deduce::frontend
