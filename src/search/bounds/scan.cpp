#include "search/bounds/scan.hpp"

#include <algorithm>
#include <bit>

#include "kernels/kernels.hpp"

namespace deduce::search {
namespace {

/// A weighted scan takes at least so many secrets.
constexpr std::size_t min_weighed = 24;

/// A larger set has too many rivals for the lowest floor to weigh each in full.
constexpr Cost max_sharpened_size = 2500;

/// With few feedbacks, a scan also weighs the parts' sizes. That is slower, and it seldom tells
/// more until a part has so many secrets on average.
constexpr Cost most_per_counted_part = 4;

/// A new scan reuses the memory of one that has ended.
thread_local std::vector<std::vector<std::uint16_t>> spare_memory;
constexpr std::size_t max_spares = 256;

}  // namespace

Scan::Scan(const Space& space, const Node& node, Effort& effort)
    : space_(space),
      effort_(effort),
      secrets_(node.secrets),
      left_after_(node.guesses_left_after()),
      symmetry_(node.symmetry),
      branching_(space.branching()) {
  if (!spare_memory.empty()) {
    excess_ = std::move(spare_memory.back());
    spare_memory.pop_back();
  }
  selection_ = space.selection(node, listed_);
  legal_ = selection_.listed;
  if (!node.legal.all()) effort.charge(space.table().guesses().size() / 8 + 4 * legal_.size());
  if (space.measure().shares_wins()) {
    split_by_each(node);
  } else if (space.measure().unit()) {
    count_waste(node);
  } else {
    weigh_waste(node);
  }
  const Cost by_size = space.measure().floor(secrets_, branching_, node.guesses_left);
  by_waste_ = bound_.cost;
  if (by_size > bound_.cost) bound_ = {by_size, by_size >= impossible};
}

Scan::~Scan() {
  // One thread may end the scans that another makes, and must not hoard their memory.
  if (spare_memory.size() < max_spares) spare_memory.push_back(std::move(excess_));
}

// A guess that leaves parts of sizes s costs n + sum(2s - 1) or more, which is 2n + waste, and one
// less if it may win. The kernel gives the waste.
void Scan::count_waste(const Node& node) {
  const Table& table = space_.table();
  effort_.spend_on_node(table.price(secrets_.size(), selection_, false));
  if (space_.measure().may_lose()) step_ = node.waste_price();
  const bool parts_only = step_ > 1 || !table.few_feedbacks() ||
                          node.size() <= most_per_counted_part * branching_.parts;
  const int least = table.waste(secrets_, selection_,
                                parts_only ? kernels::saturated : branching_.parts, excess_);
  if (parts_only) {
    branching_ = Table::branching(secrets_, legal_, excess_, least);
    least_waste_ = least;
  }
  const auto excess_of = [&](Secret secret) -> auto& { return excess_[place_of(secret, legal_)]; };
  base_ = 2 * node.size();
  if (least == 0) {  // a candidate's excess must not go below 0
    for (std::uint16_t& excess : excess_) excess += excess < kernels::saturated ? 1 : 0;
    base_ -= step_;
  }
  lowest_ = 2 * node.size() + step_ * least;
  for (const Secret secret : secrets_) {
    lowest_ = std::min(lowest_, base_ + step_ * --excess_of(secret));
  }
  // A win saves one guess, though it takes a whole step off a candidate's floor.
  const Cost with_a_win = 2 * node.size() + step_ * least - 1;
  bound_ = {std::max(lowest_, with_a_win), least == 0 || (least == 1 && node.guesses_left >= 3)};
}

// The same with weights, which the kernel takes in 16 bits. All rounding lowers the floors.
void Scan::weigh_waste(const Node& node) {
  const Cost* weights = space_.measure().weights();
  const int shift = std::bit_width(static_cast<std::uint64_t>(node.weight / 65'000));
  thread_local std::vector<std::uint16_t> coarse;
  coarse.clear();
  Cost rest = node.weight;
  for (const Secret secret : secrets_) {
    if (coarse.size() >= min_weighed && rest * unweighed_share < node.weight) break;
    coarse.push_back(static_cast<std::uint16_t>(weights[secret] >> shift));
    rest -= weights[secret];
  }
  const Table& table = space_.table();
  effort_.spend_on_node(table.price(coarse.size(), selection_, true));
  const int least =
      table.trailing_weight(secrets_.first(coarse.size()), selection_, coarse.data(), excess_);

  step_ = node.waste_price() << shift;
  const auto steps = [&](Secret secret) { return (weights[secret] + step_ - 1) / step_; };
  const auto most = static_cast<std::uint16_t>(steps(secrets_[0]));
  for (std::uint16_t& excess : excess_) excess += std::min<std::uint16_t>(most, ~excess);
  int least_excess = least + most;
  for (const Secret secret : secrets_) {
    std::uint16_t& excess = excess_[place_of(secret, legal_)];
    least_excess = std::min<int>(least_excess, excess -= steps(secret));
  }
  base_ = 2 * node.weight - most * step_;
  lowest_ = base_ + least_excess * step_;
  // Where only rounding is in doubt, thousands of guesses may tie, for next to no gain.
  sharpen(node, rest > 0 && node.width == 0 && node.size() <= max_sharpened_size);

  // Where even the best guess wastes much, the bound by size may say more. A search of width 1 has
  // no use for it.
  if (!bound_.exact && node.width != 1 && least_waste_ * 5 > node.weight * 3 &&
      (table.few_feedbacks() || secrets_.size() < table.feedbacks().size())) {
    effort_.spend(table.price(secrets_.size(), selection_, false));
    branching_ = table.branching(secrets_, selection_);
  }
}

/// Improves the bound by weighing in full the guess with the lowest rounded floor. With
/// `all_rivals`, it also weighs each guess that could still be lower.
void Scan::sharpen(const Node& node, bool all_rivals) {
  const auto least = static_cast<std::uint16_t>((lowest_ - base_) / step_);
  const Guess first = guess_at(std::ranges::find(excess_, least) - excess_.begin());
  Option best = weighted_floor(space_, node, first, impossible);
  for (const std::uint32_t at : places_between(lowest_, all_rivals ? best.floor : 0)) {
    if (base_ + step_ * excess_[at] >= best.floor) continue;
    effort_.charge(60 + 6 * secrets_.size());
    const Option rival = weighted_floor(space_, node, guess_at(at), best.floor);
    if (rival.floor < best.floor) best = rival;
  }
  bound_ = !all_rivals && best.floor > lowest_ ? Bound{lowest_} : Bound{best.floor, best.exact};
  least_waste_ = (bound_.cost - 2 * node.weight) / node.waste_price();
}

/// The places of the legal guesses with a floor from `low` to below `high`. The result lasts until
/// the next call.
std::span<const std::uint32_t> Scan::places_between(Cost low, Cost high) const {
  low = (std::max(low - base_, Cost{0}) + step_ - 1) / step_;
  high = high <= base_ ? -1 : std::min<Cost>((high - base_ - 1) / step_, kernels::saturated);
  if (low > high) return {};
  thread_local std::vector<std::uint32_t> found;
  found.resize(std::max(found.size(), excess_.size() + 1));
  std::size_t count = kernels::fastest<std::uint8_t>().select(
      excess_, static_cast<std::uint16_t>(low), static_cast<std::uint16_t>(high), found.data());
  while (count > 0 && found[count - 1] >= guess_count()) --count;
  effort_.charge(excess_.size() / 6 + 20 * count);
  return std::span(found).first(count);
}

}  // namespace deduce::search
