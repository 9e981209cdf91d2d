// Prints the opening book: the best first guesses on the embedded lexicon, in each mode.

#include <fmt/format.h>

#include "advice/analyst.hpp"
#include "position/legality.hpp"
#include "search/driver.hpp"
#include "search/parallel.hpp"

namespace deduce {
namespace {

constexpr std::size_t openers = 20;
constexpr std::size_t contenders = 8;  // they get the widest passes

std::string page(Mode mode, std::string_view name) {
  const State state{Game({.mode = mode})};
  search::Effort effort;
  const Indices guesses = playable_guesses(state);
  Problem problem(state, {state.candidates(), guesses, {}, true, std::size_t{1} << 30U}, effort);
  search::Search search = problem.search(effort);
  const search::Node root = problem.root(depth_left(state));
  search::Driver driver(search, root, {.places = problem.places()});
  driver.widen(contenders, contenders,
               static_cast<search::Work>(advice::book_effort * advice::usual_budget));

  const auto mean = [&](search::Cost cost) {
    return static_cast<double>(cost) / static_cast<double>(root.weight);
  };
  std::string lines;
  for (const search::Ranked& ranked : driver.best(openers)) {
    lines += fmt::format("{{Mode::{}, \"{}\", {:.9f}, {:.9f}, {:.9f}}},\n", name,
                         state.spelling().spell(problem.code(ranked.guess)), mean(ranked.upper),
                         mean(driver.strategy(ranked, false).lost), mean(ranked.lower));
  }
  return lines;
}

}  // namespace
}  // namespace deduce

int main() {
  constexpr std::array names{"any", "hard", "consistent"};
  std::array<std::string, names.size()> pages;
  deduce::search::with_threads(0, [&] {
    deduce::search::share_all(names.size(), [&](std::size_t mode) {
      deduce::search::with_threads(
          1, [&] { pages[mode] = deduce::page(static_cast<deduce::Mode>(mode), names[mode]); });
    });
  });
  fmt::print("// Made by scripts/make-opening-book. Mode, guess, cost, risk, lower bound.\n");
  for (const std::string& page : pages) fmt::print("{}", page);
}
