// Prints the opening book: the best first guesses on the embedded lexicon, in each mode.
//
// That takes minutes, so the book ends in a seal that can be checked in seconds. It is a hash of
// the book's own text and of a few short runs of the same search, with the work that they took. An
// edit of the book breaks it, and so does nearly any change to the lexicon's weights or to the
// search.

#include <fmt/format.h>
#include <xxhash.h>

#include <fstream>
#include <sstream>

#include "advice/ranker.hpp"
#include "position/legality.hpp"
#include "search/driver/plans.hpp"
#include "search/parallel.hpp"

namespace deduce {
namespace {

constexpr std::size_t openers = 20;
constexpr std::size_t contenders = 12;  // they get the widest passes
constexpr std::size_t bounded = 3;      // these get a lower bound of their own
constexpr std::array mode_names{"any", "hard", "consistent"};

/// A position's table, and a driver for its guesses.
struct Bench {
  explicit Bench(const State& state)
      : guesses(playable_guesses(state)),
        problem(state, {state.candidates(), guesses, {}, true, std::size_t{1} << 30U, true},
                effort),
        search(problem.search(effort)) {}

  search::Driver driver(int guesses_left, std::optional<search::Guess> only = {}) {
    return {search, problem.root(guesses_left), problem.places(), only};
  }

  /// With no guess limit a game costs no more, since a loss adds far more than playing on does.
  /// That search is much the quicker to bound.
  search::Cost bound_without_limit(std::optional<search::Guess> only, search::Work budget) {
    search::Driver unlimited = driver(search::unlimited, only);
    search::rank_within(unlimited, budget / 2, 1, 1, only ? 0 : 2);
    effort.set_budget(effort.work() + budget / 2);
    search::raise_lower_bound(unlimited);
    return unlimited.lower_bound();
  }

  search::Effort effort;
  Indices guesses;
  Problem problem;
  search::Search search;
};

struct Page {
  std::string lines = {};
  search::Work work = 0;
};

Page page_of(const State& state, double budgets) {
  const auto budget = static_cast<search::Work>(budgets * advice::usual_budget);
  Bench bench(state);
  search::Driver driver = bench.driver(depth_left(state));
  search::rank_within(driver, 2 * budget, contenders, contenders, search::widest_pass);
  const search::Cost floor =
      std::max(driver.lower_bound(), bench.bound_without_limit({}, budget / 2));

  const auto mean = [&](search::Cost cost) {
    return static_cast<double>(cost) / static_cast<double>(driver.root().weight);
  };
  Page page;
  std::size_t rank = 0;
  for (const search::Ranked& ranked : driver.best(openers)) {
    const search::Cost lost = driver.strategy(ranked, false).lost;
    const search::Cost own =
        rank++ < bounded ? bench.bound_without_limit(ranked.guess, budget / 8) : ranked.lower;
    page.lines +=
        fmt::format("{{Mode::{}, \"{}\", {:.9f}, {:.9f}, {:.9f}, {:.9f}}},\n",
                    mode_names.at(static_cast<std::size_t>(state.game.mode())),
                    state.spelling().spell(bench.problem.code(ranked.guess)), mean(ranked.upper),
                    mean(lost), mean(std::max(own, floor)), mean(floor));
  }
  page.work = bench.effort.work();
  return page;
}

/// Joins what `describe` says of the start of a game in each mode. Each gets one thread.
template <class Describe>
std::string for_each_mode(const Describe& describe) {
  std::array<std::string, mode_names.size()> texts;
  search::with_threads(0, [&] {
    search::share_all(texts.size(), [&](std::size_t mode) {
      const Position start(Game({.mode = static_cast<Mode>(mode)}));
      search::with_threads(1, [&] { texts[mode] = describe(start); });
    });
  });
  return texts[0] + texts[1] + texts[2];
}

std::string seal_of(const std::string& book) {
  // From the start a short run gets no further than its first pass. After a turn it does.
  const std::string runs = for_each_mode([](const Position& start) {
    const Page first = page_of(Internals::of(start), 2);
    const Page later = page_of(Internals::of(start.after({"crane", "bbbbb"})), 2);
    return fmt::format("{}{}\n{}{}\n", first.lines, first.work, later.lines, later.work);
  });
  const std::string all = fmt::format("{}{}{}", book, runs, advice::book_effort);
  return fmt::format("// Seal {:016x}\n", XXH3_64bits(all.data(), all.size()));
}

bool is_sealed(const std::string& path) {
  std::ostringstream file;
  file << std::ifstream(path).rdbuf();
  const std::string text = file.str();
  const std::string book = text.substr(0, text.find("// Seal"));
  return text == book + seal_of(book);
}

std::string sealed_book() {
  const std::string book =
      "// Made by scripts/make-opening-book. Mode, guess, cost, risk, and lower bounds for\n"
      "// that guess and for all.\n" +
      for_each_mode([](const Position& start) {
        return page_of(Internals::of(start), advice::book_effort).lines;
      });
  return book + seal_of(book);
}

}  // namespace
}  // namespace deduce

/// Given a book's file, it checks that instead.
int main(int argc, char** argv) {
  if (argc == 1) {
    fmt::print("{}", deduce::sealed_book());
  } else if (!deduce::is_sealed(argv[1])) {
    fmt::print(stderr, "{} is out of date. Run scripts/make-opening-book.\n", argv[1]);
    return 1;
  }
}
