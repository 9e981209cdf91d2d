// Ranks every opener by entropy, with the kernels on so many threads or with a plain loop, and
// prints the best ten: rank_openers THREADS|plain ANSWERS GUESSES

#include <fmt/format.h>

#include <cmath>
#include <fstream>
#include <numeric>
#include <sstream>

#include "search/one_step.hpp"
#include "search/parallel.hpp"
#include "solve/problem.hpp"

namespace {

using namespace deduce;

WordList load(const char* path) {
  std::ostringstream text;
  text << std::ifstream(path).rdbuf();
  return read_word_list(text.str(), path);
}

/// Five letters from a to z, scored with a count of each letter: the usual loop.
int plain_score(const Code& guess, const Code& secret) {
  std::array<std::uint8_t, 26> unmatched{};
  for (int i = 0; i < 5; ++i) unmatched[secret[i] - 'a'] += guess[i] != secret[i] ? 1 : 0;
  int feedback = 0;
  for (int i = 0; i < 5; ++i) {
    const bool green = guess[i] == secret[i];
    const bool yellow = !green && unmatched[guess[i] - 'a'] > 0;
    unmatched[guess[i] - 'a'] -= yellow ? 1 : 0;
    feedback = feedback * 3 + (green ? 2 : 0) + (yellow ? 1 : 0);
  }
  return feedback;
}

std::vector<double> rate_plainly(const std::vector<Code>& secrets,
                                 const std::vector<Code>& guesses) {
  std::vector<double> ratings;
  for (const Code& guess : guesses) {
    std::array<int, 243> sizes{};
    for (const Code& secret : secrets) ++sizes[plain_score(guess, secret)];
    double& rating = ratings.emplace_back();
    for (const int size : sizes) rating += size > 1 ? size * std::log2(size) : 0;
  }
  return ratings;
}

template <typename Rating>
void print_best(const std::vector<Rating>& ratings, const State& state) {
  const std::vector<Code>& guesses = state.definition().guesses;
  Indices order(guesses.size());
  std::iota(order.begin(), order.end(), 0);
  const std::span best = std::span(order).first(std::min<std::size_t>(order.size(), 10));
  std::ranges::partial_sort(order, order.begin() + std::ssize(best), {},
                            [&](Index guess) { return ratings[guess]; });
  for (const Index guess : best) fmt::print("{}\n", state.spelling().spell(guesses[guess]));
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 4) return 2;
  const State state{Game({.length = 5, .answers = load(argv[2]), .guesses = load(argv[3])})};
  const std::vector<Code> secrets = codes_of(state, state.candidates());
  const std::vector<Code>& guesses = state.definition().guesses;
  if (std::string_view(argv[1]) == "plain") {
    print_best(rate_plainly(secrets, guesses), state);
    return 0;
  }
  std::vector<std::uint32_t> rows(secrets.size());
  std::iota(rows.begin(), rows.end(), 0);
  search::with_threads(std::stoi(argv[1]), [&] {
    const auto step = search::OneStep::build(state.rules(), secrets, guesses);
    print_best(step->rate(rows, Policy::entropy, false), state);
  });
}
