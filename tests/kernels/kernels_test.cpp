#include "kernels/kernels.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <random>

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
         {1, 2, 3, 4, 5, 7, 13, 16, 34, 35, 56, 57, 96, 97, 255, 256, 600}) {
      const Sample<Cell> sample(random, count, kinds);
      for (const Kernels<Cell>& kernels : supported<Cell>()) {
        SCOPED_TRACE(testing::Message() << kernels.target << ", " << count << " rows, " << kinds);
        expect_plain_measures(sample, kernels);
      }
    }
  }
}

TEST(Kernels, NarrowCellsAgreeWithPlainCounting) {
  check_every_target<std::uint8_t>({3, 15, 21, 48, 49, 243, 256});
}

TEST(Kernels, WideCellsAgreeWithPlainCounting) {
  check_every_target<std::uint16_t>({15, 729, 59049});
}

TEST(Kernels, MostPartsAgreesWithPlainCounting) {
  const auto has = [](const Subsets& subsets, std::size_t bit) {
    return (subsets[bit / 64] >> bit % 64 & 1U) != 0;
  };
  for (const auto& kernels : supported<std::uint8_t>()) {
    std::mt19937_64 random(3);
    std::vector<Subsets> members(50);
    for (Subsets& member : members) {
      std::ranges::generate(member, [&] { return random() % (random() | 1U); });
    }
    Counts most{};
    std::vector<int> expected(subset_count);
    for (const int parts : {1, 7, 6, 130, 2, 255, 256, 700, 200}) {
      Subsets allowed{};
      std::ranges::generate(allowed, std::ref(random));
      Values runs;
      std::vector<int> counts(subset_count);
      for (int part = 0; part < parts; ++part) {
        Values secrets(run_length * (1 + random() % 2));
        std::ranges::generate(secrets, [&] { return random() % members.size(); });
        for (std::size_t bit = 0; bit < subset_count; ++bit) {
          counts[bit] +=
              std::ranges::any_of(secrets, [&](auto secret) { return has(members[secret], bit); });
        }
        runs.insert(runs.end(), secrets.begin(), secrets.end());
        runs.back() |= ends_part;
      }
      std::vector<Subsets> scratch(parts + 1);
      kernels.most_parts(runs, members.data(), allowed, scratch.data(), most);
      for (std::size_t bit = 0; bit < subset_count; ++bit) {
        if (has(allowed, bit)) expected[bit] = std::max(expected[bit], counts[bit]);
        int found = 0;
        for (std::size_t digit = 0; digit < most.size(); ++digit) {
          found += has(most[digit], bit) ? 1 << digit : 0;
        }
        ASSERT_EQ(found, expected[bit]) << kernels.target << ", " << parts << " parts";
      }
    }
  }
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
