#include <gtest/gtest.h>

#include <deduce/deduce.hpp>

#include "support/reference_data.hpp"

namespace deduce {
namespace {

std::int64_t verified_total(int pegs, int colors) {
  const std::string path =
      "records/mm-" + std::to_string(pegs) + '-' + std::to_string(colors) + ".json";
  const Position start{Game({.name = "mastermind", .length = pegs, .colors = colors})};
  const Verdict verdict = verify(test::file_text(path), start, StrategyFormat::json);
  EXPECT_TRUE(verdict.valid) << path;
  return verdict.total;
}

TEST(SlowRecords, HaveTheTotalsThatTheDocsGive) {
  EXPECT_EQ(verified_total(4, 8), 20471);
  EXPECT_EQ(verified_total(5, 6), 36721);
  EXPECT_EQ(verified_total(6, 4), 17281);
  EXPECT_EQ(verified_total(4, 10), 55740);
  EXPECT_EQ(verified_total(5, 8), 178718);
}

}  // namespace
}  // namespace deduce
