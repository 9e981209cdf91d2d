// For few rows: each secret counts the earlier ones that share its part.

HWY_BEFORE_NAMESPACE();
namespace deduce::kernels::HWY_NAMESPACE {
namespace {

/// With 512 bits, pairs stay the quickest way for longer.
constexpr bool has_masks = lanes<uint8_t> == 64;
constexpr size_t paired_rows = has_masks ? 144 : pairwise_rows;
constexpr size_t paired_weighted_rows = has_masks ? 160 : pairwise_weighted_rows;

/// Adds one in the lanes where `a` and `b` are equal.
template <typename V>
HWY_INLINE V count_equal(V count, V a, V b) {
  const hn::DFromV<V> d;
  if constexpr (has_masks) {
    return hn::IfThenElse(hn::Eq(a, b), hn::Add(count, hn::Set(d, 1)), count);
  }
  return hn::Sub(count, hn::VecFromMask(d, hn::Eq(a, b)));  // a true lane is -1
}

/// Calls `fold.add(row, earlier)` for each row of one vector of guesses.
template <typename Cell, typename Fold>
HWY_INLINE void count_earlier(const Rows<Cell>& table, size_t first, Fold& fold) {
  const Tag<Cell> d;
  const size_t count = table.rows.size();
  std::array<Vec<Cell>, paired_weighted_rows> cells;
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
  static constexpr size_t pieces = lanes<Cell> / lanes<uint16_t>;
  const uint16_t* weights;
  std::array<Vec<uint16_t>, pieces> sums;

  HWY_INLINE explicit WeightFold(const uint16_t* row_weights) : weights(row_weights) {
    for (auto& sum : sums) sum = hn::Zero(Tag<uint16_t>{});
  }
  HWY_INLINE void add(size_t row, Vec<Cell> earlier) {
    const Tag<Cell> d;
    std::array<Cell, lanes<Cell>> trails;
    hn::StoreU(hn::Min(earlier, hn::Set(d, 1)), d, trails.data());
    const auto weight = hn::Set(Tag<uint16_t>{}, weights[row]);
    for (size_t i = 0; i < pieces; ++i) {
      sums[i] = hn::Add(sums[i], hn::Mul(load_wide(&trails[i * lanes<uint16_t>]), weight));
    }
  }
  HWY_INLINE void finish(uint16_t* out) {
    for (size_t i = 0; i < pieces; ++i) {
      hn::StoreU(sums[i], Tag<uint16_t>{}, out + i * lanes<uint16_t>);
    }
  }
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

}  // namespace
}  // namespace deduce::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
