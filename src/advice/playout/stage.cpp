#include "advice/playout/stage.hpp"

#include <numeric>
#include <random>

namespace deduce::advice {

Indices spread_sample(std::span<const Index> all, std::size_t count) {
  if (all.size() <= count) return {all.begin(), all.end()};
  std::minstd_rand random(all.size());
  Indices chosen;
  for (std::uint64_t i = 0; i < count; ++i) {
    const std::uint64_t begin = i * all.size() / count;
    chosen.push_back(all[begin + random() % ((i + 1) * all.size() / count - begin)]);
  }
  return chosen;
}

Stage::Stage(const State& position, std::optional<int> guesses_left)
    : state(position),
      game(position.definition()),
      foresight(position.rules()),
      left(guesses_left) {
  std::vector<std::shared_ptr<const Indices>> lists;
  for (std::size_t i = 0; i < state.boards.size(); ++i) {
    const Board& on = state.boards[i];
    if (on.solved) continue;
    std::size_t place = 0;
    while (place < lists.size() &&
           (boards[place].hidden != state.hidden(i) || *lists[place] != *on.candidates)) {
      ++place;
    }
    places.push_back(place);
    if (place < lists.size()) continue;
    const std::size_t first = boards.empty() ? 0 : boards.back().members.back() + 1;
    OpenBoard& open = boards.emplace_back(
        OpenBoard{Indices(on.candidates->size()), on.weight, {}, state.hidden(i)});
    std::iota(open.members.begin(), open.members.end(), first);
    lists.push_back(on.candidates);
    if (state.equally_likely(on)) continue;
    double sum = 0;
    for (const Index secret : *on.candidates) open.sums.push_back(sum += game.weight(secret));
  }
  secrets_ = lists[0];  // one list may have ten million, and is not copied
  if (lists.size() == 1) return;
  const auto all = std::make_shared<Indices>();
  for (const auto& list : lists) all->insert(all->end(), list->begin(), list->end());
  secrets_ = all;
}

// Each board goes round its candidates by a stride of its own, the root of a prime.
std::uint32_t Stage::dealt(std::uint64_t deal, std::size_t open) const {
  constexpr std::array<double, limits::boards> primes{
      2,  3,  5,  7,  11, 13, 19,  23,  29,  31,  41,  43,  47,  53,  59,  61,
      67, 71, 73, 79, 89, 97, 107, 109, 113, 127, 131, 137, 139, 149, 151, 157};
  const double turns = static_cast<double>(deal + 1) * std::sqrt(primes.at(open));
  const double share = turns - std::floor(turns);
  const OpenBoard& on = board(open);
  if (on.sums.empty()) {
    return on.members[static_cast<std::size_t>(share * static_cast<double>(on.members.size()))];
  }
  return on.members[std::ranges::lower_bound(on.sums, share * on.sums.back()) - on.sums.begin()];
}

Sample Stage::sample(Members members, double all, std::size_t most) const {
  // Past a share of the likeliest, the order says little, so those that count are taken evenly.
  const double least = weight(members[std::min(most, members.size()) - 1]) / 4;
  const auto end = std::ranges::partition_point(
      members, [&](std::uint32_t member) { return weight(member) >= least; });
  Sample taken{.rows = spread_sample({members.begin(), end}, most), .shares = {}};
  double sum = 0;
  for (const std::uint32_t member : taken.rows) sum += weight(member);
  for (const std::uint32_t member : taken.rows) {
    taken.shares.push_back(static_cast<float>(weight(member) / sum));
  }
  if (taken.rows.size() < members.size()) taken.scale = static_cast<float>(all / sum);
  return taken;
}

Prospect Stage::prospect(const Code& guess, std::span<const Sample* const> samples) const {
  thread_local std::vector<Feedback> scores;
  Prospect all;
  Outlook outlook;
  const Sample* last = nullptr;
  for (const Sample* taken : samples) {
    if (std::exchange(last, taken) != taken) {
      scores.resize(taken->rows.size());
      std::ranges::transform(taken->rows, scores.begin(), [&](std::uint32_t member) {
        return game.rules->score(guess, code(member));
      });
      outlook = foresight.outlook(*taken, scores);
    }
    all.add(outlook);
  }
  return all;
}

}  // namespace deduce::advice
