#include "search/memory/cache.hpp"

#include <gtest/gtest.h>

namespace deduce::search {
namespace {

Key key(int number) { return Key::of(&number, sizeof number, 0); }

TEST(Cache, KeepsTheBetterBound) {
  Cache cache(1 << 20);
  cache.store(key(1), 5, {12});
  cache.store(key(1), 5, {10});
  EXPECT_EQ(cache.find(key(1))->cost, 12);
  cache.store(key(1), 5, {12, true});
  cache.store(key(1), 5, {11});
  EXPECT_TRUE(cache.find(key(1))->exact);
  EXPECT_FALSE(cache.find(key(2)));
}

TEST(Cache, WhenFullForgetsButNeverMixesUp) {
  constexpr int count = 200'000;
  constexpr int bytes = 1 << 20;
  Cache cache(bytes);
  for (int i = 0; i < count; ++i) cache.store(key(i), 3 + i % 50, {i});
  std::size_t kept = 0;
  for (int i = 0; i < count; ++i) {
    const auto found = cache.find(key(i));
    kept += found ? 1 : 0;
    ASSERT_EQ(found.value_or(Bound{i}).cost, i);
  }
  EXPECT_GT(kept, 20'000);
  EXPECT_LT(kept, bytes / (sizeof(Key) + 8));
}

}  // namespace
}  // namespace deduce::search
