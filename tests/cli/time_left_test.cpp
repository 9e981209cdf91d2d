#include "cli/system/time_left.hpp"

#include <gtest/gtest.h>

namespace deduce::cli {
namespace {

TEST(TimeLeft, LeavesOutTheShareThatARunResumesWith) {
  TimeLeft estimate;
  EXPECT_FALSE(estimate.seconds_left(1, 0.5));
  EXPECT_NEAR(estimate.seconds_left(11, 0.6).value_or(0), 40, 1e-6);
}

TEST(TimeLeft, TakesNoRoundingErrorForProgress) {
  TimeLeft estimate;
  EXPECT_FALSE(estimate.seconds_left(1, 0.028));
  EXPECT_FALSE(estimate.seconds_left(100, 0.028 + 1e-17));
  EXPECT_FALSE(estimate.seconds_left(200, 0.028 + 1e-9));
  EXPECT_NEAR(estimate.seconds_left(301, 0.128).value_or(0), 2616, 1e-6);
}

}  // namespace
}  // namespace deduce::cli
