#include "search/table.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "search/parallel.hpp"
#include "search/term_rows.hpp"

namespace deduce::search {
namespace {

/// Whether copying out some columns is cheaper than measuring all. Measuring a cell costs from a
/// tenth as much as copying it, with few rows, to half as much.
bool worth_gathering(std::size_t rows, std::size_t wanted, std::size_t all) {
  const std::size_t measure = std::min<std::size_t>(8 + rows, 50);
  return wanted * (100 + measure) < all * measure;
}

template <typename Cell>
class TableOf final : public Table {
 public:
  TableOf(const games::Rules& rules, std::vector<Code> codes, std::size_t secret_count)
      : Table(rules, std::move(codes), secret_count),
        width_(kernels::padded(guesses().size())),
        stride_(width_ | kernels::block),
        cells_(allocate<Cell>(secret_count * stride_)) {
    const TermRows<Cell> terms(rules, std::span(guesses()).first(secret_count), guesses(),
                               Columns::guesses);
    // About a huge page, so that threads fault in different ones.
    constexpr std::size_t batch = 160;
    share_all((secret_count + batch - 1) / batch, [&](std::size_t i) {
      for (std::size_t row = i * batch; row < std::min(secret_count, (i + 1) * batch); ++row) {
        terms.write(row, 0, width_, cells_.get() + row * stride_);
      }
    });
  }

  void column(Secrets secrets, Guess guess, Feedback* out) const override {
    const Cell* top = cells_.get() + guess;
    for (const Secret secret : secrets) *out++ = top[secret * stride_];
  }

  std::uint16_t waste(Secrets secrets, std::span<const Guess> only, int branching,
                      std::vector<std::uint16_t>& out) const override {
    return measure(secrets, only, out, [&](const kernels::Rows<Cell>& rows, std::uint16_t* values) {
      return kernels_.waste(rows, static_cast<std::uint16_t>(branching), values);
    });
  }

  std::uint16_t trailing_weight(Secrets secrets, std::span<const Guess> only,
                                const std::uint8_t* weights,
                                std::vector<std::uint16_t>& out) const override {
    return measure(secrets, only, out, [&](const kernels::Rows<Cell>& rows, std::uint16_t* values) {
      return kernels_.trailing_weight(rows, weights, values);
    });
  }

 private:
  /// A padding column has the same feedback in every row, so it never has the least value alone.
  template <typename Kernel>
  std::uint16_t measure(Secrets secrets, std::span<const Guess> only,
                        std::vector<std::uint16_t>& out, const Kernel& kernel) const {
    thread_local std::vector<const Cell*> rows;
    rows.clear();
    for (const Secret secret : secrets) rows.push_back(cells_.get() + secret * stride_);
    const std::size_t count = only.empty() ? guesses().size() : only.size();
    const bool gathered = !only.empty() && worth_gathering(rows.size(), count, width_);
    if (gathered) gather(rows, only);
    out.resize(gathered ? kernels::padded(count) : width_);
    std::uint16_t least = kernel({rows, out.size(), feedbacks()}, out.data());
    if (!only.empty() && !gathered) {
      least = kernels::saturated;
      for (std::size_t i = 0; i < count; ++i) least = std::min(least, out[i] = out[only[i]]);
      out.resize(kernels::padded(count));
    }
    std::fill(out.begin() + count, out.end(), kernels::saturated);
    return least;
  }

  /// Points the rows at copies that hold only some columns.
  static void gather(std::vector<const Cell*>& rows, std::span<const Guess> only) {
    thread_local std::vector<Cell> copies;
    const std::size_t width = kernels::padded(only.size());
    copies.resize(std::max(copies.size(), rows.size() * width));
    Cell* copy = copies.data();
    for (const Cell*& row : rows) {
      const Cell* from = std::exchange(row, copy);
      for (const Guess guess : only) *copy++ = from[guess];
      copy = std::fill_n(copy, width - only.size(), Cell{0});
    }
  }

  const kernels::Kernels<Cell>& kernels_ = kernels::fastest<Cell>();
  std::size_t width_;
  std::size_t stride_;  ///< an odd number of blocks, so that a column spreads over the cache
  Buffer<Cell> cells_;
};

}  // namespace

Table::Table(const games::Rules& rules, std::vector<Code> guesses, std::size_t secret_count)
    : rules_(rules),
      guesses_(std::move(guesses)),
      secrets_(secret_count),
      feedbacks_(rules.feedbacks()) {
  std::iota(secrets_.begin(), secrets_.end(), Secret{0});
}

std::unique_ptr<Table> Table::build(const games::Rules& rules, std::vector<Code> guesses,
                                    std::size_t secret_count) {
  if (cell_bytes(rules) == 1) {
    return std::make_unique<TableOf<std::uint8_t>>(rules, std::move(guesses), secret_count);
  }
  return std::make_unique<TableOf<std::uint16_t>>(rules, std::move(guesses), secret_count);
}

}  // namespace deduce::search
