// Each shortcut is checked on games that are built to use it, and must be seen to be used.

#include <gtest/gtest.h>

#include <deduce/deduce.hpp>

#include "naive.hpp"
#include "search/children.hpp"
#include "solve/problem.hpp"
#include "support/random_games.hpp"

namespace deduce {
namespace {

using test::NaiveSearch;

/// Calls `check` with the start of a game of families and the larger parts of a few guesses, each
/// as a node and in the naive search's terms.
template <typename Check>
void for_family_positions(Mode mode, const Check& check) {
  for (int seed = 0; seed < 16; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    GameOptions options = test::random_weighted_game(random, test::random_family_game);
    options.mode = mode;
    const State state{Game(options)};
    const Indices legal = playable_guesses(state);
    search::Effort effort;
    const Problem problem(state, {state.candidates(), legal, {}, true}, effort);
    NaiveSearch naive(state, true);
    const search::Space& space = problem.space();
    const auto check_node = [&](const search::Node& node) {
      Indices secrets;
      Indices guesses;
      for (const search::Secret each : node.secrets) secrets.push_back(problem.places()[each]);
      search::for_each_guess(space.columns(node), [&](search::Guess each) {
        guesses.push_back(problem.places()[each]);
      });
      const double scale = static_cast<double>(node.weight) / naive.weight(secrets);
      check(space, node, [&](search::Guess guess) {
        return scale *
               naive.cost_with(secrets, guesses, node.guesses_left, problem.places()[guess]);
      });
    };
    const search::Node root = problem.root(4);
    check_node(problem.root(*options.max_guesses));
    for (search::Guess guess = 0; guess < legal.size(); guess += 4) {
      const search::Children children(space, root, guess);
      if (children.parts[0].size >= 4) check_node(children.node(children.parts[0]));
    }
  }
}

constexpr double rounding = 1 + 1e-8;

TEST(SlowFamilyLosses, RaiseNoFloorAboveTheCost) {
  for (const Mode mode : {Mode::any, Mode::hard, Mode::consistent}) {
    int raised = 0;
    for_family_positions(mode, [&](const search::Space& space, const search::Node& node,
                                   const auto& cost_with) {
      search::Effort effort;
      search::Scan scan(space, node, effort);
      const search::Cost before = scan.bound().cost;
      scan.add_losses(node);
      raised += scan.bound().cost > before ? 1 : 0;
      for (const search::Option& option : scan.options(search::impossible)) {
        ASSERT_LE(std::max(option.floor, scan.bound().cost), rounding * cost_with(option.guess));
      }
    });
    EXPECT_GT(raised, 5);
  }
}

TEST(SlowStandIns, DoAtLeastAsWellAsTheGuessesThatTheySpare) {
  for (const Mode mode : {Mode::any, Mode::hard}) {
    int spared = 0;
    for_family_positions(
        mode, [&](const search::Space& space, const search::Node& node, const auto& cost_with) {
          search::Effort effort;
          search::Excerpts excerpts(space, 1 << 20);
          std::set<search::Guess> gone;
          std::set<search::Guess> needed;
          const auto excerpt =
              excerpts.make(node, effort, [&](search::Guess guess, search::Guess other) {
                EXPECT_LE(cost_with(other), rounding * cost_with(guess));
                gone.insert(guess);
                needed.insert(other);
                ++spared;
              });
          for (const search::Guess guess : needed) {
            EXPECT_TRUE(!gone.contains(guess) && (!excerpt || excerpt->has(guess)));
          }
        });
    EXPECT_GT(spared, 100);
  }
}

TEST(Excerpts, KeepWithinTheirBytes) {
  const State state{Game({})};
  const State later = state.after(state.read({"crane", "bbbbb"}));
  const Indices legal = playable_guesses(later);
  search::Effort effort;
  const Problem problem(later, {later.candidates(), legal}, effort);
  const search::Node root = problem.root(5);
  search::Excerpts roomy(problem.space(), 1 << 30);
  const std::size_t bytes = problem.space().table().excerpt_bytes(
      root.secrets.size(), roomy.make(root, effort)->guesses.size());

  search::Excerpts excerpts(problem.space(), 2 * bytes - 1);
  auto first = excerpts.make(root, effort);
  EXPECT_NE(first, nullptr);
  EXPECT_EQ(excerpts.make(root, effort), nullptr);
  first.reset();
  EXPECT_NE(excerpts.make(root, effort), nullptr);
}

// The lists are what some classes of the game's symmetry make, with or without a stray secret.
TEST(SlowListsOfPegs, KeepOnlyTheSymmetriesThatTheyHave) {
  int symmetric = 0;
  for (int seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    GameOptions options{.name = seed % 4 == 0 ? "number" : "mastermind",
                        .mode = seed % 5 == 0 ? Mode::consistent : Mode::any};
    options.length = seed % 7 == 1 || seed % 7 == 4 ? 3 : 2;
    options.symbols = options.length == 2 ? "0123" : "012";
    const State whole{Game(options)};
    const auto any_secret = [&] {
      return whole.definition().guesses[whole.candidates()[random() % whole.candidates().size()]];
    };
    options.answers = WordList{"classes", {}};
    for (int i = 0; i < 3; ++i) {
      const double weight = seed % 3 == 0 ? test::random_weight(random) : 1;
      const games::Symmetry& symmetry =
          i == 2 && seed % 7 < 3 ? games::no_symmetry : whole.definition().symmetry;
      for (const Code& code : symmetry.class_of(any_secret())) {
        options.answers->words.push_back({whole.spelling().spell(code), weight});
      }
    }
    if (seed % 6 == 1) options.banned = {whole.spelling().spell(any_secret())};
    const Position position{Game(options)};
    const State& state = Internals::of(position);
    symmetric += state.definition().symmetry.trivial() ? 0 : 1;
    NaiveSearch naive(state, true);
    const double best = naive.cost(state.candidates(), playable_guesses(state), 100);
    EXPECT_NEAR(solve(position, {.threads = 1, .weighted = true}).cost,
                best / naive.weight(state.candidates()), 1e-7);
  }
  EXPECT_GT(symmetric, 35);
}

}  // namespace
}  // namespace deduce
