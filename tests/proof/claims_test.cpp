#include "proof/claims.hpp"

#include <gtest/gtest.h>

#include <set>

namespace deduce::test {
namespace {

TEST(Claims, OfPositionsThatDifferInASecretAndInTheGuessesLeftAreApart) {
  proof::Claims claims(100);
  std::set<const proof::Claim*> found;
  std::size_t positions = 0;
  for (std::size_t size = 1; size <= 9; ++size) {
    for (int variant = 0; variant < 16 * 16; ++variant) {
      std::vector<search::Secret> secrets{0, 20, 40, 60, 80, 100, 120, 140, 160};
      secrets[0] += variant % 16;
      secrets[4] += variant / 16;
      if (size <= 4 && variant >= 16) break;
      for (int left = 1; left <= 6; ++left, ++positions) {
        found.insert(&claims.of({.secrets = std::span(secrets).first(size), .guesses_left = left}));
      }
    }
  }
  EXPECT_EQ(found.size(), positions);
}

}  // namespace
}  // namespace deduce::test
