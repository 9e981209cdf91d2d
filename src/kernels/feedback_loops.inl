// For few feedbacks: each one counts the rows that have it. A byte shuffle looks a vector of cells
// up in a table of 16, and so counts two feedbacks at once, in the two halves of a byte:
//
//     feedback - base     0     1     2   ...  15 and above
//     table of a pair   0x01  0x10  0x00       0x00

HWY_BEFORE_NAMESPACE();
namespace deduce::kernels::HWY_NAMESPACE {
namespace {

template <typename Cell>
constexpr bool can_look_up = sizeof(Cell) == 1 && lanes<Cell> >= 16;

using Sizes = std::array<uint16_t, lanes<uint8_t>>;

/// Feedbacks that lie close enough together to share an index, and are few enough for registers.
struct Window {
  static constexpr size_t most_pairs = 6;
  static constexpr uint8_t outside = 15;

  uint16_t base = 0;
  size_t count = 0;
  alignas(16) std::array<std::array<uint8_t, 16>, most_pairs> tables{};
};

HWY_MAYBE_UNUSED std::vector<Window> windows_for(std::span<const uint16_t> feedbacks) {
  std::vector<Window> windows;
  for (const uint16_t feedback : feedbacks) {
    if (windows.empty() || windows.back().count == 2 * Window::most_pairs ||
        feedback - windows.back().base >= Window::outside) {
      windows.push_back({.base = feedback});
    }
    Window& window = windows.back();
    window.tables[window.count / 2][feedback - window.base] = window.count % 2 == 0 ? 0x01 : 0x10;
    ++window.count;
  }
  return windows;
}

/// Adds to the size of each of the window's parts, for up to 255 rows.
template <typename Cell, size_t Pairs = Window::most_pairs>
HWY_INLINE void count_window(const Window& window, const Vec<Cell>* cells, size_t rows,
                             Sizes* sizes) {
  if constexpr (Pairs > 1) {
    if (window.count <= 2 * (Pairs - 1)) {
      return count_window<Cell, Pairs - 1>(window, cells, rows, sizes);
    }
  }
  constexpr size_t half_byte = 15;
  const Tag<Cell> d;
  const auto base = hn::Set(d, static_cast<Cell>(window.base));
  std::array<Vec<Cell>, Pairs> tables, low, high;
  for (size_t j = 0; j < Pairs; ++j) {
    tables[j] = hn::LoadDup128(d, window.tables[j].data());
    low[j] = high[j] = hn::Zero(d);
  }
  for (size_t begin = 0; begin < rows; begin += half_byte) {
    std::array<Vec<Cell>, Pairs> both;
    for (auto& counts : both) counts = hn::Zero(d);
    for (size_t i = begin; i < HWY_MIN(rows, begin + half_byte); ++i) {
      const auto index = hn::Min(hn::Sub(cells[i], base), hn::Set(d, Window::outside));
      for (size_t j = 0; j < Pairs; ++j) {
        both[j] = hn::Add(both[j], hn::TableLookupBytes(tables[j], index));
      }
    }
    for (size_t j = 0; j < Pairs; ++j) {
      low[j] = hn::Add(low[j], hn::And(both[j], hn::Set(d, half_byte)));
      high[j] = hn::Add(high[j], hn::ShiftRight<4>(both[j]));
    }
  }
  for (size_t j = 0; j < Pairs; ++j) {
    add_wide<Cell>(low[j], sizes[2 * j].data());
    add_wide<Cell>(high[j], sizes[2 * j + 1].data());
  }
}

/// Calls `fold(result, sizes)` for each feedback, with the sizes of its part under a vector of
/// guesses. The last feedback's part is what the others leave.
template <typename Cell, typename Fold>
void measure_by_feedback(const Rows<Cell>& table, const Fold& fold, uint16_t* out) {
  constexpr size_t batch = 255;  // rows that an 8-bit counter can take
  const Tag<uint16_t> wide;
  const size_t counted = table.feedbacks.size() - 1;
  const std::vector<Window> windows = windows_for(table.feedbacks.first(counted));
  std::array<Sizes, few_feedbacks> sizes;
  std::array<Vec<Cell>, batch> cells;
  for (size_t first = 0; first < table.width; first += lanes<Cell>) {
    for (size_t k = 0; k <= counted; ++k) sizes[k] = {};
    for (size_t begin = 0; begin < table.rows.size(); begin += batch) {
      const size_t count = HWY_MIN(batch, table.rows.size() - begin);
      for (size_t i = 0; i < count; ++i) {
        cells[i] = hn::LoadU(Tag<Cell>{}, table.rows[begin + i] + first);
        __builtin_prefetch(table.rows[begin + i] + first + fetch_ahead);
      }
      Sizes* next = sizes.data();
      for (const Window& window : windows) {
        count_window<Cell>(window, cells.data(), count, next);
        next += window.count;
      }
    }
    for (size_t i = 0; i < lanes<Cell>; i += lanes<uint16_t>) {
      auto result = hn::Zero(wide);
      auto rest = hn::Set(wide, static_cast<uint16_t>(table.rows.size()));
      for (size_t k = 0; k < counted; ++k) {
        result = fold(result, load_wide(&sizes[k][i]));
        rest = hn::Sub(rest, load_wide(&sizes[k][i]));
      }
      hn::StoreU(fold(result, rest), wide, out + first + i);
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

}  // namespace
}  // namespace deduce::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
