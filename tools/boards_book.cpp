// Prints the book for several boards: the best first guesses on the embedded lexicon.

#include "advice/playout/estimator.hpp"
#include "book_file.hpp"
#include "games/everyday.hpp"
#include "position/legality.hpp"
#include "search/parallel.hpp"

namespace deduce {
namespace {

constexpr std::size_t openers = 5;  // of all words, and as many of the everyday ones

std::string lines_of(int boards, double effort) {
  const State state{Game({.boards = boards})};
  const Indices playable = playable_guesses(state);
  advice::Estimator estimator(state, playable, effort, [] { return true; });
  std::vector<advice::Valued> rows;
  search::with_threads(0, [&] {
    for (Indices offered :
         {playable, playable_guesses(state, games::everyday_words(state.definition()))}) {
      keep_decent(state, offered);
      // Each is valued by itself, so that none is raised to the cost of the one above it.
      for (const Code& guess : estimator.best(offered, openers)) {
        if (std::ranges::count(rows, guess, &advice::Valued::guess) == 0) rows.push_back({guess});
      }
    }
    search::share_all(rows.size(),
                      [&](std::size_t i) { rows[i] = estimator.value(rows[i].guess); });
  });
  std::ranges::stable_sort(rows, {}, &advice::Valued::cost);
  std::string lines;
  for (const advice::Valued& row : rows) {
    lines +=
        fmt::format("{{{}, \"{}\", {:.4f}, {:.5f}, {:.4f}}},\n", boards,
                    state.spelling().spell(row.guess), row.cost, row.risk, row.error.value_or(0));
  }
  return lines;
}

std::string book() {
  std::string text =
      "// Made by scripts/make-opening-book. Boards, guess, cost, risk and standard error.\n";
  for (const int boards : {2, 4, 8}) text += lines_of(boards, advice::boards_book_effort);
  return text;
}

std::string short_runs() {
  return fmt::format("{}{}", advice::boards_book_effort, lines_of(4, 0.2));
}

}  // namespace
}  // namespace deduce

int main(int argc, char** argv) {
  return deduce::run_book_tool({argv, argv + argc}, deduce::book, deduce::short_runs);
}
