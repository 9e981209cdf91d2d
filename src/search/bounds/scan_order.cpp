// The order in which a scan offers guesses. No proof rests on it.

#include <algorithm>
#include <numeric>
#include <unordered_set>

#include "search/bounds/scan.hpp"
#include "search/split.hpp"

namespace deduce::search {
namespace {

/// Below this many secrets, floors order the guesses as well as estimates do.
constexpr Cost min_estimated_size = 12;

struct Profile {
  Cost estimate = 0;
  std::uint64_t shape = 0;  ///< a hash of which feedback has how much weight
  Option option;
};

/// What a weighted part is likely to cost, in 256ths. The floor alone favours many small parts.
Cost estimate_weighted(const Space& space, Secrets part, Cost weight, int guesses_left) {
  const Cost heaviest = space.measure().weight(part[0]);
  const Cost floor = 256 * (2 * weight - heaviest);
  Cost estimate = floor + 4 * (space.estimate(weight, heaviest) - floor);
  // Near the limit, a large family of rare words may well be lost.
  constexpr std::array<std::size_t, 5> surely_found{0, 1, 3, 9, 27};
  if (guesses_left < std::ssize(surely_found) && part.size() > surely_found[guesses_left]) {
    estimate += Cost{256} * loss_penalty / 4 *
                space.measure().weight(part.subspan(surely_found[guesses_left]));
  }
  return estimate;
}

Profile profile(const Space& space, Secrets secrets, int left_after, Option option,
                Effort& effort) {
  effort.charge(100 + 30 * secrets.size());
  const bool unit = space.measure().unit();
  thread_local Split split;
  split.measure(space.table(), secrets, option.guess);
  if (!unit) split.group(secrets);
  Profile result{.option = option};
  for (const Split::Part& part : split.parts()) {
    const Cost weight = space.measure().weight(split.secrets_of(part));
    if (part.feedback != space.table().win()) {
      result.estimate += unit
                             ? space.estimate(weight, 1)
                             : estimate_weighted(space, split.secrets_of(part), weight, left_after);
    }
    const std::array<Cost, 2> label{part.feedback, weight};
    result.shape += Key::of(label.data(), sizeof label, 0).low;
  }
  return result;
}

std::vector<Option> most_promising(std::vector<Profile> profiles, std::size_t count) {
  std::ranges::stable_sort(profiles, {}, &Profile::estimate);
  profiles.resize(std::min(count, profiles.size()));
  std::vector<Option> options(profiles.size());
  std::ranges::transform(profiles, options.begin(), &Profile::option);
  return options;
}

}  // namespace

/// The options with a floor from `low` to below `high`, by floor and then in the table's order.
std::vector<Option> Scan::options_between(Cost low, Cost high, const Excerpt* among) const {
  const std::vector<Code>& guesses = space_.table().guesses();
  const bool symmetric = !symmetry_->trivial();
  std::span<const std::uint32_t> places = places_between(low, high);
  effort_.charge(places.size() * (symmetric ? 160 : 24));
  thread_local std::array<std::vector<std::uint32_t>, 2> sorted;
  for (int shift = 0; shift < 16 && places.size() > 1; shift += 8) {  // a radix sort
    const auto digit = [&](std::uint32_t at) { return excess_[at] >> shift & 0xFF; };
    std::array<std::uint32_t, 256> starts{};
    for (const std::uint32_t at : places) ++starts[digit(at)];
    if (starts[digit(places[0])] == places.size()) continue;
    std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
    std::vector<std::uint32_t>& out = sorted[shift / 8];
    out.resize(places.size());
    for (const std::uint32_t at : places) out[starts[digit(at)]++] = at;
    places = out;
  }
  std::vector<Option> options;
  options.reserve(places.size());
  for (const std::uint32_t at : places) {
    if (among != nullptr && !among->has(guess_at(at))) continue;
    if (symmetric && !symmetry_->represents(guesses[guess_at(at)])) continue;
    options.push_back({.guess = guess_at(at), .floor = base_ + step_ * excess_[at]});
  }
  return options;
}

Cost Scan::leaders_end() const {
  if (space_.measure().unit()) return lowest_ + 1 + std::min<Cost>(std::ssize(secrets_) / 24, 24);
  const std::size_t wanted = std::min<std::size_t>(secrets_.size() / 16, 64);
  Cost reach = 4 * step_;
  while (reach < 4096 * step_ && places_between(lowest_, lowest_ + reach).size() <= wanted) {
    reach *= 2;
  }
  return lowest_ + reach;
}

std::vector<Option> Scan::leaders(Cost limit) const {
  // A floor can be below 0, where a win takes the price of a loss off a small node.
  std::vector<Option> options = options_between(base_, std::min(limit, leaders_end()));
  if (std::ssize(secrets_) < min_estimated_size || options.size() < 2) return options;
  std::vector<Profile> profiles;
  profiles.reserve(options.size());
  for (const Option& option : options) {
    profiles.push_back(profile(space_, secrets_, left_after_, option, effort_));
  }
  return most_promising(std::move(profiles), options.size());
}

std::vector<Option> Scan::followers(Cost limit, const Excerpt* among) const {
  return options_between(leaders_end(), limit, among);
}

std::vector<Option> Scan::options(Cost limit) const {
  std::vector<Option> all = leaders(limit);
  std::ranges::copy(followers(limit), std::back_inserter(all));
  return all;
}

std::vector<Option> Scan::shortlist(std::size_t width) const {
  // With weights, few guesses have the same shape, so those that do are counted too.
  const bool unit = space_.measure().unit();
  std::size_t wanted =
      8 * width + 16 + (unit ? 0 : std::min<std::size_t>(secrets_.size() / 4, 100));
  std::vector<Profile> profiles;
  std::unordered_set<std::uint64_t> shapes;
  const Cost end = base_ + step_ * (kernels::saturated + 1);
  for (Cost low = lowest_, reach = step_; low < end && wanted > 0; low += reach, reach *= 2) {
    for (const Option& option : options_between(low, low + reach)) {
      const Profile next = profile(space_, secrets_, left_after_, option, effort_);
      const bool is_new = shapes.insert(next.shape).second;
      if (is_new) profiles.push_back(next);
      if ((is_new || !unit) && --wanted == 0) break;
    }
  }
  return most_promising(std::move(profiles), width);
}

}  // namespace deduce::search
