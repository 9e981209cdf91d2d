#include "search/bounds/scan.hpp"

#include <gtest/gtest.h>

#include "kernels/kernels.hpp"
#include "position/state.hpp"
#include "search/bounds/batch_scan.hpp"
#include "search/memory/overlaps.hpp"
#include "search/split.hpp"
#include "support/random_games.hpp"

namespace deduce::search {
namespace {

/// Calls `check` with the root of a random game, and with the larger parts of half its guesses.
template <typename Check>
void with_parts(Mode mode, int length, bool weighted, const Check& check) {
  std::mt19937 random(3);
  const WordList words = test::random_words(random, 400, length, 12);
  const State state{Game({.answers = words, .guesses = words})};
  Effort effort;
  const auto table =
      Table::build(state.rules(), state.definition().guesses, words.words.size(), effort);
  std::vector<double> weights(words.words.size());
  std::ranges::generate(weights, [&] { return test::random_weight(random); });
  std::ranges::sort(weights, std::greater{});
  const Space space(*table, mode, weighted ? Measure(weights) : Measure());
  const Node root = space.complete({.secrets = table->secrets()});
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

/// The least floor and the least waste of the node's legal guesses, by plain counting.
std::pair<Cost, Cost> plain_least(const Space& space, const Node& node) {
  std::vector<Guess> legal;
  for_each_guess(space.columns(node), [&](Guess guess) { legal.push_back(guess); });
  std::pair least{impossible, impossible};
  std::vector<Feedback> column(node.secrets.size());
  for (Guess guess = 0; guess < space.table().guesses().size(); ++guess) {
    if (!legal.empty() && !std::ranges::binary_search(legal, guess)) continue;
    space.table().column(node.secrets, guess, column.data());
    std::array<bool, 2187> seen{};
    Cost waste = 0;
    Cost own = 0;
    for (std::size_t i = 0; i < column.size(); ++i) {
      if (std::exchange(seen[column[i]], true)) waste += space.measure().weight(node.secrets[i]);
      if (node.secrets[i] == guess) own = space.measure().weight(node.secrets[i]);
    }
    least = {std::min(least.first, 2 * node.weight - own + node.waste_price() * waste),
             std::min(least.second, waste)};
  }
  return least;
}

TEST(Overlaps, NeverClaimMoreThanPlainCountingFinds) {
  for (int variant = 0; variant < 6; ++variant) {
    with_parts(static_cast<Mode>(variant % 3), 5, variant >= 3,
               [](const Space& space, const Node& /*root*/, const std::vector<Node>& parts) {
                 Overlaps overlaps(space, 100'000);
                 Effort effort;
                 int useful = 0;
                 for (const Node& part : std::span(parts).first(250)) {
                   const Cost claimed = overlaps.least_waste(part, impossible, effort);
                   ASSERT_LE(claimed, plain_least(space, part).second);
                   useful += claimed > 0 ? 1 : 0;
                   overlaps.add(part, Scan(space, part, effort).least_waste());
                 }
                 EXPECT_GT(useful, 10);
               });
  }
}

TEST(WeightedScan, FindsTheLeastFloorButForRounding) {
  for (const Mode mode : {Mode::any, Mode::hard}) {
    with_parts(mode, 5, true, [](const Space& space, const Node& root, std::vector<Node> parts) {
      parts.resize(60);
      parts.push_back(root);
      Effort effort;
      for (Node& part : parts) {
        part.guesses_left = part.size() % 2 == 0 ? 2 : unlimited;
        const Scan scan(space, part, effort);
        const Cost by_size =
            space.measure().floor(part.secrets, scan.branching(), part.guesses_left);
        const Cost least = std::max(plain_least(space, part).first, by_size);
        ASSERT_LE(scan.bound().cost, least);
        ASSERT_GE(scan.bound().cost,
                  scan.bound().exact ? least : least - part.waste_price() * part.weight / 1000);
      }
    });
  }
}

TEST(BatchScan, FindsWhatPlainCountingFinds) {
  for (const Mode mode : {Mode::any, Mode::hard, Mode::consistent}) {
    for (const int length : {5, 7}) {
      with_parts(mode, length, false,
                 [](const Space& space, const Node& /*root*/, const std::vector<Node>& parts) {
                   ASSERT_GE(parts.size(), kernels::subset_count);
                   const auto batch = std::span(parts).first(kernels::subset_count);
                   Effort effort;
                   const std::vector<Cost> floors = batch_floors(space, batch, effort);
                   for (std::size_t i = 0; i < batch.size(); ++i) {
                     ASSERT_EQ(floors[i], plain_least(space, batch[i]).first) << i;
                   }
                 });
    }
  }
}

}  // namespace
}  // namespace deduce::search
