#include "search/one_step.hpp"

#include <algorithm>
#include <atomic>
#include <utility>

#include "search/parallel.hpp"
#include "search/table/term_rows.hpp"

namespace deduce::search {
namespace {

/// What a part of each size adds to a rating that is a sum over the parts.
std::vector<std::int64_t> totals_for(Policy policy, std::size_t max_size) {
  std::vector<std::int64_t> totals(max_size + 1);
  // Logarithms are built from rounded ones of primes, so that 6 log 6 is exactly 6 log 2 + 6 log 3.
  std::vector<std::int64_t> logs(max_size + 1);
  for (std::size_t size = 1; size <= max_size; ++size) {
    if (size > 1 && logs[size] == 0) logs[size] = std::llround(std::log2(size) * 0x1p36);
    for (std::size_t factor = 2; factor <= size && size * factor <= max_size; ++factor) {
      logs[size * factor] = logs[size] + logs[factor];
    }
    const auto count = static_cast<std::int64_t>(size);
    totals[size] = count * (policy == Policy::entropy ? logs[size] : count - 1);
  }
  return totals;
}

template <typename Cell>
class OneStepOf final : public OneStep {
 public:
  OneStepOf(const games::Rules& rules, std::span<const Code> secrets, std::span<const Code> guesses)
      : terms_(rules, secrets, guesses, Columns::guesses),
        feedbacks_(rules.feedbacks()),
        guess_count_(guesses.size()) {}

  [[nodiscard]] std::vector<std::int64_t> rate(Rows rows, Policy policy,
                                               bool enough) const override {
    const bool sums = policy == Policy::entropy || policy == Policy::expected_size;
    const std::vector<std::int64_t> totals = totals_for(policy, sums ? rows.size() : 0);
    const std::int64_t perfect = policy == Policy::worst_case ? 1 : 0;
    std::vector<std::int64_t> ratings(terms_.width());
    const std::size_t rated = for_each_strip(rows, [&](const Strip& strip, std::size_t first) {
      const std::span out(&ratings[first], strip.width);
      if (sums) {
        sum_parts(strip, totals, out);
      } else {
        measure(strip, policy, out);
      }
      return !enough || std::ranges::find(out, perfect) == out.end();
    });
    ratings.resize(rated);
    return ratings;
  }

 private:
  using Strip = kernels::Rows<Cell>;

  /// Calls `visit` on strips of guesses until it returns false. Returns how many guesses that was.
  template <typename Visit>
  [[nodiscard]] std::size_t for_each_strip(Rows rows, const Visit& visit) const {
    // A strip stays in the second-level cache.
    constexpr std::size_t strip_bytes = std::size_t{192} << 10U;
    const std::size_t width =
        std::clamp<std::size_t>(kernels::padded(strip_bytes / sizeof(Cell) / rows.size()),
                                kernels::block, 2048) |
        kernels::block;
    std::atomic<std::size_t> end = guess_count_;
    share_loop((terms_.width() + width - 1) / width, [&](std::size_t i) {
      const std::size_t first = i * width;
      const std::size_t count = std::min(width, terms_.width() - first);
      thread_local std::vector<Cell> cells;
      thread_local std::vector<const Cell*> starts;
      cells.resize(std::max(cells.size(), rows.size() * width));
      starts.clear();
      for (const std::uint32_t row : rows) {
        terms_.write(row, first, count, &cells[starts.size() * width]);
        starts.push_back(&cells[starts.size() * width]);
      }
      if (visit(Strip{starts, count, feedbacks_}, first)) return true;
      end = std::min(guess_count_, first + count);
      return false;
    });
    return end;
  }

  static void measure(const Strip& strip, Policy policy, std::span<std::int64_t> out) {
    std::vector<std::uint16_t> values(strip.width);
    if (policy == Policy::worst_case) {
      kernels::fastest<Cell>().largest(strip, values.data());
    } else {
      kernels::fastest<Cell>().waste(strip, kernels::saturated, values.data());
    }
    std::ranges::copy(values, out.begin());
  }

  /// Counts for several guesses at once, so that one's repeated feedback does not stall
  /// the rest, and then sums over the feedbacks or the rows, whichever are fewer.
  static void sum_parts(const Strip& strip, const std::vector<std::int64_t>& totals,
                        std::span<std::int64_t> out) {
    constexpr std::size_t group = 8 / sizeof(Cell);
    const std::size_t slots = strip.feedbacks.back() + std::size_t{1};
    thread_local std::vector<std::array<std::uint32_t, group>> all_sizes;
    all_sizes.resize(std::max(all_sizes.size(), slots));
    const std::span sizes(all_sizes.data(), slots);
    for (std::size_t first = 0; first < strip.width; first += group) {
      for (const Cell* row : strip.rows) {
        for (std::size_t j = 0; j < group; ++j) ++sizes[row[first + j]][j];
      }
      for (std::size_t j = 0; j < group; ++j) {
        std::int64_t sum = 0;
        if (slots <= strip.rows.size()) {
          for (auto& size : sizes) sum += totals[std::exchange(size[j], 0)];
        } else {
          for (const Cell* row : strip.rows) {
            sum += totals[std::exchange(sizes[row[first + j]][j], 0)];
          }
        }
        out[first + j] = sum;
      }
    }
  }

  TermRows<Cell> terms_;
  std::vector<Feedback> feedbacks_;
  std::size_t guess_count_;
};

}  // namespace

std::unique_ptr<OneStep> OneStep::build(const games::Rules& rules, std::span<const Code> secrets,
                                        std::span<const Code> guesses) {
  if (cell_bytes(rules) == 1) {
    return std::make_unique<OneStepOf<std::uint8_t>>(rules, secrets, guesses);
  }
  return std::make_unique<OneStepOf<std::uint16_t>>(rules, secrets, guesses);
}

}  // namespace deduce::search
