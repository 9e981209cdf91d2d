// For few feedbacks, where only the number of parts matters: each feedback has a flag. A byte
// shuffle turns a vector of cells into flags, and the OR of all rows has one flag for each part:
//
//     feedback - base     0     1     2   ...  15 and above
//     table            0x01  0x02  0x04        0x00

HWY_BEFORE_NAMESPACE();
namespace deduce::kernels::HWY_NAMESPACE {
namespace {

/// Feedbacks that lie close enough together to share an index. A table has flags for eight.
struct FlagWindow {
  static constexpr uint8_t outside = 15;

  uint16_t base = 0;
  size_t count = 0;
  alignas(16) std::array<std::array<uint8_t, 16>, 2> tables{};
};

template <typename V>
HWY_INLINE V count_flags(V flags) {
  alignas(16) static constexpr std::array<uint8_t, 16> ones{0, 1, 1, 2, 1, 2, 2, 3,
                                                            1, 2, 2, 3, 2, 3, 3, 4};
  const hn::DFromV<V> d;
  const V table = hn::LoadDup128(d, ones.data());
  return hn::Add(hn::TableLookupBytes(table, hn::And(flags, hn::Set(d, 15))),
                 hn::TableLookupBytes(table, hn::ShiftRight<4>(flags)));
}

/// Adds the window's parts to those of some vectors of guesses.
template <size_t Tables, typename Cell>
HWY_INLINE void add_parts(const FlagWindow& window, const Rows<Cell>& table, size_t first,
                          std::array<Vec<Cell>, side_by_side<Cell>>& parts) {
  constexpr size_t vectors = side_by_side<Cell>;
  const Tag<Cell> d;
  const auto base = hn::Set(d, static_cast<Cell>(window.base));
  std::array<Vec<Cell>, Tables> tables;
  std::array<Vec<Cell>, vectors * Tables> flags;
  for (auto& each : flags) each = hn::Zero(d);
  for (size_t j = 0; j < Tables; ++j) tables[j] = hn::LoadDup128(d, window.tables[j].data());
  for (const Cell* row : table.rows) {
    if constexpr (Tables == 2) __builtin_prefetch(row + first + fetch_ahead);
    for (size_t i = 0; i < vectors; ++i) {
      const auto cells = hn::LoadU(d, row + first + i * lanes<Cell>);
      const auto index = hn::Min(hn::Sub(cells, base), hn::Set(d, FlagWindow::outside));
      for (size_t j = 0; j < Tables; ++j) {
        auto& seen = flags[vectors * j + i];
        seen = hn::Or(seen, hn::TableLookupBytes(tables[j], index));
      }
    }
  }
  for (size_t i = 0; i < flags.size(); ++i) {
    parts[i % vectors] = hn::Add(parts[i % vectors], count_flags(flags[i]));
  }
}

/// Writes the number of rows minus the number of parts.
template <typename Cell>
void measure_by_flags(const Rows<Cell>& table, uint16_t* out) {
  std::array<FlagWindow, few_feedbacks> all;
  size_t used = 0;
  for (const uint16_t feedback : table.feedbacks) {
    if (used == 0 || feedback - all[used - 1].base >= FlagWindow::outside) {
      all[used++].base = feedback;
    }
    FlagWindow& window = all[used - 1];
    window.tables[window.count / 8][feedback - window.base] = 1U << window.count % 8;
    ++window.count;
  }
  const Tag<Cell> d;
  const Tag<uint16_t> wide;
  const auto rows = hn::Set(wide, static_cast<uint16_t>(table.rows.size()));
  for (size_t first = 0; first < table.width; first += side_by_side<Cell> * lanes<Cell>) {
    std::array<Vec<Cell>, side_by_side<Cell>> parts;
    for (auto& each : parts) each = hn::Zero(d);
    for (const FlagWindow& window : std::span(all).first(used)) {
      window.count > 8 ? add_parts<2>(window, table, first, parts)
                       : add_parts<1>(window, table, first, parts);
    }
    std::array<Cell, side_by_side<Cell> * lanes<Cell>> stored;
    for (size_t i = 0; i < parts.size(); ++i) hn::StoreU(parts[i], d, &stored[i * lanes<Cell>]);
    for (size_t i = 0; i < stored.size(); i += lanes<uint16_t>) {
      hn::StoreU(hn::Sub(rows, load_wide(&stored[i])), wide, out + first + i);
    }
  }
}

}  // namespace
}  // namespace deduce::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
