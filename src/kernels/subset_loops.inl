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

/// Works on the subsets that one vector holds, from word `at`, with counts of so many digits.
template <size_t Digits>
HWY_INLINE void keep_most(const Subsets* parts, size_t count, const Subsets& allowed, size_t at,
                          Counts& most) {
  const BitTag d;
  const auto load = [&](size_t part) HWY_ATTR {
    return part < count ? hn::LoadU(d, &parts[part][at]) : hn::Zero(d);
  };
  std::array<Bits, Digits> digits;
  for (Bits& digit : digits) digit = hn::Zero(d);
  for (size_t part = 0; part < count; part += 4) {
    const Bits twos = add_bits(digits[0], load(part), load(part + 1));
    Bits carry = add_bits(digits[1], twos, add_bits(digits[0], load(part + 2), load(part + 3)));
    for (size_t i = 2; i < Digits; ++i) carry = add_bits(digits[i], carry, hn::Zero(d));
  }
  Bits greater = hn::Zero(d);
  for (size_t i = 0; i < most.size(); ++i) {  // each higher digit that differs overrules the lower
    const Bits digit = i < Digits ? digits[i] : hn::Zero(d);
    const Bits differs = hn::Xor(digit, hn::LoadU(d, &most[i][at]));
    greater = hn::Or(hn::AndNot(differs, greater), hn::And(differs, digit));
  }
  greater = hn::And(greater, hn::LoadU(d, &allowed[at]));
  for (size_t i = 0; i < Digits; ++i) {
    const Bits kept = hn::AndNot(greater, hn::LoadU(d, &most[i][at]));
    hn::StoreU(hn::Or(kept, hn::And(greater, digits[i])), d, &most[i][at]);
  }
}

void most_parts(std::span<const uint16_t> runs, const Subsets* members, const Subsets& allowed,
                Subsets* scratch, Counts& most) {
  const BitTag d;
  static constexpr std::array<Subsets, 2> keep{Subsets{{~0ULL, ~0ULL, ~0ULL, ~0ULL}}, Subsets{}};
  for (size_t at = 0; at < allowed.size(); at += hn::MaxLanes(d)) {
    // No branch marks the end of a part, as it could not be predicted.
    size_t count = 0;
    Bits any = hn::Zero(d);
    for (const uint16_t* run = runs.data(); run != runs.data() + runs.size(); run += run_length) {
      __builtin_prefetch(run + 512);
      const size_t ends = run[3] / ends_part;
      const Bits low =
          hn::Or(hn::LoadU(d, &members[run[0]][at]), hn::LoadU(d, &members[run[1]][at]));
      const Bits high = hn::Or(hn::LoadU(d, &members[run[2]][at]),
                               hn::LoadU(d, &members[run[3] % ends_part][at]));
      any = hn::Or(any, hn::Or(low, high));
      hn::StoreU(any, d, &scratch[count][at]);
      any = hn::And(any, hn::LoadU(d, keep[ends].data()));
      count += ends;
    }
    if (count < 256) {
      keep_most<8>(scratch, count, allowed, at, most);
    } else {
      keep_most<std::tuple_size_v<Counts>>(scratch, count, allowed, at, most);
    }
  }
}

}  // namespace
}  // namespace deduce::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
