#include "proof/claims.hpp"

#include <gtest/gtest.h>

#include "solve/problem.hpp"

namespace deduce::test {
namespace {

TEST(Claims, OfPositionsThatDifferInASecretOrInTheGuessesLeftOrForcedAreApart) {
  const State state{Game({.name = "mastermind"})};
  search::Effort effort;
  const Problem problem(state, {state.candidates(), state.candidates()}, effort);
  proof::Claims claims(problem.space(), 100);
  for (std::size_t size = 1; size <= 9; ++size) {
    for (int variant = 0; variant < (size <= 4 ? 16 : 16 * 16); ++variant) {
      std::vector<search::Secret> secrets{0, 20, 40, 60, 80, 100, 120, 140, 160};
      secrets[0] += variant % 16;
      secrets[4] += variant / 16;
      for (int left = 1; left <= 6; ++left) {
        for (std::size_t forced = 0; forced <= 2; ++forced) {
          search::Node node = problem.space().complete(
              {.secrets = std::span(secrets).first(size), .guesses_left = left});
          if (forced > 0) claims.force(node, forced);
          ASSERT_FALSE(claims.find(node));
          claims.store(node, {node.size()});
          ASSERT_EQ(claims.find(node).value_or(search::Bound{}).cost, node.size());
        }
      }
    }
  }
}

}  // namespace
}  // namespace deduce::test
