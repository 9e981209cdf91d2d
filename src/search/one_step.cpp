#include "search/one_step.hpp"

#include <algorithm>
#include <atomic>
#include <utility>

#include "search/bounds/bounds.hpp"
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
        guess_count_(guesses.size()),
        shares_wins_(rules.traits().shares_wins) {
    if (!rules.traits().lies) return;
    disguises_.resize(rules.win());
    for (const Feedback scored : std::span(feedbacks_).first(feedbacks_.size() - 1)) {
      disguises_[scored] = rules.disguises(scored);
    }
  }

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

  [[nodiscard]] std::vector<double> misses_after(
      Rows rows, std::span<const double> weights, double scale,
      const std::function<bool()>& keep_going) const override {
    // A part whose weights are uneven counts as fewer secrets: (sum w)^2 / sum w^2 of them.
    constexpr double grain = 16;
    std::vector<double> misses(static_cast<std::size_t>(grain) * rows.size() + 2);
    const std::size_t distinct =
        feedbacks_.size() / (disguises_.empty() ? 1 : disguises_[feedbacks_[0]].size());
    for (auto i = static_cast<std::size_t>(grain); i < misses.size(); ++i) {
      const double size = static_cast<double>(i) / grain * scale;
      misses[i] = usual_cost(size, distinct) / size - 1;
    }
    double all = 0;
    for (const double weight : weights) all += weight;

    std::vector<double> result(terms_.width());
    const std::size_t rated = for_each_strip(rows, [&](const Strip& strip, std::size_t first) {
      thread_local std::vector<Sums> slots;
      slots.resize(std::max(slots.size(), feedbacks_.back() + std::size_t{1}));
      std::vector<Cell> found(std::max(rows.size(), disguises_.size()) + 1);
      for (std::size_t guess = 0; guess < strip.width; ++guess) {
        std::size_t parts = 0;
        for (std::size_t i = 0; i < rows.size(); ++i) {
          Sums& sums = slots[found[parts] = strip.rows[i][guess]];
          parts += sums.weights == 0 ? 1 : 0;
          sums = {sums.weights + weights[i], sums.squares + weights[i] * weights[i]};
        }
        if (!disguises_.empty()) parts = disguise(slots, found, parts);
        double total = 0;
        for (const Cell feedback : std::span(found).first(parts)) {
          const auto [sum, squares] = std::exchange(slots[feedback], {});
          if (shares_wins_ && feedback == feedbacks_.back()) continue;
          total += sum * misses[std::lrint(grain * sum * sum / squares)];
        }
        result[first + guess] = total / all;
      }
      return keep_going();
    });
    result.resize(rated);
    return result;
  }

 private:
  using Strip = kernels::Rows<Cell>;

  struct Sums {
    double weights, squares;
  };

  /// Turns the parts of the scores that were `found` into those that a lying host may show, less
  /// the win. Returns how many there are.
  std::size_t disguise(std::vector<Sums>& slots, std::vector<Cell>& found,
                       std::size_t parts) const {
    thread_local std::vector<std::pair<Cell, Sums>> scores;
    scores.clear();
    for (const Cell scored : std::span(found).first(parts)) {
      scores.emplace_back(scored, std::exchange(slots[scored], {}));
    }
    parts = 0;
    for (const auto& [scored, own] : scores) {
      if (scored == feedbacks_.back()) continue;
      const double chance = 1 / static_cast<double>(disguises_[scored].size());
      for (const Feedback shown : disguises_[scored]) {
        Sums& sums = slots[found[parts] = static_cast<Cell>(shown)];
        parts += sums.weights == 0 ? 1 : 0;
        sums = {sums.weights + chance * own.weights, sums.squares + chance * chance * own.squares};
      }
    }
    return parts;
  }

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
  bool shares_wins_;
  std::vector<std::vector<Feedback>> disguises_;  ///< by score; empty unless the host lies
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
