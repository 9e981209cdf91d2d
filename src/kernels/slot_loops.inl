// For many rows and feedbacks: each guess gets a slot for each feedback.

HWY_BEFORE_NAMESPACE();
namespace deduce::kernels::HWY_NAMESPACE {
namespace {

constexpr size_t slot_count = 256;

/// Sums one guess's slots, and clears them.
HWY_INLINE size_t drain(uint8_t* slots) {
  const Tag<uint8_t> d;
  const hn::Repartition<std::uint64_t, Tag<uint8_t>> d64;
  auto sum = hn::Zero(d64);
  for (uint8_t* slot = slots; slot < slots + slot_count; slot += lanes<uint8_t>) {
    sum = hn::Add(sum, hn::SumsOf8(hn::Load(d, slot)));
    hn::Store(hn::Zero(d), d, slot);
  }
  return hn::GetLane(hn::SumOfLanes(d64, sum));
}

HWY_INLINE size_t drain(uint16_t* slots) {
  const Tag<uint16_t> d;
  auto sum = hn::Zero(d);
  for (uint16_t* slot = slots; slot < slots + slot_count; slot += lanes<uint16_t>) {
    sum = hn::Add(sum, hn::Load(d, slot));
    hn::Store(hn::Zero(d), d, slot);
  }
  return hn::GetLane(hn::SumOfLanes(d, sum));
}

/// For 8-bit feedback. Leaves the mark of each part's first row in the part's slot, and sums the
/// slots.
template <typename Mark>
void measure_by_marks(const Rows<uint8_t>& table, const Mark& mark, size_t all, uint16_t* out) {
  using Slot = decltype(mark(0));
  constexpr size_t group = 32;
  // An odd number of cache lines, so that slots do not collide.
  constexpr size_t stride = slot_count + 64 / sizeof(Slot);
  HWY_ALIGN_MAX std::array<Slot, group * stride> slots{};
  for (size_t first = 0; first < table.width; first += group) {
    for (size_t i = table.rows.size(); i-- > 0;) {
      const uint8_t* cells = table.rows[i] + first;
      __builtin_prefetch(cells + fetch_ahead);
      const Slot value = mark(i);
      // All loads come first: some processors hold a load back until earlier stores have addresses.
      std::array<std::uint64_t, group / 8> words;
      hwy::CopyBytes<group>(cells, words.data());
#pragma GCC unroll 32
      for (size_t j = 0; j < group; ++j) {
        slots[j * stride + (words[j / 8] >> j % 8 * 8 & 0xFF)] = value;
      }
    }
    for (size_t j = 0; j < group; ++j) {
      out[first + j] = static_cast<uint16_t>(all - drain(&slots[j * stride]));
    }
  }
}

/// For any feedback. Calls `fold(result, row, earlier)` for each row, one guess at a time.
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

/// For 16-bit feedback, whose slots are too many to sum. Each row leaves its number in its part's
/// slot, the first row last, and those that then find another's number there are trailing.
template <typename Weight>
void measure_by_numbers(const Rows<uint16_t>& table, const Weight& weight, uint16_t* out) {
  constexpr size_t group = 32;  // a cache line
  const size_t count = table.rows.size();
  std::vector<uint16_t> slots(table.feedbacks.back() + size_t{1});
  std::vector<std::array<uint16_t, group>> lines(count);
  for (size_t first = 0; first < table.width; first += group) {
    for (size_t i = 0; i < count; ++i) {
      hwy::CopyBytes<sizeof lines[0]>(table.rows[i] + first, lines[i].data());
      __builtin_prefetch(table.rows[i] + first + fetch_ahead / 2, 0, 2);
    }
    for (size_t j = 0; j < group; ++j) {
#pragma GCC unroll 8
      for (size_t i = count; i > 0; --i) slots[lines[i - 1][j]] = static_cast<uint16_t>(i - 1);
      size_t sum = 0;
#pragma GCC unroll 8
      for (size_t i = 0; i < count; ++i) sum += (slots[lines[i][j]] < i) * size_t{weight(i)};
      out[first + j] = static_cast<uint16_t>(sum);
    }
  }
}

template <typename Cell, typename Weight>
void measure_trailing(const Rows<Cell>& table, const Weight& weight, uint16_t* out) {
  if constexpr (sizeof(Cell) == 1) {
    size_t all = 0;
    for (size_t i = 0; i < table.rows.size(); ++i) all += weight(i);
    measure_by_marks(table, weight, all, out);
  } else {
    measure_by_numbers(table, weight, out);
  }
}

}  // namespace
}  // namespace deduce::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
