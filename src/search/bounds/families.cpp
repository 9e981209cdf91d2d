#include "search/bounds/families.hpp"

#include <algorithm>

#include "search/bounds/scan.hpp"

namespace deduce::search {
namespace {

using Hash = std::uint32_t;
constexpr unsigned slot_bits = 14;

/// For each secret, a hash of each pattern that it fits, such as _atch and b_tch.
std::span<const Hash> patterns_of(const Table& table, Secrets secrets, int free_places) {
  const int length = table.rules().length();
  thread_local std::vector<Hash> patterns;
  patterns.resize(secrets.size() * (free_places == 1 ? length : length * (length - 1) / 2));
  Hash* next = patterns.data();
  for (const Secret secret : secrets) {
    std::array<Hash, limits::longest_code> terms;
    Hash sum = 0;
    for (int place = 0; place < length; ++place) {
      const Hash mixed = (table.guesses()[secret][place] * 16U + place) * 0x9E3779B1U;
      sum += terms[place] = (mixed ^ mixed >> 15U) * 0x85EBCA77U;
    }
    for (int first = 0; first < length; ++first) {
      if (free_places == 1) *next++ = sum - terms[first];
      for (int second = 0; free_places == 2 && second < first; ++second) {
        *next++ = sum - terms[first] - terms[second];
      }
    }
  }
  return patterns;
}

}  // namespace

std::vector<std::vector<Secret>> families_among(const Table& table, Secrets secrets,
                                                int free_places, std::size_t min_size) {
  if (secrets.size() < min_size) return {};
  const std::span<const Hash> patterns = patterns_of(table, secrets, free_places);
  thread_local std::vector<std::uint16_t> all_sizes(1U << slot_bits);  // all 0 between calls
  const auto size_of = [sizes = all_sizes.data()](Hash pattern) -> auto& {
    return sizes[pattern >> (32 - slot_bits)];
  };
  for (const Hash pattern : patterns) ++size_of(pattern);
  struct Member {
    int size;
    Hash pattern;
    std::size_t place;
  };
  std::vector<Member> members;
  for (std::size_t i = 0; i < patterns.size(); ++i) {
    if (size_of(patterns[i]) < min_size) continue;
    members.push_back({size_of(patterns[i]), patterns[i], i / (patterns.size() / secrets.size())});
  }
  for (const Hash pattern : patterns) size_of(pattern) = 0;
  if (members.empty()) return {};

  std::ranges::sort(members, {}, [](const Member& each) {
    return std::tuple(-each.size, each.pattern, each.place);
  });
  std::vector<std::vector<Secret>> families;
  std::vector<bool> is_taken(secrets.size());
  for (auto first = members.begin(), last = first; first != members.end(); first = last) {
    last = std::find_if(first, members.end(),
                        [&](const Member& each) { return each.pattern != first->pattern; });
    const auto is_free = [&](const Member& each) { return !is_taken[each.place]; };
    if (std::cmp_less(std::count_if(first, last, is_free), min_size)) continue;
    std::vector<Secret>& family = families.emplace_back();
    for (const Member& each : std::span(first, last)) {
      if (is_free(each)) family.push_back(secrets[each.place]);
      is_taken[each.place] = true;
    }
  }
  return families;
}

// Say that no guess takes more than 5 of 13 secrets away from its largest part. Then 3 are still
// together after two guesses, and a third and last guess loses 2 of them: at best the lightest. The
// floors count only a few guesses for a secret, so a lost one adds the rest and the penalty.
void Scan::add_losses(const Node& node) {
  const Measure& measure = space_.measure();
  const Table& table = space_.table();
  const int left = node.guesses_left;
  if (!measure.may_lose() || measure.shares_wins() || bound_.exact || left < 3 ||
      left >= node.size()) {
    return;
  }
  effort_.charge(100 * secrets_.size());
  // With a free choice, a guess nearly always takes three secrets away.
  const std::size_t min_size = node.legal.all() ? 2 + 3 * (left - 2) : left + 1;
  const std::vector<std::vector<Secret>> families = families_among(table, secrets_, 1, min_size);
  if (families.empty()) return;

  thread_local std::vector<std::uint16_t> largest;
  const int counted = measure.unit() && table.few_feedbacks() ? 5 : 3;
  Cost least = 0;
  for (const std::vector<Secret>& family : families) {
    effort_.spend(table.price(family.size(), selection_, false) + 2 * guess_count());
    const std::size_t smallest = table.largest(family, selection_, largest);
    const std::size_t found_later = 1 + (left - 2) * (family.size() - smallest);
    std::vector<Cost> prices(family.size() + 1);  // by the size of a guess's largest part
    std::vector<std::uint16_t> steps(prices.size());
    for (std::size_t size = found_later + 1; size < prices.size(); ++size) {
      const Secret lost = family[family.size() - (size - found_later)];
      prices[size] = prices[size - 1] + (left - counted + loss_penalty) * measure.weight(lost);
      steps[size] = std::min<Cost>(prices[size] / step_, kernels::saturated);
    }
    least += prices[smallest];
    for (std::size_t at = 0, count = guess_count(); at < count; ++at) {
      excess_[at] += std::min<std::uint16_t>(steps[largest[at]], ~excess_[at]);
    }
  }
  lowest_ = base_ + step_ * std::ranges::min(excess_);
  bound_.cost = std::max({bound_.cost, by_waste_ + least, lowest_});
}

}  // namespace deduce::search
