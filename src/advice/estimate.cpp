#include <algorithm>
#include <numeric>
#include <random>
#include <unordered_map>

#include "advice/outlook.hpp"
#include "advice/valued.hpp"
#include "search/one_step.hpp"
#include "solve/problem.hpp"

namespace deduce::advice {
namespace {

/// Pairs of a secret and a guess to look at on each board, and the fewest secrets to make do with.
constexpr std::size_t max_rated_cells = 40'000'000;
constexpr std::size_t min_secrets = 1'000;

/// With more guesses than this, a sample of them is rated.
constexpr std::size_t max_rated_guesses = 45'000;
constexpr std::size_t sampled_guesses = 6'000;

/// One from each of `count` equal stretches, in order. The same list always gives the same sample.
Indices sample(const Indices& all, std::size_t count) {
  if (all.size() <= count) return all;
  std::mt19937_64 random(all.size());
  Indices chosen;
  for (std::uint64_t i = 0; i < count; ++i) {
    const std::uint64_t begin = i * all.size() / count;
    chosen.push_back(all[begin + random() % ((i + 1) * all.size() / count - begin)]);
  }
  return chosen;
}

Indices guesses_to_rate(const State& state, const Indices& playable) {
  Indices guesses;
  const games::Symmetry symmetry = symmetry_of(state);
  if (playable.size() <= max_rated_guesses || state.turns.empty()) {
    std::ranges::copy_if(playable, std::back_inserter(guesses), [&](Index guess) {
      return symmetry.represents(state.definition().guesses[guess]);
    });
    if (guesses.size() <= max_rated_guesses) return guesses;
  }
  guesses = sample(playable, sampled_guesses);
  for (const Board& board : state.boards) {
    if (board.solved) continue;
    guesses.push_back(board.candidates->front());
    std::ranges::copy(sample(*board.candidates, sampled_guesses), std::back_inserter(guesses));
  }
  std::ranges::sort(guesses);
  guesses.erase(std::ranges::unique(guesses).begin(), guesses.end());
  return guesses;
}

/// The secrets of one board that are looked at.
struct Sample {
  std::vector<std::uint32_t> rows;
  std::vector<double> weights;
  double scale = 1;
};

/// Of too many secrets, it takes a sample if they are equally likely and the heaviest if not.
Sample take_secrets(const State& state, const Board& board, std::size_t count, Indices& rows) {
  const games::Definition& game = state.definition();
  const Indices& all = *board.candidates;
  count = std::min(count, all.size());
  const bool alike = state.equally_likely(board);
  Sample taken;
  for (const Index secret : alike ? sample(all, count) : Indices(all.data(), all.data() + count)) {
    taken.rows.push_back(static_cast<std::uint32_t>(rows.size()));
    taken.weights.push_back(game.weight(secret));
    rows.push_back(secret);
  }
  taken.scale = board.weight / std::accumulate(taken.weights.begin(), taken.weights.end(), 0.0);
  return taken;
}

/// What a guess promises, summed over the open boards.
struct Prospect {
  double wins = 0;
  double misses = 0;
  double most_misses = 0;  ///< on any one board
};

/// Every board needs its winning guess. Wrong guesses serve all boards at once, and so does each
/// win, so the hardest board counts most.
double expected_guesses(const Prospect& prospect, int open) {
  const double shared = open == 1 ? 1 : 0.5;
  return 1 + open - prospect.wins + shared * prospect.most_misses +
         0.25 * (prospect.misses - prospect.most_misses);
}

/// What losses may add. With no guess to spare, only a win will do. With one, a miss must leave no
/// doubt.
double danger(const Prospect& prospect, int spare_guesses) {
  const double missing = 1 - std::min(prospect.wins, 1.0);
  if (spare_guesses == 0) return loss_penalty * missing;
  return missing * prospect.misses * (spare_guesses == 1 ? 8 : spare_guesses == 2 ? 1 : 0);
}

/// Of the first guesses only, if it is stopped.
std::vector<Prospect> prospects_of(const State& state, const std::vector<Code>& guesses,
                                   const std::function<bool()>& keep_going) {
  const games::Rules& rules = state.rules();
  Indices rows;
  std::vector<Sample> samples;
  const std::size_t count =
      std::clamp(max_rated_cells / guesses.size(), min_secrets, 20 * min_secrets);
  std::unordered_map<Code, double, games::CodeHash> chances;
  for (const Code& guess : guesses) chances.emplace(rules.winning_form(guess), 0);
  const Board* previous = nullptr;
  std::vector<int> copies;
  for (const Board& board : state.boards) {
    if (board.solved) continue;
    for (const Index secret : *board.candidates) {
      const auto found = chances.find(rules.winning_form(state.definition().guesses[secret]));
      if (found != chances.end()) found->second += state.definition().weight(secret) / board.weight;
    }
    if (previous != nullptr && previous->candidates == board.candidates) {
      ++copies.back();  // before the first turn, all boards are one
    } else {
      samples.push_back(take_secrets(state, board, count, rows));
      copies.push_back(1);
    }
    previous = &board;
  }

  std::vector<Prospect> prospects(guesses.size());
  const auto one_step = search::OneStep::build(state.rules(), codes_of(state, rows), guesses);
  for (std::size_t board = 0; board < samples.size(); ++board) {
    const Sample& taken = samples[board];
    if (taken.rows.size() == 1) continue;
    const std::vector<double> misses =
        one_step->misses_after(taken.rows, taken.weights, taken.scale, keep_going);
    prospects.resize(std::min(prospects.size(), misses.size()));
    for (std::size_t i = 0; i < prospects.size(); ++i) {
      prospects[i].misses += copies[board] * misses[i];
      prospects[i].most_misses = std::max(prospects[i].most_misses, misses[i]);
    }
  }
  for (std::size_t i = 0; i < prospects.size(); ++i) {
    prospects[i].wins = chances[rules.winning_form(guesses[i])];
  }
  return prospects;
}

}  // namespace

std::vector<Valued> estimate(const State& state, const Indices& offered, std::size_t top,
                             const std::optional<Code>& only,
                             const std::function<bool()>& keep_going) {
  const std::vector<Code> codes =
      only ? std::vector{*only} : codes_of(state, guesses_to_rate(state, offered));
  const std::vector<Prospect> prospects = prospects_of(state, codes, keep_going);
  const int open = state.open_boards();
  const int spare = depth_left(state) - open;

  std::vector<std::pair<double, std::size_t>> order;
  order.reserve(codes.size());
  for (std::size_t i = 0; i < prospects.size(); ++i) {
    order.emplace_back(expected_guesses(prospects[i], open) + danger(prospects[i], spare), i);
  }
  std::ranges::make_heap(order, std::greater{});
  std::vector<Valued> values;
  for (auto end = order.end(); end != order.begin() && values.size() < top;) {
    std::pop_heap(order.begin(), end--, std::greater{});
    const auto [cost, i] = *end;
    const bool must_win = depth_left(state) == 1 && prospects[i].wins == 0;
    if (!only && (must_win || !tells_anything(state, codes[i]))) continue;
    values.push_back({.guess = codes[i],
                      .cost = cost,
                      .expected = expected_guesses(prospects[i], open),
                      .risk = spare < 0 ? 1.0 : 0.0,
                      .lower_bound = static_cast<double>(open),
                      .own_lower_bound = static_cast<double>(open),
                      .estimate = true,
                      .risk_known = spare < 0 || !state.guesses_left()});
  }
  if (!values.empty()) return values;
  // It was stopped before it came to a useful guess.
  const Index likeliest =
      std::ranges::find(state.boards, false, &Board::solved)->candidates->front();
  return estimate(state, offered, 1, state.definition().guesses[likeliest], keep_going);
}

}  // namespace deduce::advice
