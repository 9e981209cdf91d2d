// The loops behind kernels.hpp. There is no include guard: each instruction set gets a copy.

#include "kernels/subset_loops.inl"

HWY_BEFORE_NAMESPACE();
namespace deduce::kernels::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using std::size_t;
using std::uint16_t;
using std::uint8_t;

template <typename T>
using Tag = hn::CappedTag<T, block / 2>;
template <typename T>
using Vec = hn::Vec<Tag<T>>;
template <typename T>
constexpr size_t lanes = hn::MaxLanes(Tag<T>{});

/// Comparing every pair of rows is the fastest way up to this many.
constexpr size_t pairwise_rows = 56;

/// How far ahead of the current guess each row is fetched, in cells.
constexpr size_t fetch_ahead = 128;

template <typename Cell>
HWY_INLINE Vec<uint16_t> load_wide(const Cell* from) {
  if constexpr (sizeof(Cell) == 2) {
    return hn::LoadU(Tag<uint16_t>{}, from);
  } else {
    return hn::PromoteTo(Tag<uint16_t>{}, hn::LoadU(hn::Rebind<Cell, Tag<uint16_t>>{}, from));
  }
}

/// Adds a vector of cells to as many 16-bit sums.
template <typename Cell>
HWY_INLINE void add_wide(Vec<Cell> values, uint16_t* sums) {
  const Tag<uint16_t> wide;
  std::array<Cell, lanes<Cell>> stored;
  hn::StoreU(values, Tag<Cell>{}, stored.data());
  for (size_t i = 0; i < lanes<Cell>; i += lanes<uint16_t>) {
    hn::StoreU(hn::Add(hn::LoadU(wide, sums + i), load_wide(&stored[i])), wide, sums + i);
  }
}

/// Adds one in the lanes where `a` and `b` are equal: a true lane is all ones, that is -1.
template <typename V>
HWY_INLINE V count_equal(V count, V a, V b) {
  return hn::Sub(count, hn::VecFromMask(hn::DFromV<V>{}, hn::Eq(a, b)));
}

uint16_t least_of(const uint16_t* values, size_t width) {
  const Tag<uint16_t> wide;
  auto least = hn::Set(wide, saturated);
  for (size_t i = 0; i < width; i += lanes<uint16_t>) {
    least = hn::Min(least, hn::LoadU(wide, values + i));
  }
  std::array<uint16_t, lanes<uint16_t>> stored;
  hn::StoreU(least, wide, stored.data());
  uint16_t result = saturated;
  for (const uint16_t value : stored) result = value < result ? value : result;
  return result;
}

// --- Few rows: each secret counts the earlier ones that share its part. ---

/// Calls `fold.add(row, earlier)` for each row of one vector of guesses.
template <typename Cell, typename Fold>
HWY_INLINE void count_earlier(const Rows<Cell>& table, size_t first, Fold& fold) {
  const Tag<Cell> d;
  const size_t count = table.rows.size();
  std::array<Vec<Cell>, pairwise_rows> cells;
  for (size_t i = 0; i < count; ++i) {
    cells[i] = hn::LoadU(d, table.rows[i] + first);
    __builtin_prefetch(table.rows[i] + first + fetch_ahead);
  }
  size_t i = 0;
  for (; i < count % 4; ++i) {
    auto earlier = hn::Zero(d);
    for (size_t j = 0; j < i; ++j) earlier = count_equal(earlier, cells[i], cells[j]);
    fold.add(i, earlier);
  }
  for (; i < count; i += 4) {  // four at a time share each load
    const auto a = cells[i], b = cells[i + 1], c = cells[i + 2], e = cells[i + 3];
    auto before_a = hn::Zero(d);
    auto before_b = count_equal(before_a, b, a);
    auto before_c = count_equal(count_equal(before_a, c, a), c, b);
    auto before_e = count_equal(count_equal(count_equal(before_a, e, a), e, b), e, c);
    for (size_t j = 0; j < i; ++j) {
      before_a = count_equal(before_a, a, cells[j]);
      before_b = count_equal(before_b, b, cells[j]);
      before_c = count_equal(before_c, c, cells[j]);
      before_e = count_equal(before_e, e, cells[j]);
    }
    fold.add(i, before_a);
    fold.add(i + 1, before_b);
    fold.add(i + 2, before_c);
    fold.add(i + 3, before_e);
  }
}

/// Sums 1 for each secret after the first of its part, and 1 more after the first `branching`.
template <typename Cell, bool Overflow>
struct WasteFold {
  Vec<Cell> one, allowed, sum;

  HWY_INLINE void add(size_t /*row*/, Vec<Cell> earlier) {
    sum = hn::Add(sum, hn::Min(earlier, one));
    if constexpr (Overflow) sum = hn::Add(sum, hn::Min(hn::SaturatedSub(earlier, allowed), one));
  }
  HWY_INLINE void finish(uint16_t* out) { add_wide<Cell>(sum, out); }
};

template <typename Cell>
struct LargestFold {
  Vec<Cell> most;

  HWY_INLINE void add(size_t /*row*/, Vec<Cell> earlier) { most = hn::Max(most, earlier); }
  HWY_INLINE void finish(uint16_t* out) {
    add_wide<Cell>(hn::Add(most, hn::Set(Tag<Cell>{}, 1)), out);
  }
};

template <typename Cell>
struct WeightFold {
  const uint8_t* weights;
  std::array<uint16_t, lanes<Cell>> sums;

  HWY_INLINE void add(size_t row, Vec<Cell> earlier) {
    const Tag<Cell> d;
    add_wide<Cell>(hn::IfThenZeroElse(hn::Eq(earlier, hn::Zero(d)), hn::Set(d, weights[row])),
                   sums.data());
  }
  HWY_INLINE void finish(uint16_t* out) { hwy::CopyBytes<sizeof(sums)>(sums.data(), out); }
};

template <typename Cell, typename Fold>
void measure_pairwise(const Rows<Cell>& table, const Fold& empty, uint16_t* out) {
  std::fill_n(out, table.width, uint16_t{0});
  for (size_t first = 0; first < table.width; first += lanes<Cell>) {
    Fold fold = empty;
    count_earlier(table, first, fold);
    fold.finish(out + first);
  }
}

// --- Few feedbacks: each one counts the rows that have it. ---

/// Calls `fold(result, sizes)` for each feedback, with the sizes of its part under a vector of
/// guesses.
template <typename Cell, typename Fold>
void measure_by_feedback(const Rows<Cell>& table, const Fold& fold, uint16_t* out) {
  constexpr size_t group = 7;    // counters and feedbacks that fit the registers together
  constexpr size_t batch = 255;  // rows that an 8-bit counter can take
  const Tag<Cell> d;
  const size_t kinds = table.feedbacks.size();
  std::array<Vec<Cell>, few_feedbacks + group> wanted;
  for (size_t k = 0; k < kinds + group; ++k) {
    wanted[k] = hn::Set(d, static_cast<Cell>(k < kinds ? table.feedbacks[k] : 0));
  }
  std::array<std::array<uint16_t, lanes<Cell>>, few_feedbacks + group> sizes;
  std::array<Vec<Cell>, batch> cells;
  for (size_t first = 0; first < table.width; first += lanes<Cell>) {
    for (size_t k = 0; k < kinds + group; ++k) sizes[k] = {};
    for (size_t begin = 0; begin < table.rows.size(); begin += batch) {
      const size_t count = HWY_MIN(batch, table.rows.size() - begin);
      for (size_t i = 0; i < count; ++i) {
        cells[i] = hn::LoadU(d, table.rows[begin + i] + first);
        __builtin_prefetch(table.rows[begin + i] + first + fetch_ahead);
      }
      for (size_t k = 0; k < kinds; k += group) {
        std::array<Vec<Cell>, group> counts;
        for (auto& counter : counts) counter = hn::Zero(d);
        for (size_t i = 0; i < count; ++i) {
          for (size_t j = 0; j < group; ++j) {
            counts[j] = count_equal(counts[j], cells[i], wanted[k + j]);
          }
        }
        for (size_t j = 0; j < group; ++j) add_wide<Cell>(counts[j], sizes[k + j].data());
      }
    }
    for (size_t i = 0; i < lanes<Cell>; i += lanes<uint16_t>) {
      auto result = hn::Zero(Tag<uint16_t>{});
      for (size_t k = 0; k < kinds; ++k) result = fold(result, load_wide(&sizes[k][i]));
      hn::StoreU(result, Tag<uint16_t>{}, out + first + i);
    }
  }
}

struct AddWaste {
  Vec<uint16_t> one, branching, square;

  HWY_INLINE Vec<uint16_t> operator()(Vec<uint16_t> sum, Vec<uint16_t> size) const {
    sum = hn::SaturatedAdd(sum, hn::SaturatedSub(size, one));
    sum = hn::SaturatedAdd(sum, hn::SaturatedSub(size, branching));
    return hn::SaturatedAdd(sum, hn::SaturatedSub(size, square));
  }
};

struct KeepLargest {
  HWY_INLINE Vec<uint16_t> operator()(Vec<uint16_t> most, Vec<uint16_t> size) const {
    return hn::Max(most, size);
  }
};

// --- Many rows and feedbacks: each guess gets a slot for each feedback. ---

/// Of 8-bit feedback. Leaves the mark of each part's first row in the part's slot, and sums the
/// slots.
template <typename Mark>
void measure_by_marks(const Rows<uint8_t>& table, const Mark& mark, size_t all, uint16_t* out) {
  constexpr size_t group = 32;
  constexpr size_t stride = 256 + 64;  // an odd number of cache lines, so that slots do not collide
  const Tag<uint8_t> d;
  const hn::Repartition<std::uint64_t, Tag<uint8_t>> d64;
  HWY_ALIGN_MAX std::array<uint8_t, group * stride> slots{};
  for (size_t first = 0; first < table.width; first += group) {
    for (size_t i = table.rows.size(); i-- > 0;) {
      const uint8_t* cells = table.rows[i] + first;
      __builtin_prefetch(cells + fetch_ahead);
      const uint8_t value = mark(i);
      // All loads come first: some processors hold a load back until earlier stores have addresses.
      std::array<std::uint64_t, group / 8> words;
      hwy::CopyBytes<group>(cells, words.data());
#pragma GCC unroll 32
      for (size_t j = 0; j < group; ++j) {
        slots[j * stride + (words[j / 8] >> j % 8 * 8 & 0xFF)] = value;
      }
    }
    for (size_t j = 0; j < group; ++j) {
      auto sum = hn::Zero(d64);
      for (uint8_t* slot = &slots[j * stride]; slot < &slots[j * stride + 256];
           slot += lanes<uint8_t>) {
        sum = hn::Add(sum, hn::SumsOf8(hn::Load(d, slot)));
        hn::Store(hn::Zero(d), d, slot);
      }
      const size_t trailing = all - hn::GetLane(hn::SumOfLanes(d64, sum));
      out[first + j] = static_cast<uint16_t>(HWY_MIN(trailing, size_t{saturated}));
    }
  }
}

/// Of any feedback. Calls `fold(result, row, earlier)` for each row, one guess at a time.
template <typename Cell, typename Fold>
void measure_by_counters(const Rows<Cell>& table, const Fold& fold, uint16_t* out) {
  std::vector<uint16_t> counters(table.feedbacks.back() + size_t{1});
  for (size_t guess = 0; guess < table.width; ++guess) {
    size_t result = 0;
    for (size_t i = 0; i < table.rows.size(); ++i) {
      result = fold(result, i, counters[table.rows[i][guess]]++);
    }
    for (const Cell* row : table.rows) counters[row[guess]] = 0;
    out[guess] = static_cast<uint16_t>(HWY_MIN(result, size_t{saturated}));
  }
}

template <typename Cell, typename Weight>
void measure_trailing(const Rows<Cell>& table, const Weight& weight, uint16_t* out) {
  if constexpr (sizeof(Cell) == 1) {
    size_t all = 0;
    for (size_t i = 0; i < table.rows.size(); ++i) all += weight(i);
    measure_by_marks(table, weight, all, out);
  } else {
    measure_by_counters(
        table,
        [&](size_t sum, size_t row, size_t earlier) { return sum + (earlier > 0) * weight(row); },
        out);
  }
}

// --- The kernels, which choose among those ways. ---

template <typename Cell>
void add(std::span<const Cell* const> rows, size_t width, Cell* out) {
  const Tag<Cell> d;
  for (size_t first = 0; first < width; first += 2 * lanes<Cell>) {
    auto low = hn::Zero(d);
    auto high = hn::Zero(d);
    for (const Cell* row : rows) {
      low = hn::Add(low, hn::LoadU(d, row + first));
      high = hn::Add(high, hn::LoadU(d, row + first + lanes<Cell>));
    }
    hn::StoreU(low, d, out + first);
    hn::StoreU(high, d, out + first + lanes<Cell>);
  }
}

/// Whether pairs of rows are fewer than rows times feedbacks.
template <typename Cell>
bool suits_pairwise(const Rows<Cell>& table) {
  return table.rows.size() <= HWY_MIN(pairwise_rows, 2 * table.feedbacks.size() + 4);
}

template <typename Cell>
uint16_t waste(const Rows<Cell>& table, uint16_t branching, uint16_t* out) {
  const Tag<Cell> d;
  const Tag<uint16_t> wide;
  const size_t count = table.rows.size();
  const bool few = table.feedbacks.size() <= few_feedbacks;
  const size_t square = HWY_MIN(size_t{branching} * branching, size_t{saturated});
  if (suits_pairwise(table) && (!few || count <= branching)) {
    measure_pairwise(table, WasteFold<Cell, false>{hn::Set(d, 1), hn::Zero(d), hn::Zero(d)}, out);
  } else if (suits_pairwise(table) && count <= square) {
    const auto allowed = hn::Set(d, static_cast<Cell>(branching - 1));
    measure_pairwise(table, WasteFold<Cell, true>{hn::Set(d, 1), allowed, hn::Zero(d)}, out);
  } else if (few) {
    const AddWaste fold{hn::Set(wide, 1), hn::Set(wide, branching),
                        hn::Set(wide, static_cast<uint16_t>(square))};
    measure_by_feedback(table, fold, out);
  } else {
    measure_trailing(table, [](size_t /*row*/) { return uint8_t{1}; }, out);
  }
  return least_of(out, table.width);
}

template <typename Cell>
uint16_t largest(const Rows<Cell>& table, uint16_t* out) {
  if (suits_pairwise(table)) {
    measure_pairwise(table, LargestFold<Cell>{hn::Zero(Tag<Cell>{})}, out);
  } else if (table.feedbacks.size() <= few_feedbacks) {
    measure_by_feedback(table, KeepLargest{}, out);
  } else {
    measure_by_counters(
        table,
        [](size_t most, size_t /*row*/, size_t earlier) { return HWY_MAX(most, earlier + 1); },
        out);
  }
  return least_of(out, table.width);
}

template <typename Cell>
uint16_t trailing_weight(const Rows<Cell>& table, const uint8_t* weights, uint16_t* out) {
  if (table.rows.size() <= pairwise_rows) {
    measure_pairwise(table, WeightFold<Cell>{weights, {}}, out);
  } else {
    measure_trailing(table, [weights](size_t row) { return weights[row]; }, out);
  }
  return least_of(out, table.width);
}

size_t select(std::span<const uint16_t> values, uint16_t low, uint16_t high, std::uint32_t* out) {
  const Tag<uint16_t> wide;
  const auto from = hn::Set(wide, low);
  const auto range = hn::Set(wide, static_cast<uint16_t>(high - low));
  size_t count = 0;
  for (size_t first = 0; first < values.size(); first += lanes<uint16_t>) {
    const auto beyond = hn::SaturatedSub(hn::Sub(hn::LoadU(wide, &values[first]), from), range);
    if (hn::AllFalse(wide, hn::Eq(beyond, hn::Zero(wide)))) continue;
    for (size_t i = first; i < first + lanes<uint16_t>; ++i) {
      out[count] = static_cast<std::uint32_t>(i);
      count += static_cast<uint16_t>(values[i] - low) <= high - low ? 1 : 0;
    }
  }
  return count;
}

}  // namespace

template <typename Cell>
constexpr Kernels<Cell> loops{HWY_STR(HWY_NAMESPACE), add<Cell>, waste<Cell>, largest<Cell>,
                              trailing_weight<Cell>,  select,    most_parts};

}  // namespace deduce::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
