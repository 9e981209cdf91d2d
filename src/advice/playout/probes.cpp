#include "advice/playout/probes.hpp"

#include <numeric>

#include "search/table/term_rows.hpp"
#include "solve/problem.hpp"

namespace deduce::advice {
namespace {

constexpr std::size_t max_shared_secrets = 50'000;
constexpr float full_waste = 65'535;
constexpr std::int16_t barred = INT16_MAX;

std::uint16_t times(std::uint16_t a, std::uint16_t b) {
  return static_cast<std::uint16_t>(std::uint32_t{a} * b >> 16U);
}

}  // namespace

class Probes::Rows {
 public:
  virtual ~Rows() = default;
  [[nodiscard]] virtual Waste waste(std::span<const std::uint32_t> rows,
                                    std::span<const float> shares) const = 0;
};

template <typename Cell>
class Probes::RowsOf final : public Rows {
 public:
  RowsOf(const games::Rules& rules, std::span<const Code> secrets, std::span<const Code> guesses)
      : terms_(rules, secrets, guesses, search::Columns::guesses), feedbacks_(rules.feedbacks()) {}

  [[nodiscard]] Waste waste(std::span<const std::uint32_t> rows,
                            std::span<const float> shares) const override {
    const kernels::Kernels<Cell>& kernels = kernels::fastest<Cell>();
    std::vector<std::uint16_t> weights;
    for (const float share : shares) {
      weights.push_back(static_cast<std::uint16_t>(share * (full_waste - 500)));
    }
    // With few feedbacks nearly every guess makes as many parts, so their sizes have to count.
    const bool by_sizes =
        feedbacks_.size() <= kernels::few_feedbacks && rows.size() > feedbacks_.size() / 2;
    const auto branching =
        static_cast<std::uint16_t>(1.5 + std::sqrt(2.0 * static_cast<double>(rows.size()) /
                                                   static_cast<double>(feedbacks_.size())));

    // A strip of the feedback stays in the cache.
    const std::size_t width = kernels::padded(32'768 / rows.size()) | kernels::block;
    thread_local std::vector<Cell> cells;
    cells.resize(std::max(cells.size(), rows.size() * width));
    std::vector<const Cell*> starts(rows.size());
    Waste all(terms_.width());
    for (std::size_t first = 0; first < all.size(); first += width) {
      const kernels::Rows<Cell> strip{starts, std::min(width, all.size() - first), feedbacks_};
      for (std::size_t i = 0; i < rows.size(); ++i) {
        starts[i] = &cells[i * width];
        terms_.write(rows[i], first, strip.width, &cells[i * width]);
      }
      by_sizes ? kernels.waste(strip, branching, &all[first])
               : kernels.trailing_weight(strip, weights.data(), &all[first]);
    }
    const auto unit = static_cast<std::uint16_t>(full_waste / static_cast<float>(3 * rows.size()));
    for (std::uint16_t& each : by_sizes ? std::span(all) : std::span<std::uint16_t>{}) each *= unit;
    return all;
  }

 private:
  search::TermRows<Cell> terms_;
  std::vector<Feedback> feedbacks_;
};

Probes::Probes(const Stage& stage, Indices listed)
    : guesses(std::move(listed)), stage_(stage), codes_(codes_of(stage.state, guesses)) {
  if (stage.secret_count() > max_shared_secrets) return;
  Indices all(stage.secret_count());
  std::iota(all.begin(), all.end(), 0);
  rows_ = rows_of(all);
}

Probes::~Probes() = default;

std::unique_ptr<Probes::Rows> Probes::rows_of(std::span<const std::uint32_t> members) const {
  std::vector<Code> secrets(members.size());
  std::ranges::transform(members, secrets.begin(),
                         [&](std::uint32_t member) { return stage_.code(member); });
  const games::Rules& rules = *stage_.game.rules;
  if (search::cell_bytes(rules) == 1) {
    return std::make_unique<RowsOf<std::uint8_t>>(rules, secrets, codes_);
  }
  return std::make_unique<RowsOf<std::uint16_t>>(rules, secrets, codes_);
}

Probes::Waste Probes::waste(const Sample& sample, search::Work& work) const {
  const std::size_t rows = sample.rows.size();
  const std::size_t bytes = search::cell_bytes(*stage_.game.rules);
  work += 1000 + codes_.size() * (rows_ ? 0 : 300) +
          bytes * codes_.size() * (20 + rows * (8 + std::min<std::size_t>(rows, 96) / 3)) / 32;
  if (rows_) return rows_->waste(sample.rows, sample.shares);
  Indices places(rows);
  std::iota(places.begin(), places.end(), 0);
  return rows_of(sample.rows)->waste(places, sample.shares);
}

// The formula in 15 bits, with a board's waste for both its misses and the chance that it is stuck.
Indices Probes::shortlist(std::span<const Waste* const> wastes, const Formula& formula,
                          std::size_t count, const Indices* allowed) const {
  const std::size_t size = wastes[0]->size();
  const float scale =
      (barred - 1) / (formula.by_stuck() + formula.by_misses() * static_cast<float>(wastes.size()));
  const auto by_stuck = static_cast<std::uint16_t>(scale * formula.by_stuck());
  const auto by_misses = static_cast<std::uint16_t>(scale * formula.by_misses());
  Waste stuck(size, by_stuck);
  Waste scores(size);
  for (const Waste* waste : wastes) {
    for (std::size_t i = 0; i < size; ++i) {
      stuck[i] = times(stuck[i], (*waste)[i]);
      scores[i] += times(by_misses, (*waste)[i]);
    }
  }
  for (std::size_t i = 0; i < size; ++i) scores[i] += stuck[i];
  std::fill(scores.begin() + codes_.size(), scores.end(), barred);

  Indices places = allowed != nullptr ? *allowed : Indices(size);
  if (allowed == nullptr) {
    // The best of each block shows how low the best of all are.
    std::vector<std::int16_t> lows(size / kernels::block, barred);
    for (std::size_t block = 0; block < lows.size(); ++block) {
      std::int16_t low = barred;
      for (std::size_t i = 0; i < kernels::block; ++i) {
        low = std::min(low, static_cast<std::int16_t>(scores[block * kernels::block + i]));
      }
      lows[block] = low;
    }
    lows.resize(std::max(lows.size(), count), barred - 1);
    std::ranges::nth_element(lows, lows.begin() + (count - 1));
    const auto most = std::min<std::uint16_t>(lows[count - 1], barred - 1);
    places.resize(kernels::fastest<std::uint8_t>().select(scores, 0, most, places.data()));
  }
  const auto last = places.begin() + std::min(count, places.size());
  std::ranges::partial_sort(places, last, {},
                            [&](Index place) { return std::pair(scores[place], place); });
  return {places.begin(), last};
}

}  // namespace deduce::advice
