#include "search/overlaps.hpp"

#include <gtest/gtest.h>

#include "position/state.hpp"
#include "search/scan.hpp"
#include "search/split.hpp"
#include "support/random_games.hpp"

namespace deduce::search {
namespace {

TEST(Overlaps, NeverClaimMoreThanAScanFinds) {
  for (const Mode mode : {Mode::any, Mode::hard, Mode::consistent}) {
    std::mt19937 random(3);
    const WordList words = test::random_words(random, 400, 5, 12);
    const State state{Game({.answers = words, .guesses = words})};
    const auto table = Table::build(state.rules(), state.definition().guesses, words.words.size());
    const Space space(*table, mode);
    const games::Symmetry none;
    const Node root = space.root(unlimited, none);
    Overlaps overlaps(words.words.size(), 100'000);
    Effort effort;
    int useful = 0;
    for (Guess guess = 0; guess < words.words.size(); guess += 2) {
      Split split;
      split.measure(*table, root.secrets, guess);
      split.group(root.secrets);
      for (const Split::Part& part : split.parts()) {
        if (part.size < 8) continue;
        const Node node = space.child(root, guess, part.feedback, split.secrets_of(part));
        const Cost waste = Scan(space, node, effort).least_waste();
        const Cost claimed = overlaps.least_waste(node, impossible);
        ASSERT_LE(claimed, waste);
        useful += claimed > 0 ? 1 : 0;
        overlaps.add(node, waste);
      }
    }
    EXPECT_GT(useful, 20);
  }
}

}  // namespace
}  // namespace deduce::search
