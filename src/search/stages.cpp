// How the search tries one guess, by raising the bounds of its parts in ever dearer ways.

#include <algorithm>
#include <atomic>
#include <cmath>
#include <ranges>

#include "search/parallel.hpp"
#include "search/search.hpp"

namespace deduce::search {
namespace {

/// Up to this size, trying the candidates is quicker than asking the cache.
constexpr std::size_t max_uncached_size = 6;

/// Smaller parts are not compared with scanned sets.
constexpr Cost min_overlap_size = 12;

/// A scanned set is kept for overlaps if every guess wastes so many secrets of average weight.
constexpr Cost min_shelved_waste = 2;

/// From this size the scans take so long that a look for traps comes before them.
constexpr Cost min_early_trap_size = 500;

/// With up to so many guesses left, it is quicker to decide a part than to bound it.
constexpr int max_decided_guesses = 3;

/// A part's share of what a guess lacks is its weight over the fourth root of its size. Roots,
/// unlike `pow`, are the same on every machine.
Cost share_of(const Node& node) {
  const double root = std::sqrt(std::sqrt(static_cast<double>(node.size())));
  return static_cast<Cost>(64 * static_cast<double>(node.weight) / root);
}

bool is_exact(const Part& part) { return part.bound.exact; }

}  // namespace

Cost Search::cost_with(const Node& node, Guess guess, Branching branching, Cost limit,
                       const PartObserver& observer) {
  Split split;
  split.measure(space.table(), node.secrets, guess);
  return std::min(cost_of_split(node, guess, split, branching, limit, observer), impossible);
}

Cost Search::try_guess(const Node& node, Guess guess, Branching branching, Cost limit,
                       const PartObserver& observer) {
  effort.charge(200 + 16 * node.secrets.size());
  thread_local Split split;
  split.measure(space.table(), node.secrets, guess);
  if (split.parts().size() == 1 && split.parts()[0].feedback != space.table().win()) {
    return impossible;
  }
  return std::min(cost_of_split(node, guess, split, branching, limit, observer), impossible);
}

// Most guesses are worse than the limit. Each stage raises the parts' bounds at a higher price than
// the one before, and all stop as soon as the total reaches the limit.
Cost Search::cost_of_split(const Node& node, Guess guess, Split& sizes, Branching branching,
                           Cost limit, const PartObserver& observer) {
  // 1. Sizes.
  Cost total = sizes.floor(space, node, branching);
  const int left = node.guesses_left_after();
  if (total >= limit || left <= 1) return total;

  Split split = sizes;  // a copy, since deeper calls measure into the original
  split.group(node.secrets);
  games::Symmetry symmetry;  // worked out only if the parts come to be searched
  std::vector<Part> parts;
  total = look_up_parts(node, guess, split, branching, parts, total, limit);
  const bool traps_first = node.size() >= min_early_trap_size;
  if (total < limit) {
    for (Part& part : parts) part.node.symmetry = &symmetry;
    std::ranges::stable_sort(parts, std::greater{},
                             [](const Part& part) { return part.node.weight; });
    // Without a limit, only running out of guesses can refute this one.
    const bool is_bounded = limit < impossible || left == 2;
    if (is_bounded && overlaps_apply()) total = overlap_parts(parts, total, limit);
    if (total < limit && traps_first && has_trap(parts, false)) return impossible;
    if (is_bounded && total < limit) total = scan_parts(parts, total, limit);
  }
  if (total < limit && !std::ranges::all_of(parts, is_exact)) {
    symmetry = space.symmetry_after(node, guess);
    if (!traps_first && has_trap(parts, false)) return impossible;
    if ((limit >= impossible || left <= max_decided_guesses) && has_trap(parts, true)) {
      return impossible;
    }
    total = search_parts(parts, total, limit, observer);
  }
  memory.explain(node, guess, parts, total, limit);
  return total;
}

// 2. The favourites of small parts, and the memory. It lists the `parts` for the later stages.
Cost Search::look_up_parts(const Node& node, Guess guess, const Split& split, Branching branching,
                           std::vector<Part>& parts, Cost total, Cost limit) {
  const Measure& measure = space.measure();
  const int left = node.guesses_left_after();
  for (const Split::Part& part : split.parts()) {
    if (part.size <= 2 || part.feedback == space.table().win()) continue;
    effort.charge(300 + 10 * part.size);
    const Secrets secrets = split.secrets_of(part);
    Bound bound{measure.floor(secrets, branching, left)};
    if (part.size <= max_uncached_size) {
      const Node small{.secrets = secrets, .guesses_left = left, .weight = measure.weight(secrets)};
      const std::optional<Option> best = best_favourite(space, small);
      if (best) total += raise(bound, {best->floor, best->exact});
    }
    if (!bound.exact) {
      Node child = space.child(node, guess, part.feedback, secrets);
      effort.charge(child.legal.all() ? 250 : 800 + child.legal.bytes());
      const Cost floor = bound.cost;
      const std::optional<Bound> known = memory.find(child);
      if (known) total += raise(bound, *known);
      if (!bound.exact || memory.keeps_reasons) {
        parts.push_back({part.feedback, std::move(child), floor, bound, known.has_value()});
      }
    }
    if (total >= limit) break;
  }
  return total;
}

/// A checker knows no overlaps. Where only fitting guesses are legal, hardly any set has all the
/// guesses of another.
bool Search::overlaps_apply() const {
  return !memory.keeps_reasons && space.mode() != Mode::consistent &&
         !space.table().few_feedbacks() && !space.measure().shares_wins();
}

// 3. Overlaps with sets that were scanned before.
Cost Search::overlap_parts(std::vector<Part>& parts, Cost total, Cost limit) {
  const Measure& measure = space.measure();
  for (Part& part : parts) {
    const Node& node = part.node;
    if (part.scanned || node.size() < min_overlap_size) continue;
    const Cost base = 2 * node.weight - measure.weight(node.secrets[0]);
    const Cost price = !measure.may_lose() && node.guesses_left == 2 ? limit : node.waste_price();
    const Cost enough = (part.bound.cost + limit - total - base + price - 1) / price;
    const Cost waste = memory.overlaps.least_waste(node, enough, effort);
    const Branching most{static_cast<int>(node.size() - waste)};
    total +=
        raise(part.bound, {measure.unit() ? measure.floor(node.secrets, most, node.guesses_left)
                                          : base + price * waste});
    if (total >= limit) break;
  }
  return total;
}

/// Whether a part must lose a game. Unless the look is `thorough`, it may miss one.
bool Search::has_trap(std::span<const Part> parts, bool thorough) const {
  const auto is_trap = [&](const Part& part) {
    return !part.bound.exact && part.node.width == 0 &&
           (thorough ? decider->trap_in(part.node) : decider->plain_trap_in(part.node));
  };
  if (decider == nullptr) return false;
  // The largest part is the likeliest trap, unless the small ones have few legal guesses.
  return space.mode() == Mode::any ? std::ranges::any_of(parts, is_trap)
                                   : std::ranges::any_of(std::views::reverse(parts), is_trap);
}

// 4. One scan of each part, from the largest down.
Cost Search::scan_parts(std::vector<Part>& parts, Cost total, Cost limit) {
  for (Part& part : parts) {
    if (part.scanned) continue;
    Bound found;
    effort.charge(300 + 80 * part.node.secrets.size());
    if (const auto best = best_favourite(space, part.node)) {
      found = {best->floor, best->exact};
    } else {
      const Scan& scan = *(part.survey.scan = scan_of(part.node));
      found = scan.bound();
      const Cost waste = scan.least_waste();
      if (overlaps_apply() && waste >= min_shelved_waste * part.node.weight / part.node.size()) {
        memory.overlaps.add(part.node, waste);
      }
      if (found.exact) part.survey = {};
    }
    memory.store(part.node, found);
    total += raise(part.bound, found);
    if (total >= limit) break;
  }
  return total;
}

// 5. A search of each part.
Cost Search::search_parts(std::vector<Part>& parts, Cost total, Cost limit,
                          const PartObserver& observer) {
  const auto search = [&](Part& part, Cost part_limit) {
    effort.charge(500 + 80 * part.node.secrets.size());
    const Cost found = cost(part.node, part_limit, part.survey);
    const Cost gain = raise(part.bound, {found, found < part_limit});
    if (part.bound.exact) part.survey = {};
    if (observer) observer(part.feedback, part.node, part.bound);
    return gain;
  };
  if (limit >= impossible) {
    std::atomic<Cost> sum = total;
    share_loop(parts.size(), [&](std::size_t i) {
      return is_exact(parts[i]) || (sum += search(parts[i], impossible)) < impossible;
    });
    return sum;
  }
  // Raising a part's bound gets dearer with each guess, so each part is asked for its share of what
  // is missing. Small parts go first: they are soon exact, and the rest take over their share.
  while (!std::ranges::all_of(parts, is_exact)) {
    Cost shares = 0;
    for (const Part& part : parts) shares += is_exact(part) ? 0 : share_of(part.node);
    for (Part& part : std::views::reverse(parts)) {
      if (is_exact(part)) continue;
      const double fraction =
          static_cast<double>(share_of(part.node)) / static_cast<double>(shares);
      const auto gain = static_cast<Cost>(std::ceil(static_cast<double>(limit - total) * fraction));
      shares -= share_of(part.node);
      total += search(part, part.bound.cost + gain);
      if (total >= limit) return total;
    }
  }
  return total;
}

}  // namespace deduce::search
