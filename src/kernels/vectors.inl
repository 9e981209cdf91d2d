// What the loops share.

HWY_BEFORE_NAMESPACE();
namespace deduce::kernels::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using std::size_t;
using std::uint16_t;
using std::uint8_t;

template <typename T>
using Tag = hn::CappedTag<T, block>;
template <typename T>
using Vec = hn::Vec<Tag<T>>;
template <typename T>
constexpr size_t lanes = hn::MaxLanes(Tag<T>{});

/// Loops with little to do for each row take so many vectors of it at once.
template <typename T>
constexpr size_t side_by_side = lanes<T> < block ? 2 : 1;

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

/// A bit for each lane.
template <typename D>
HWY_INLINE std::uint64_t bits_of(D d, hn::Mask<D> mask) {
  constexpr size_t bytes = (hn::MaxLanes(D{}) + 7) / 8;
  std::array<uint8_t, 8> stored;
  hn::StoreMaskBits(d, mask, stored.data());
  hwy::UnsignedFromSize<bytes> bits = 0;  // a wider load would have to wait for the store
  hwy::CopyBytes<bytes>(stored.data(), &bits);
  return bits;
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

}  // namespace
}  // namespace deduce::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
