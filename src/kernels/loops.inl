// The loops behind kernels.hpp, which choose among the ways to measure parts. No .inl file has an
// include guard: each instruction set gets a copy.

// clang-format off
#include "kernels/vectors.inl"
#include "kernels/pairwise_loops.inl"
#include "kernels/feedback_loops.inl"
#include "kernels/flag_loops.inl"
#include "kernels/slot_loops.inl"
#include "kernels/subset_loops.inl"
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace deduce::kernels::HWY_NAMESPACE {
namespace {

template <typename Cell>
void add(std::span<const Cell* const> rows, size_t width, Cell* out) {
  const Tag<Cell> d;
  for (size_t first = 0; first < width; first += side_by_side<Cell> * lanes<Cell>) {
    std::array<Vec<Cell>, side_by_side<Cell>> sums;
    for (auto& sum : sums) sum = hn::Zero(d);
    for (const Cell* row : rows) {
      for (size_t i = 0; i < sums.size(); ++i) {
        sums[i] = hn::Add(sums[i], hn::LoadU(d, row + first + i * lanes<Cell>));
      }
    }
    for (size_t i = 0; i < sums.size(); ++i) hn::StoreU(sums[i], d, out + first + i * lanes<Cell>);
  }
}

/// Whether comparing pairs of rows is quicker than counting each feedback.
template <typename Cell>
bool suits_pairwise(const Rows<Cell>& table) {
  return table.rows.size() <= HWY_MIN(paired_rows, table.feedbacks.size() + 12);
}

template <typename Cell>
void waste_of_few_feedbacks(const Rows<Cell>& table, uint16_t branching, size_t square,
                            uint16_t* out) {
  if constexpr (can_look_up<Cell>) {
    const Tag<uint16_t> wide;
    const AddWaste fold{hn::Set(wide, 1), hn::Set(wide, branching),
                        hn::Set(wide, static_cast<uint16_t>(square))};
    measure_by_feedback(table, fold, out);
  } else {
    const auto fold = [&](size_t sum, size_t /*row*/, size_t earlier) {
      return sum + (earlier > 0) + (earlier >= branching) + (earlier >= square);
    };
    measure_by_counters(table, fold, out);
  }
}

template <typename Cell>
uint16_t waste(const Rows<Cell>& table, uint16_t branching, uint16_t* out) {
  const Tag<Cell> d;
  const size_t count = table.rows.size();
  const bool few = table.feedbacks.size() <= few_feedbacks;
  const size_t square = HWY_MIN(size_t{branching} * branching, size_t{saturated});
  if (can_look_up<Cell> && few && count <= branching) {
    if constexpr (can_look_up<Cell>) measure_by_flags(table, out);
  } else if (suits_pairwise(table) && (!few || count <= branching)) {
    measure_pairwise(table, WasteFold<Cell, false>{hn::Set(d, 1), hn::Zero(d), hn::Zero(d)}, out);
  } else if (suits_pairwise(table) && count <= square) {
    const auto allowed = hn::Set(d, static_cast<Cell>(branching - 1));
    measure_pairwise(table, WasteFold<Cell, true>{hn::Set(d, 1), allowed, hn::Zero(d)}, out);
  } else if (few) {
    waste_of_few_feedbacks(table, branching, square, out);
  } else {
    measure_trailing(table, [](size_t /*row*/) { return uint8_t{1}; }, out);
  }
  return least_of(out, table.width);
}

template <typename Cell>
uint16_t largest(const Rows<Cell>& table, uint16_t* out) {
  if (suits_pairwise(table)) {
    measure_pairwise(table, LargestFold<Cell>{hn::Zero(Tag<Cell>{})}, out);
  } else if (can_look_up<Cell> && table.feedbacks.size() <= few_feedbacks) {
    if constexpr (can_look_up<Cell>) measure_by_feedback(table, KeepLargest{}, out);
  } else {
    measure_by_counters(
        table,
        [](size_t most, size_t /*row*/, size_t earlier) { return HWY_MAX(most, earlier + 1); },
        out);
  }
  return least_of(out, table.width);
}

template <typename Cell>
bool clear_together(const Rows<Cell>& table, std::uint64_t* bits) {
  const Tag<Cell> d;
  constexpr size_t vectors = block / lanes<Cell>;
  std::uint64_t cleared = 0;
  for (size_t first = 0; first < table.width; first += block, ++bits) {
    if (*bits == 0) continue;
    std::array<Vec<Cell>, vectors> tops, differences;
    for (size_t i = 0; i < vectors; ++i) {
      tops[i] = hn::LoadU(d, table.rows[0] + first + i * lanes<Cell>);
      differences[i] = hn::Zero(d);
    }
    for (const Cell* row : table.rows.subspan(1)) {
      for (size_t i = 0; i < vectors; ++i) {
        const auto cells = hn::LoadU(d, row + first + i * lanes<Cell>);
        differences[i] = hn::Or(differences[i], hn::Xor(tops[i], cells));
      }
    }
    std::uint64_t together = 0;
    for (size_t i = 0; i < vectors; ++i) {
      together |= bits_of(d, hn::Eq(differences[i], hn::Zero(d))) << i * lanes<Cell>;
    }
    cleared |= *bits & together;
    *bits &= ~together;
  }
  return cleared != 0;
}

template <typename Cell>
bool any_separates(const Rows<Cell>& table, const std::uint64_t* bits) {
  const Tag<Cell> d;
  constexpr std::uint64_t all_lanes = ~std::uint64_t{0} >> (block - lanes<Cell>);
  for (size_t first = 0; first < table.width; first += lanes<Cell>) {
    std::uint64_t apart = bits[first / block] >> first % block & all_lanes;
    // Most guesses fail on the first few rows, so the rest are never read.
    for (size_t i = 0; apart != 0;) {
      auto same = hn::MaskFromVec(hn::Zero(d));
      for (const size_t end = HWY_MIN(i + 6, table.rows.size()); i < end; ++i) {
        const auto own = hn::LoadU(d, table.rows[i] + first);
        for (size_t j = 0; j < i; ++j) {
          same = hn::Or(same, hn::Eq(own, hn::LoadU(d, table.rows[j] + first)));
        }
      }
      apart &= ~bits_of(d, same);
      if (apart != 0 && i == table.rows.size()) return true;
    }
  }
  return false;
}

template <typename Cell>
uint16_t trailing_weight(const Rows<Cell>& table, const uint16_t* weights, uint16_t* out) {
  if (table.rows.size() <= paired_weighted_rows) {
    measure_pairwise(table, WeightFold<Cell>(weights), out);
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
    for (auto bits = bits_of(wide, hn::Eq(beyond, hn::Zero(wide))); bits != 0; bits &= bits - 1) {
      out[count++] = static_cast<std::uint32_t>(first + std::countr_zero(bits));
    }
  }
  return count;
}

}  // namespace

template <typename Cell>
constexpr Kernels<Cell> loops{
    HWY_STR(HWY_NAMESPACE), add<Cell>,           waste<Cell>,           largest<Cell>,
    clear_together<Cell>,   any_separates<Cell>, trailing_weight<Cell>, select,
    most_parts<Cell>};

}  // namespace deduce::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
