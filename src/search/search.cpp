#include "search/search.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <ranges>
#include <stdexcept>

#include "search/bounds/batching.hpp"
#include "search/children.hpp"
#include "search/parallel.hpp"

namespace deduce::search {
namespace {

/// Up to this size, trying the candidates is quicker than asking the cache.
constexpr std::size_t max_uncached_size = 6;

/// Smaller parts are not compared with scanned sets.
constexpr Cost min_overlap_size = 12;

/// A scanned set is kept for overlaps if every guess wastes so many secrets of average weight.
constexpr Cost min_shelved_waste = 2;

/// Raises a bound, and returns by how much.
Cost raise(Bound& bound, Bound found) {
  const Cost gain = std::max(found.cost - bound.cost, Cost{0});
  bound = {bound.cost + gain, found.exact};
  return gain;
}

/// A part's share of what a guess lacks grows with its size to the power of 3/4. Roots, unlike
/// `pow`, are the same on every machine.
Cost share_of(const Node& node) {
  const double root = std::sqrt(static_cast<double>(node.size()));
  return static_cast<Cost>(64 * root * std::sqrt(root));
}

bool is_exact(const Part& part) { return part.bound.exact; }

std::vector<Option> first_options(const Node& node, const Scan& scan, Cost limit) {
  return node.width > 0 && !scan.bound().exact ? scan.shortlist(node.width) : scan.leaders(limit);
}

}  // namespace

/// `scan` may hold an earlier scan of the node. If not, one is made there when it is needed.
Cost Search::cost(const Node& node, Cost limit, std::unique_ptr<Scan>& scan) {
  Bound bound = memory.find(node).value_or(Bound{});
  if (bound.exact || bound.cost >= limit) return bound.cost;

  Cost best = limit;
  const std::optional<Option> favourite = best_favourite(space, node);
  if (favourite) {
    if (favourite->exact || favourite->floor >= limit) return favourite->floor;
    raise(bound, {favourite->floor});
    best = try_options(node, favourites(space, node), space.branching(), bound.cost, best);
  }
  if (!favourite || best > 2 * node.weight) {
    if (!scan) scan = std::make_unique<Scan>(space, node, effort);
    raise(bound, scan->bound());
    if (!bound.exact && bound.cost < best) {
      const Branching branching = branching_at(node, *scan);
      best = try_options(node, first_options(node, *scan, best), branching, bound.cost, best);
      if (node.width == 0 && best > bound.cost) {
        best = try_options(node, scan->followers(best), branching, bound.cost, best);
      }
    }
  }
  if (!bound.exact) raise(bound, {best, best < limit || best >= impossible});
  memory.store(node, bound);
  return bound.cost;
}

/// A node's own branching costs a checker a further scan, so there it is used only if it gains
/// much.
Branching Search::branching_at(const Node& node, const Scan& scan) const {
  const Branching own = scan.branching();
  const bool gains_much = node.guesses_left <= 3 || Cost{own.parts} * own.parts < 2 * node.size();
  return gains_much || !memory.keeps_reasons ? own : space.branching();
}

/// The least cost of the options, or the limit. It stops at `known_floor`, which none can beat.
Cost Search::try_options(const Node& node, std::span<const Option> options, Branching branching,
                         Cost known_floor, Cost limit) {
  std::atomic<Cost> best = limit;
  const auto step = [&](const Option& option) {
    Cost to_beat = best;
    if (option.floor >= to_beat) return true;
    const Cost found = try_guess(node, option.guess, branching, to_beat);
    if (found < to_beat && effort.budgeted()) choices_[node.key] = {option.guess, true, found};
    while (found < to_beat && !best.compare_exchange_weak(to_beat, found)) continue;
    return best > known_floor;
  };
  // The first guess goes alone, so that the others have its cost to beat.
  if (options.empty() || !step(options[0])) return best;
  options = options.subspan(1);
  // A floor that a batch has raised comes without the parts that explain it.
  for_each_option(space, memory.cache, effort, node, options, branching, best,
                  [&](std::size_t i, const Option& raised) {
                    return step(memory.keeps_reasons ? options[i] : raised);
                  });
  return best;
}

Cost Search::cost_with(const Node& node, Guess guess, Branching branching, Cost limit,
                       const PartObserver& observer) {
  Split split;
  split.measure(space.table(), node.secrets, guess);
  return std::min(cost_of_split(node, guess, split, branching, limit, observer), impossible);
}

Cost Search::try_guess(const Node& node, Guess guess, Branching branching, Cost limit,
                       const PartObserver& observer) {
  effort.charge(80 + 12 * node.secrets.size());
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
  if (total < limit) {
    for (Part& part : parts) part.node.symmetry = &symmetry;
    std::ranges::stable_sort(parts, std::greater{},
                             [](const Part& part) { return part.node.weight; });
    // Without a limit, only running out of guesses can refute this one.
    if (limit < impossible || left == 2) {
      if (overlaps_apply()) total = overlap_parts(parts, total, limit);
      if (total < limit) total = scan_parts(parts, total, limit);
    }
  }
  if (total < limit && !std::ranges::all_of(parts, is_exact)) {
    symmetry = space.symmetry_after(node, guess);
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
      effort.charge(200 + 6 * child.legal.size());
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

// 4. One scan of each part, from the largest down.
Cost Search::scan_parts(std::vector<Part>& parts, Cost total, Cost limit) {
  for (Part& part : parts) {
    if (part.scanned) continue;
    Bound found;
    effort.charge(300 + 80 * part.node.secrets.size());
    if (const auto best = best_favourite(space, part.node)) {
      found = {best->floor, best->exact};
    } else {
      part.scan = std::make_unique<Scan>(space, part.node, effort);
      found = part.scan->bound();
      const Cost waste = part.scan->least_waste();
      if (overlaps_apply() && waste >= min_shelved_waste * part.node.weight / part.node.size()) {
        memory.overlaps.add(part.node, waste);
      }
      if (found.exact) part.scan.reset();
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
    const Cost found = cost(part.node, part_limit, part.scan);
    const Cost gain = raise(part.bound, {found, found < part_limit});
    if (part.bound.exact) part.scan.reset();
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

Guess Search::best_guess(const Node& node) {
  const std::optional<Option> favourite = best_favourite(space, node);
  if (favourite && favourite->exact) return favourite->guess;
  std::unique_ptr<Scan> scan;
  const Cost limit = cost(node, impossible, scan) + 1;
  const auto chosen = choices_.find(node.key);
  if (chosen != choices_.end() && chosen->second.floor < limit) return chosen->second.guess;
  const auto is_optimal = [&](const Option& option) {
    const Branching branching = scan ? scan->branching() : space.branching();
    return option.floor < limit && try_guess(node, option.guess, branching, limit) < limit;
  };
  for (const Option& option : favourite ? favourites(space, node) : std::vector<Option>{}) {
    if (is_optimal(option)) return option.guess;
  }
  if (!scan) scan = std::make_unique<Scan>(space, node, effort);
  for (const Option& option : first_options(node, *scan, limit)) {
    if (is_optimal(option)) return option.guess;
  }
  for (const Option& option : scan->followers(limit)) {
    if (is_optimal(option)) return option.guess;
  }
  throw std::logic_error("no guess has the cost that the search found");
}

TableStrategy Search::strategy(const Node& node, std::span<const Guess> opening, bool whole) {
  const Guess guess = opening.empty() ? best_guess(node) : opening[0];
  TableStrategy result{.guess = guess, .secrets = node.secrets.size(), .total = node.size()};
  Children children(space, node, guess);
  std::vector<Split::Part>& parts = children.parts;
  std::erase_if(parts, [&](const Split::Part& part) {
    return !whole && (part.size < node.guesses_left || node.guesses_left == 0);
  });
  std::ranges::sort(parts, {}, &Split::Part::feedback);
  result.next.resize(parts.size());
  share_all(parts.size(), [&](std::size_t i) {
    const auto rest = opening.subspan(opening.empty() ? 0 : 1);
    result.next[i] = strategy(children.node(parts[i]), rest, whole);
    result.next[i].feedback = parts[i].feedback;
  });
  for (const TableStrategy& next : result.next) {
    result.total += next.total;
    result.lost += next.lost;
  }
  if (std::ranges::binary_search(node.secrets, guess)) effort.count_written();
  if (node.guesses_left == 0) result.lost = node.weight;
  return result;
}

}  // namespace deduce::search
