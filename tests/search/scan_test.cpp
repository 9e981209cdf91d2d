#include "search/scan.hpp"

#include <gtest/gtest.h>

#include "kernels/kernels.hpp"
#include "position/state.hpp"
#include "search/batch_scan.hpp"
#include "search/overlaps.hpp"
#include "search/split.hpp"
#include "support/random_games.hpp"

namespace deduce::search {
namespace {

/// Calls `check` with the root of a random game, and with the larger parts of half its guesses.
template <typename Check>
void with_parts(Mode mode, int length, const Check& check) {
  std::mt19937 random(3);
  const WordList words = test::random_words(random, 400, length, 12);
  const State state{Game({.answers = words, .guesses = words})};
  const auto table = Table::build(state.rules(), state.definition().guesses, words.words.size());
  const Space space(*table, mode);
  const games::Symmetry none;
  const Node root = space.root(unlimited, none);
  std::vector<Split> splits(words.words.size());
  std::vector<Node> parts;
  for (Guess guess = 0; guess < words.words.size(); guess += 2) {
    Split& split = splits[guess];
    split.measure(*table, root.secrets, guess);
    split.group(root.secrets);
    for (const Split::Part& part : split.parts()) {
      if (part.size >= 8) {
        parts.push_back(space.child(root, guess, part.feedback, split.secrets_of(part)));
      }
    }
  }
  check(space, root, parts);
}

TEST(Overlaps, NeverClaimMoreThanAScanFinds) {
  for (const Mode mode : {Mode::any, Mode::hard, Mode::consistent}) {
    with_parts(mode, 5, [](const Space& space, const Node& root, const std::vector<Node>& parts) {
      Overlaps overlaps(root.secrets.size(), 100'000);
      Effort effort;
      int useful = 0;
      for (const Node& part : parts) {
        const Cost waste = Scan(space, part, effort).least_waste();
        const Cost claimed = overlaps.least_waste(part, impossible);
        ASSERT_LE(claimed, waste);
        useful += claimed > 0 ? 1 : 0;
        overlaps.add(part, waste);
      }
      EXPECT_GT(useful, 20);
    });
  }
}

TEST(BatchScan, FindsWhatEachScanFinds) {
  for (const Mode mode : {Mode::any, Mode::hard, Mode::consistent}) {
    for (const int length : {5, 7}) {
      with_parts(mode, length,
                 [](const Space& space, const Node& root, const std::vector<Node>& parts) {
                   ASSERT_GE(parts.size(), kernels::subset_count);
                   const auto batch = std::span(parts).first(kernels::subset_count);
                   Effort effort;
                   const std::vector<Cost> floors = BatchScan(space, root).floors(batch, effort);
                   for (std::size_t i = 0; i < batch.size(); ++i) {
                     ASSERT_EQ(floors[i], Scan(space, batch[i], effort).bound().cost) << i;
                   }
                 });
    }
  }
}

}  // namespace
}  // namespace deduce::search
