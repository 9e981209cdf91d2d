// The loop behind `Kernels::most_parts`, in which each bit of a vector is a subset.

HWY_BEFORE_NAMESPACE();
namespace deduce::kernels::HWY_NAMESPACE {
namespace {

using BitTag = hn::CappedTag<std::uint64_t, subset_count / 64>;
using Bits = hn::Vec<BitTag>;

/// Adds `a` and `b` to `sum`, and returns the carry.
HWY_INLINE Bits add_bits(Bits& sum, Bits a, Bits b) {
  const Bits either = hn::Xor(a, b);
  const Bits carry = hn::Or(hn::And(a, b), hn::And(either, sum));
  sum = hn::Xor(sum, either);
  return carry;
}

/// Counts and clears one guess's slots, for the subsets that one vector holds, from word `at`.
template <size_t Digits>
HWY_INLINE void keep_most(Subsets* slots, std::span<const uint16_t> given, size_t win,
                          const Subsets& allowed, size_t at, Counts& most) {
  const BitTag d;
  std::array<Bits, Digits> digits;
  for (Bits& digit : digits) digit = hn::Zero(d);
  digits[0] = hn::LoadU(d, &slots[win][at]);
  const auto carry_from = [&](size_t digit, Bits carry) HWY_ATTR {
    for (; digit < Digits; ++digit) carry = add_bits(digits[digit], carry, hn::Zero(d));
  };
  const auto take_four = [&](size_t part) HWY_ATTR {
    std::array<uint16_t, 4> four;
    hwy::CopyBytes<8>(&given[part], four.data());
    std::array<Bits, 4> bits;
    for (size_t i = 0; i < 4; ++i) bits[i] = hn::LoadU(d, &slots[four[i]][at]);
    for (size_t i = 0; i < 4; ++i) hn::StoreU(hn::Zero(d), d, &slots[four[i]][at]);
    const Bits twos = add_bits(digits[0], bits[0], bits[1]);
    return add_bits(digits[1], twos, add_bits(digits[0], bits[2], bits[3]));
  };
  const auto take_eight = [&](size_t part) HWY_ATTR {
    const Bits fours = take_four(part);
    return add_bits(digits[2], fours, take_four(part + 4));
  };
  size_t part = 0;
  for (; part + 16 <= given.size(); part += 16) {
    const Bits eights = take_eight(part);
    carry_from(4, add_bits(digits[3], eights, take_eight(part + 8)));
  }
  for (; part + 4 <= given.size(); part += 4) carry_from(2, take_four(part));
  for (; part < given.size(); ++part) {
    carry_from(0, hn::LoadU(d, &slots[given[part]][at]));
    hn::StoreU(hn::Zero(d), d, &slots[given[part]][at]);
  }
  Bits greater = hn::Zero(d);
  for (size_t i = 0; i < Digits; ++i) {  // each higher digit that differs overrules the lower
    const Bits digit = digits[i];
    const Bits differs = hn::Xor(digit, hn::LoadU(d, &most[i][at]));
    greater = hn::Or(hn::AndNot(differs, greater), hn::And(differs, digit));
  }
  greater = hn::And(greater, hn::LoadU(d, &allowed[at]));
  for (size_t i = 0; i < Digits; ++i) {
    const Bits kept = hn::AndNot(greater, hn::LoadU(d, &most[i][at]));
    hn::StoreU(hn::Or(kept, hn::And(greater, digits[i])), d, &most[i][at]);
  }
}

/// So many guesses go side by side: with more, their slots would not stay in the cache.
template <typename Cell>
constexpr size_t group_of = sizeof(Cell) == 1 ? 8 : 4;
constexpr size_t words = subset_count / 64;

/// The feedback of a group of guesses for one row, as places of words among the guess's slots.
template <typename Cell>
using SlotPlace = std::conditional_t<sizeof(Cell) == 1, uint16_t, std::uint32_t>;

/// Each guess of a group has a slot for each feedback, and ORs each row's subsets into one.
template <size_t group, typename Place>
HWY_INLINE void fill_slots(const Place* places, std::span<const Subsets> members,
                           std::uint64_t* slots) {
  const BitTag d;
  for (const Subsets& subsets : members) {
    // All loads come first: some processors hold a load back until earlier stores have addresses.
    std::array<size_t, group> place;
#pragma GCC unroll 8
    for (size_t j = 0; j < group; ++j) place[j] = *places++;
    for (size_t at = 0; at < subsets.size(); at += hn::MaxLanes(d)) {
      const Bits bits = hn::LoadU(d, &subsets[at]);
#pragma GCC unroll 8
      for (size_t j = 0; j < group; ++j) {
        hn::StoreU(hn::Or(hn::LoadU(d, slots + place[j] + at), bits), d, slots + place[j] + at);
      }
    }
  }
}

template <typename Cell>
Counts most_parts(const Rows<Cell>& table, const Batch& batch) {
  using Place = SlotPlace<Cell>;
  constexpr size_t group = group_of<Cell>;
  constexpr size_t groups = block / group;
  Subsets everywhere;
  everywhere.fill(~std::uint64_t{0});
  const size_t win = table.feedbacks.back();
  const size_t stride = win + 19;  // so that the slots of a group do not collide in the cache
  const size_t height = table.rows.size();
  std::vector<Subsets> slots(group * stride);
  std::vector<Place> places(block * height);
  std::array<Place, block> starts;
  for (size_t i = 0; i < block; ++i) starts[i] = static_cast<Place>(i % group * stride * words);
  Counts most{};
  for (size_t first = 0; first < table.width; first += block) {
    for (size_t row = 0; row < height; ++row) {
      const Cell* cells = table.rows[row] + first;
      if constexpr (sizeof(Cell) == 1) {
        __builtin_prefetch(cells + block, 0, 2);
      } else {  // the next block would not last in the cache
        const Cell* later = table.rows[HWY_MIN(row + 24, height - 1)] + first;
        __builtin_prefetch(later);
        __builtin_prefetch(later + block / 2);
      }
      std::array<Place, block> line;
      for (size_t i = 0; i < block; ++i) line[i] = static_cast<Place>(cells[i] * words + starts[i]);
      for (size_t i = 0; i < groups; ++i) {
        hwy::CopyBytes<group * sizeof(Place)>(&line[i * group],
                                              &places[(i * height + row) * group]);
      }
    }
    for (size_t i = 0; i < groups; ++i) {
      const size_t start = first + i * group;
      const auto is_idle = [](const Subsets& allowed) { return allowed == Subsets{}; };
      if (!batch.allowed.empty() &&
          std::ranges::all_of(batch.allowed.subspan(start, group), is_idle)) {
        continue;
      }
      fill_slots<group>(&places[i * height * group], batch.members.first(height), slots[0].data());
      for (size_t j = 0; j < group; ++j) {
        const std::span<const uint16_t> given = batch.given[start + j];
        const Subsets& allowed = batch.allowed.empty() ? everywhere : batch.allowed[start + j];
        for (size_t at = 0; at < allowed.size(); at += hn::MaxLanes(BitTag{})) {
          if (table.feedbacks.size() < 255) {
            keep_most<8>(&slots[j * stride], given, win, allowed, at, most);
          } else {
            keep_most<std::tuple_size_v<Counts>>(&slots[j * stride], given, win, allowed, at, most);
          }
        }
      }
    }
  }
  return most;
}

}  // namespace
}  // namespace deduce::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
