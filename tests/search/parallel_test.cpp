#include "search/parallel.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <stdexcept>

namespace deduce::search {
namespace {

TEST(Threads, TakeEachStepOfNestedLoopsOnce) {
  for (const int threads : {1, 2, 5}) {
    std::vector<int> taken(std::size_t{40} * 50);
    with_threads(threads, [&] {
      share_all(40,
                [&](std::size_t i) { share_all(50, [&](std::size_t j) { ++taken[i * 50 + j]; }); });
    });
    EXPECT_EQ(taken, std::vector<int>(taken.size(), 1));
  }
}

TEST(Threads, PassAnExceptionOnAndStartNoFurtherStep) {
  std::atomic<int> started = 0;
  const auto fail = [&](std::size_t /*step*/) {
    ++started;
    throw std::runtime_error("stop");
  };
  EXPECT_THROW(with_threads(3, [&] { share_all(1000, fail); }), std::runtime_error);
  EXPECT_LE(started, 3);
}

}  // namespace
}  // namespace deduce::search
