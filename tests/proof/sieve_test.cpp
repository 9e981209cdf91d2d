#include <gtest/gtest.h>

#include <random>

#include "check/check.hpp"

namespace deduce::test {
namespace {

TEST(Sieve, ClearsJustWhatAPlainCountOfPartsClears) {
  std::mt19937 random(21);
  std::string text =
      "deduce-certificate 1\nfeedback tiles\nmode any\nlength 7\nlimit 6\npenalty none\nturns 0\n"
      "codes 700\n";
  for (int i = 0; i < 700; ++i) text += std::to_string(1'000'000 + i * 12'347) + " 1\n";
  std::istringstream input(text + "opening 0\ntotal none\nend\n");
  check::Certificate file(input, 100 << 20);
  file.read();
  const check::Proof proof(file);
  const auto floor = [&](const check::Secrets& secrets, check::Guess guess) {
    std::unordered_set<check::Feedback> parts;
    for (const char16_t secret : secrets) parts.insert(proof.table[guess][secret]);
    return 3 * std::ssize(secrets) - std::ssize(parts) - std::ranges::count(secrets, guess);
  };

  check::Sieve sieve{proof};
  std::vector<check::Claim> claims(check::batch_size);
  for (std::size_t i = 0; i < claims.size(); ++i) {
    for (const char16_t secret : file.claims[0].secrets) {
      if (random() % claims.size() <= i) claims[i].secrets += secret;
    }
    claims[i].bound = floor(claims[i].secrets, i % 3) + static_cast<int>(random() % 3) - 1;
    sieve.add(i, claims[i]);
  }
  for (check::Guess guess = 0; guess < 3; ++guess) {
    const check::Bits doubts = sieve.doubts(guess);
    for (std::size_t i = 0; i < claims.size(); ++i) {
      const check::Cost most_counted = 3 * std::ssize(claims[i].secrets) - 255;
      EXPECT_EQ(doubts[i],
                floor(claims[i].secrets, guess) < std::max(claims[i].bound, most_counted));
    }
  }
}

}  // namespace
}  // namespace deduce::test
