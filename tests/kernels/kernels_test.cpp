#include "kernels/kernels.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <random>
#include <set>

namespace deduce::kernels {
namespace {

using Values = std::vector<std::uint16_t>;

/// Random rows, and the plain measures of each of their columns.
template <typename Cell>
struct Sample {
  Sample(std::mt19937& random, std::size_t count, std::size_t kinds)
      : width(block * (1 + random() % 2)), branching(2 + random() % 14), feedbacks(kinds) {
    const std::size_t gap = kinds <= few_feedbacks ? 2 : 1;
    for (std::size_t i = 0; i < kinds; ++i) feedbacks[i] = i * gap;
    for (std::size_t row = 0; row < count; ++row) {
      auto& cells = table.emplace_back(width);
      // Columns range from one part to as many as there are feedbacks.
      for (std::size_t i = 0; i < width; ++i) {
        cells[i] = feedbacks[kinds - 1 - random() % (1 + i * kinds / width)];
      }
      starts.push_back(cells.data());
      weights.push_back(random() % (saturated / count));
    }
    for (std::size_t column = 0; column < width; ++column) measure(column);
  }

  void measure(std::size_t column) {
    std::map<Cell, int> sizes;
    int trailing_sum = 0;
    for (std::size_t row = 0; row < table.size(); ++row) {
      if (sizes[table[row][column]]++ > 0) trailing_sum += weights[row];
    }
    int waste_sum = 0;
    int most = 0;
    for (const auto& [feedback, size] : sizes) {
      waste_sum += size - 1;
      if (feedbacks.size() <= few_feedbacks) {
        waste_sum += std::max(0, size - branching) + std::max(0, size - branching * branching);
      }
      most = std::max(most, size);
    }
    waste.push_back(waste_sum);
    largest.push_back(most);
    trailing.push_back(trailing_sum);
  }

  std::size_t width;
  std::uint16_t branching;
  Values feedbacks;
  std::vector<std::vector<Cell>> table;
  std::vector<const Cell*> starts;
  Values weights, waste, largest, trailing;
};

template <typename Cell>
void expect_plain_measures(const Sample<Cell>& sample, const Kernels<Cell>& kernels) {
  const Rows<Cell> rows{sample.starts, sample.width, sample.feedbacks};
  Values out(sample.width, 7);
  EXPECT_EQ(kernels.waste(rows, sample.branching, out.data()), std::ranges::min(sample.waste));
  EXPECT_EQ(out, sample.waste);
  EXPECT_EQ(kernels.largest(rows, out.data()), std::ranges::min(sample.largest));
  EXPECT_EQ(out, sample.largest);
  EXPECT_EQ(kernels.trailing_weight(rows, sample.weights.data(), out.data()),
            std::ranges::min(sample.trailing));
  EXPECT_EQ(out, sample.trailing);

  // Every third guess is left out, and in the last rounds nearly all.
  for (const std::uint64_t kept : {~0x4924924924924924ULL, 0x8000000000000001ULL, 0x10ULL}) {
    std::vector<std::uint64_t> bits(sample.width / block, kept);
    std::vector<std::uint64_t> split = bits;
    bool separates = false;
    for (std::size_t guess = 0; guess < sample.width; ++guess) {
      const std::uint64_t bit = std::uint64_t{1} << guess % block;
      if (sample.largest[guess] == sample.starts.size()) split[guess / block] &= ~bit;
      separates |= (kept & bit) != 0 && sample.largest[guess] == 1;
    }
    EXPECT_EQ(kernels.any_separates(rows, bits.data()), separates);
    const bool changes = bits != split;
    EXPECT_EQ(kernels.clear_together(rows, bits.data()), changes);
    EXPECT_EQ(bits, split);
  }

  std::vector<Cell> sums(sample.width);
  std::vector<Cell> expected(sample.width);
  kernels.add(sample.starts, sample.width, sums.data());
  for (const auto& row : sample.table) {
    std::ranges::transform(expected, row, expected.begin(), std::plus<Cell>{});
  }
  EXPECT_EQ(sums, expected);
}

template <typename Cell>
void check_every_target(std::initializer_list<std::size_t> feedback_counts) {
  std::mt19937 random(1);
  for (const std::size_t kinds : feedback_counts) {
    for (const std::size_t count :
         {1, 2, 3, 4, 5, 7, 13, 16, 34, 35, 56, 57, 96, 97, 144, 145, 160, 161, 255, 256, 600}) {
      const Sample<Cell> sample(random, count, kinds);
      for (const Kernels<Cell>& kernels : supported<Cell>()) {
        SCOPED_TRACE(testing::Message() << kernels.target << ", " << count << " rows, " << kinds);
        expect_plain_measures(sample, kernels);
      }
    }
  }
}

#if defined(__aarch64__)
TEST(Kernels, UseNeonOnArm) {
  const std::string_view target = fastest<std::uint8_t>().target;
  EXPECT_TRUE(target.starts_with("N_NEON")) << target;
}
#endif

TEST(Kernels, NarrowCellsAgreeWithPlainCounting) {
  check_every_target<std::uint8_t>({3, 15, 21, 48, 49, 243, 256});
}

TEST(Kernels, WideCellsAgreeWithPlainCounting) {
  check_every_target<std::uint16_t>({15, 729, 59049});
}

bool has(const Subsets& subsets, std::size_t bit) {
  return (subsets[bit / 64] >> bit % 64 & 1U) != 0;
}

template <typename Cell>
void check_most_parts(std::size_t count, std::size_t kinds) {
  std::mt19937 random(count);
  const Sample<Cell> sample(random, count, kinds);
  const auto random_subsets = [&](std::size_t size) {
    std::vector<Subsets> all(size);
    for (Subsets& subsets : all) {
      for (auto& word : subsets) word = std::uint64_t{random()} << 32U | random();
    }
    return all;
  };
  std::vector<Subsets> members = random_subsets(count);
  for (Subsets& subsets : members) subsets[0] |= 1U;  // one subset has every row
  const std::vector<std::span<const std::uint16_t>> given(sample.width, sample.feedbacks);
  std::vector<Subsets> some = random_subsets(sample.width);
  std::fill_n(some.end() - 20, 20, Subsets{});

  for (const std::vector<Subsets>& allowed : {std::vector<Subsets>{}, some}) {
    std::vector<Counts> found;
    for (const auto& kernels : supported<Cell>()) {
      found.push_back(kernels.most_parts({sample.starts, sample.width, sample.feedbacks},
                                         {members, allowed, given}));
    }
    for (std::size_t bit = 0; bit < subset_count; bit += 13) {
      std::size_t expected = 0;
      for (std::size_t guess = 0; guess < sample.width; ++guess) {
        std::set<Cell> parts;
        for (std::size_t row = 0; row < count; ++row) {
          if (has(members[row], bit)) parts.insert(sample.table[row][guess]);
        }
        if (!allowed.empty() && !has(allowed[guess], bit)) continue;
        expected = std::max(expected, parts.size() + parts.count(sample.feedbacks.back()));
      }
      for (const Counts& most : found) {
        std::size_t parts = 0;
        for (std::size_t digit = 0; digit < most.size(); ++digit) {
          parts += has(most[digit], bit) ? 1U << digit : 0;
        }
        ASSERT_EQ(parts, expected) << count << " rows, " << kinds << " feedbacks, subset " << bit;
      }
    }
  }
}

TEST(Kernels, MostPartsAgreesWithPlainCounting) {
  check_most_parts<std::uint8_t>(1, 3);
  check_most_parts<std::uint8_t>(90, 81);
  check_most_parts<std::uint8_t>(300, 243);
  check_most_parts<std::uint8_t>(1500, 256);
  check_most_parts<std::uint16_t>(600, 729);
}

TEST(Kernels, SelectFindsTheValuesInARange) {
  std::mt19937 random(2);
  for (int round = 0; round < 100; ++round) {
    Values values(3 * block);
    for (auto& value : values) value = random() % 8 == 0 ? saturated : random() % 200;
    const std::uint16_t low = random() % 200;
    const std::uint16_t high = round % 10 == 0 ? saturated : low + random() % 20;
    std::vector<std::uint32_t> expected;
    for (std::uint32_t i = 0; i < values.size(); ++i) {
      if (values[i] >= low && values[i] <= high) expected.push_back(i);
    }
    for (const auto& kernels : supported<std::uint8_t>()) {
      std::vector<std::uint32_t> found(values.size() + 1);
      found.resize(kernels.select(values, low, high, found.data()));
      EXPECT_EQ(found, expected) << kernels.target;
    }
  }
}

}  // namespace
}  // namespace deduce::kernels
