#include "search/table/table.hpp"

#include <algorithm>
#include <mutex>
#include <numeric>
#include <utility>

#include "search/parallel.hpp"
#include "search/table/term_rows.hpp"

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
  TableOf(const games::Rules& rules, std::vector<Code> codes, std::size_t secret_count,
          Effort& effort)
      : Table(rules, std::move(codes), secret_count),
        width_(kernels::padded(guesses().size())),
        stride_(width_ | kernels::block),
        cells_(allocate<Cell>(secret_count * stride_)) {
    const TermRows<Cell> terms(rules, std::span(guesses()).first(secret_count), guesses(),
                               Columns::guesses);
    // About a huge page, so that threads fault in different ones.
    constexpr std::size_t batch = 160;
    share_all((secret_count + batch - 1) / batch, [&](std::size_t i) {
      effort.spend(std::min(batch, secret_count) * width_ * sizeof(Cell));
      for (std::size_t row = i * batch; row < std::min(secret_count, (i + 1) * batch); ++row) {
        terms.write(row, 0, width_, cells_.get() + row * stride_);
      }
    });
  }

  void mute_from(Secret first) override {
    first_muted_ = first;
    for (Cell* row = cells_.get(); row != cells_.get() + first * stride_; row += stride_) {
      std::fill(row + first, row + secrets().size(), static_cast<Cell>(feedbacks().front()));
    }
  }

  void column(Secrets secrets, Guess guess, Feedback* out) const override {
    const Cell* top = cells_.get() + guess;
    for (const Secret secret : secrets) *out++ = top[secret * stride_];
  }

  [[nodiscard]] Waste waste_of(Secrets secrets, Guess guess, const Cost* weights,
                               Cost enough) const override {
    // Each call counts from a higher base, so nothing needs clearing.
    constexpr std::size_t feedback_count = std::size_t{1} << 8 * sizeof(Cell);
    thread_local std::vector<std::uint64_t> memory(feedback_count + 1);
    std::uint64_t* counts = memory.data();
    const std::uint64_t base = counts[feedback_count] += kernels::max_rows + 1;
    const Cell* top = cells_.get() + guess;
    Waste waste;
    for (auto secret = secrets.begin(); secret != secrets.end() && waste.weight < enough;
         ++secret) {
      std::uint64_t& count = counts[top[*secret * stride_]];
      const std::uint64_t earlier = std::max(count, base) - base;
      count = base + earlier + 1;
      waste.weight += weights[*secret] * (earlier > 0);
      waste.only_pairs &= earlier < 2;
    }
    return waste;
  }

  [[nodiscard]] std::unique_ptr<Excerpt> excerpt(Secrets secrets,
                                                 Selection selection) const override {
    auto made = std::make_unique<Excerpt>(
        Excerpt{.guesses = {selection.listed.begin(), selection.listed.end()},
                .columns = std::vector(guesses().size(), Excerpt::absent),
                .rows = std::vector<std::uint16_t>(secrets.back() + 1),
                .memory = {},
                .key = Key::of(selection.listed.data(), selection.listed.size_bytes(), 20)});
    for (std::uint32_t i = 0; i < made->guesses.size(); ++i) made->columns[made->guesses[i]] = i;
    for (std::size_t i = 0; i < secrets.size(); ++i) made->rows[secrets[i]] = i;
    const std::size_t stride = stride_of(*made);
    // Aligned allocations that come and go leave holes that the allocator never fills.
    const std::size_t bytes = secrets.size() * stride * sizeof(Cell);
    std::size_t room = bytes + kernels::block;
    made->memory = std::make_unique_for_overwrite<std::byte[]>(room);  // NOLINT(*-avoid-c-arrays)
    std::align(kernels::block, bytes, made->cells = made->memory.get(), room);
    gather(rows_of(secrets, selection.excerpt), columns_of(selection),
           static_cast<Cell*>(made->cells), stride);
    return made;
  }

  std::uint16_t waste(Secrets secrets, Selection selection, int branching,
                      std::vector<std::uint16_t>& out) const override {
    return measure(secrets, selection, out,
                   [&](const kernels::Rows<Cell>& rows, std::uint16_t* values) {
                     return kernels_.waste(rows, static_cast<std::uint16_t>(branching), values);
                   });
  }

  std::uint16_t trailing_weight(Secrets secrets, Selection selection, const std::uint16_t* weights,
                                std::vector<std::uint16_t>& out) const override {
    return measure(secrets, selection, out,
                   [&](const kernels::Rows<Cell>& rows, std::uint16_t* values) {
                     return kernels_.trailing_weight(rows, weights, values);
                   });
  }

  std::uint16_t largest(Secrets secrets, Selection selection,
                        std::vector<std::uint16_t>& out) const override {
    return measure(secrets, selection, out, kernels_.largest);
  }

  bool clear_together(Secrets secrets, const Excerpt* excerpt,
                      std::span<std::uint64_t> bits) const override {
    return kernels_.clear_together(
        {rows_of(secrets, excerpt), bits.size() * kernels::block, feedbacks()}, bits.data());
  }

  [[nodiscard]] bool any_separates(Secrets secrets, const Excerpt* excerpt,
                                   std::span<const std::uint64_t> bits) const override {
    return kernels_.any_separates(
        {rows_of(secrets, excerpt), bits.size() * kernels::block, feedbacks()}, bits.data());
  }

  [[nodiscard]] kernels::Counts most_parts(
      Secrets secrets, const Excerpt* excerpt, std::span<const kernels::Subsets> members,
      std::span<const kernels::Subsets> allowed) const override {
    std::call_once(listing_, [this] { list_feedbacks(); });
    std::vector<std::span<const Feedback>> given(kernels::padded(columns(excerpt)));
    for (std::size_t i = 0; i < given.size(); ++i) {
      const bool is_padding = i >= columns(excerpt);
      given[i] = is_padding ? std::span(feedbacks()).first(1)
                            : given_[excerpt != nullptr ? excerpt->guesses[i] : i];
    }
    return kernels_.most_parts({rows_of(secrets, excerpt), given.size(), feedbacks()},
                               {members, allowed, given});
  }

 private:
  static std::size_t stride_of(const Excerpt& excerpt) {
    return kernels::padded(excerpt.guesses.size()) | kernels::block;
  }

  // These two results last until the next call.

  [[nodiscard]] std::span<const Cell*> rows_of(Secrets secrets, const Excerpt* excerpt) const {
    thread_local std::vector<const Cell*> rows;
    rows.resize(secrets.size());
    if (excerpt == nullptr) {
      for (std::size_t i = 0; i < rows.size(); ++i) rows[i] = cells_.get() + secrets[i] * stride_;
      return rows;
    }
    const auto* cells = static_cast<const Cell*>(excerpt->cells);
    const std::size_t stride = stride_of(*excerpt);
    for (std::size_t i = 0; i < rows.size(); ++i) {
      rows[i] = cells + excerpt->rows[secrets[i]] * stride;
    }
    return rows;
  }

  static std::span<const std::uint32_t> columns_of(Selection selection) {
    if (selection.excerpt == nullptr) return selection.listed;
    thread_local std::vector<std::uint32_t> columns;
    columns.clear();
    for (const Guess guess : selection.listed) columns.push_back(selection.excerpt->columns[guess]);
    return columns;
  }

  void list_feedbacks() const {
    given_.resize(width_);
    const std::size_t slots = win() + std::size_t{1};
    std::vector<std::uint8_t> seen(kernels::block * slots);
    for (std::size_t first = 0; first < width_; first += kernels::block) {
      for (const Secret secret : secrets()) {
        const Cell* cells = cells_.get() + secret * stride_ + first;
        for (std::size_t i = 0; i < kernels::block; ++i) {
          if (std::exchange(seen[i * slots + cells[i]], 1) == 0) {
            given_[first + i].push_back(cells[i]);
          }
        }
      }
      for (std::size_t i = 0; i < kernels::block; ++i) {
        for (const Feedback feedback : given_[first + i]) seen[i * slots + feedback] = 0;
      }
    }
  }

  /// A padding column has the same feedback in every row, so it never has the least value alone.
  template <typename Kernel>
  std::uint16_t measure(Secrets secrets, Selection selection, std::vector<std::uint16_t>& out,
                        const Kernel& kernel) const {
    const std::span<const Cell*> rows = rows_of(secrets, selection.excerpt);
    const std::size_t all = columns(selection.excerpt);
    const std::size_t count = selection.listed.empty() ? all : selection.listed.size();
    const bool gathered = worth_gathering(rows.size(), count, all);
    out.resize(kernels::padded(gathered ? count : all));
    if (gathered) {
      thread_local std::vector<Cell> copies;
      copies.resize(std::max(copies.size(), rows.size() * out.size()));
      gather(rows, columns_of(selection), copies.data(), out.size());
    }
    std::uint16_t least = kernel({rows, out.size(), feedbacks()}, out.data());
    if (count < all && !gathered) {
      const std::span<const std::uint32_t> only = columns_of(selection);
      least = kernels::saturated;
      for (std::size_t i = 0; i < count; ++i) least = std::min(least, out[i] = out[only[i]]);
      out.resize(kernels::padded(count));
    }
    std::fill(out.begin() + count, out.end(), kernels::saturated);
    return least;
  }

  /// Points the rows at copies that hold only some columns.
  static void gather(std::span<const Cell*> rows, std::span<const std::uint32_t> only, Cell* copy,
                     std::size_t stride) {
    for (const Cell*& row : rows) {
      const Cell* from = std::exchange(row, copy);
#pragma GCC unroll 8
      for (const std::uint32_t column : only) *copy++ = from[column];
      copy = std::fill_n(copy, stride - only.size(), Cell{0});
    }
  }

  const kernels::Kernels<Cell>& kernels_ = kernels::fastest<Cell>();
  std::size_t width_;
  std::size_t stride_;  ///< an odd number of blocks, so that a column spreads over the cache
  Buffer<Cell> cells_;
  mutable std::once_flag listing_;
  mutable std::vector<std::vector<Feedback>> given_;  ///< by each guess, once a batch needs it
};

}  // namespace

Table::Table(const games::Rules& rules, std::vector<Code> guesses, std::size_t secret_count)
    : rules_(rules),
      guesses_(std::move(guesses)),
      secrets_(secret_count),
      feedbacks_(rules.feedbacks()) {
  std::iota(secrets_.begin(), secrets_.end(), Secret{0});
}

// A row has up to two blocks of padding.
std::size_t Table::excerpt_bytes(std::size_t rows, std::size_t guesses) const {
  return (rows * cell_bytes(rules_) + sizeof(Guess)) * (guesses + 2 * kernels::block) +
         6 * guesses_.size();
}

std::vector<Guess> Table::every_guess() const {
  std::vector<Guess> all(guesses_.size());
  std::iota(all.begin(), all.end(), Guess{0});
  return all;
}

Branching Table::branching(Secrets secrets, Selection selection) const {
  thread_local std::vector<std::uint16_t> wastes;
  const int least = waste(secrets, selection, kernels::saturated, wastes);
  return branching(secrets, selection.listed, wastes, least);
}

Branching Table::branching(Secrets secrets, std::span<const Guess> only,
                           std::span<const std::uint16_t> waste, int least) {
  const int parts = static_cast<int>(secrets.size()) - least;
  if (Cost{parts} * (parts - 2) >= std::ssize(secrets)) return {parts};  // the win hardly matters
  auto probes = std::ranges::count(waste, least);
  for (const Secret secret : secrets) probes -= waste[place_of(secret, only)] == least ? 1 : 0;
  return {parts, probes > 0 ? parts : parts - 1};
}

Work Table::price(std::size_t rows, Selection selection, bool weighted) const {
  const std::size_t bytes = cell_bytes(rules_);
  const std::size_t all = columns(selection.excerpt);
  const std::size_t only = selection.listed.size() == all ? 0 : selection.listed.size();
  const bool gathered = only > 0 && worth_gathering(rows, only, all);
  const std::size_t measured = gathered ? kernels::padded(only) : all;
  // In 32nds, for each column.
  std::size_t each = bytes == 2 ? 100 * rows : weighted ? 30 * rows + 700 : 20 * rows + 270;
  if (rows <= (weighted ? kernels::pairwise_weighted_rows : kernels::pairwise_rows)) {
    each = bytes * (rows * rows / 3 + 5 * rows + 20) / (weighted ? 1 : 2);
  }
  if (few_feedbacks() && !weighted) each = std::min(each, 8 * rows + 80);
  return measured * each / 32 + only * (gathered ? 2 * rows + 4 : 6) + 1000;
}

std::unique_ptr<Table> Table::build(const games::Rules& rules, std::vector<Code> guesses,
                                    std::size_t secret_count, Effort& effort) {
  if (cell_bytes(rules) == 1) {
    return std::make_unique<TableOf<std::uint8_t>>(rules, std::move(guesses), secret_count, effort);
  }
  return std::make_unique<TableOf<std::uint16_t>>(rules, std::move(guesses), secret_count, effort);
}

}  // namespace deduce::search
