#include "search/scan.hpp"

#include <algorithm>
#include <unordered_set>

#include "kernels/kernels.hpp"
#include "search/split.hpp"

namespace deduce::search {
namespace {

/// Beyond this many secrets, a candidate hardly ever tells them all apart.
constexpr std::size_t max_plain_size = 20;

/// Below this many secrets, floors order the guesses as well as estimates do.
constexpr Cost min_estimated_size = 12;

struct Profile {
  Cost estimate = 0;
  std::uint64_t shape = 0;  ///< a hash of which feedback has how many secrets
  Option option;
};

Profile profile(const Space& space, Secrets secrets, Option option) {
  thread_local Split split;
  split.measure(space.table(), secrets, option.guess);
  Profile result{.option = option};
  for (const Split::Part& part : split.parts()) {
    if (part.feedback != space.table().win()) result.estimate += space.estimate(part.size);
    const std::array<std::uint16_t, 2> label{part.feedback, part.size};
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

/// Each scan takes its memory from the last one to end.
thread_local std::vector<std::vector<std::uint16_t>> spare_memory;
constexpr std::size_t max_spares = 256;

}  // namespace

std::optional<Option> plain_best(const Table& table, Secrets secrets, int guesses_left) {
  const std::size_t size = secrets.size();
  const auto perfect = static_cast<Cost>(2 * size - 1);
  if (size > max_plain_size || guesses_left < (size == 1 ? 1 : 2)) return std::nullopt;
  if (size <= 2) return Option{secrets[0], perfect};
  std::optional<Option> best;
  std::array<Feedback, max_plain_size> feedbacks{};
  for (const Secret candidate : secrets) {
    table.column(secrets, candidate, feedbacks.data());
    int pairs = 0;
    for (std::size_t i = 1; i < size && pairs < 2; ++i) {
      for (std::size_t j = 0; j < i; ++j) pairs += feedbacks[i] == feedbacks[j] ? 1 : 0;
    }
    if (pairs == 0) return Option{candidate, perfect};
    if (pairs == 1 && !best && guesses_left >= 3) best = Option{candidate, perfect + 1};
  }
  return best;
}

// A guess that leaves parts of sizes s costs n + sum(2s - 1) or more, which is 2n + waste, and one
// less if it may win. The kernel gives the waste.
Scan::Scan(const Space& space, const Node& node, Effort& effort)
    : space_(space), secrets_(node.secrets), symmetry_(node.symmetry) {
  const Table& table = space.table();
  if (!spare_memory.empty()) {
    excess_ = std::move(spare_memory.back());
    spare_memory.pop_back();
  }
  list_guesses(node.legal, legal_);
  effort.spend(node.secrets.size() * (legal_.empty() ? table.guesses().size() : legal_.size()));
  const Cost least_waste = table.waste(node.secrets, legal_, space.branching(), excess_);

  const bool waste_counts_parts =
      table.feedbacks().size() > kernels::few_feedbacks || node.size() <= space.branching();
  branching_ = waste_counts_parts ? static_cast<int>(node.size() - least_waste) : space.branching();

  if (waste_counts_parts) least_waste_ = least_waste;

  for (std::uint16_t& excess : excess_) excess += excess < kernels::saturated ? 1 : 0;
  Cost least_excess = std::min<Cost>(least_waste + 1, kernels::saturated);
  bool winner_is_least = false;
  for (const Secret secret : node.secrets) {
    winner_is_least |= --excess_[place_of(secret, legal_)] == least_waste;
  }
  if (winner_is_least) least_excess = least_waste;

  bound_.cost = 2 * node.size() - 1 + least_excess;
  bound_.exact = least_waste == 0 || (least_waste == 1 && node.guesses_left >= 3);
  if (size_floor(node.size(), branching_, node.guesses_left) == impossible) {
    bound_ = {impossible, true};
  }
}

Scan::~Scan() {
  // One thread may end the scans that another makes, and must not hoard their memory.
  if (spare_memory.size() < max_spares) spare_memory.push_back(std::move(excess_));
}

/// The options with a floor from `low` to below `high`, by floor and then in the table's order.
std::vector<Option> Scan::options_between(Cost low, Cost high) const {
  const Cost base = 2 * std::ssize(secrets_) - 1;
  low = std::max(low - base, Cost{0});
  high = std::min<Cost>(high - base - 1, kernels::saturated);
  if (low > high) return {};
  thread_local std::vector<std::uint32_t> found;
  found.resize(excess_.size() + 1);
  const std::size_t count = kernels::fastest<std::uint8_t>().select(
      excess_, static_cast<std::uint16_t>(low), static_cast<std::uint16_t>(high), found.data());

  const std::vector<Code>& guesses = space_.table().guesses();
  const std::size_t legal_count = legal_.empty() ? guesses.size() : legal_.size();
  const bool symmetric = symmetry_ != nullptr && !symmetry_->trivial();
  std::vector<Option> options;
  options.reserve(count);
  for (const std::uint32_t at : std::span(found).first(count)) {
    if (at >= legal_count) break;
    const Guess guess = legal_.empty() ? at : legal_[at];
    if (symmetric && !symmetry_->represents(guesses[guess])) continue;
    options.push_back({guess, base + excess_[at]});
  }
  std::ranges::stable_sort(options, {}, &Option::floor);
  return options;
}

Cost Scan::leaders_end() const {
  return bound_.cost + 1 + std::min<Cost>(std::ssize(secrets_) / 24, 24);
}

std::vector<Option> Scan::leaders(Cost limit) const {
  std::vector<Option> options = options_between(0, std::min(limit, leaders_end()));
  if (std::ssize(secrets_) < min_estimated_size || options.size() < 2) return options;
  std::vector<Profile> profiles;
  profiles.reserve(options.size());
  for (const Option& option : options) profiles.push_back(profile(space_, secrets_, option));
  return most_promising(std::move(profiles), options.size());
}

std::vector<Option> Scan::followers(Cost limit) const {
  return options_between(leaders_end(), limit);
}

std::vector<Option> Scan::shortlist(int width) const {
  const std::size_t wanted = 8 * static_cast<std::size_t>(width) + 16;
  std::vector<Profile> profiles;
  std::unordered_set<std::uint64_t> shapes;
  const Cost end = 2 * std::ssize(secrets_) + kernels::saturated;
  for (Cost low = bound_.cost, step = 1; low < end && profiles.size() < wanted;
       low += step, step *= 2) {
    for (const Option& option : options_between(low, low + step)) {
      const Profile next = profile(space_, secrets_, option);
      if (shapes.insert(next.shape).second) profiles.push_back(next);
      if (profiles.size() == wanted) break;
    }
  }
  return most_promising(std::move(profiles), width);
}

}  // namespace deduce::search
