#include "search/search.hpp"

#include <algorithm>
#include <atomic>
#include <stdexcept>

#include "kernels/kernels.hpp"
#include "search/parallel.hpp"

namespace deduce::search {
namespace {

/// Up to this size, trying the candidates is quicker than asking the cache.
constexpr std::size_t max_uncached_size = 6;

/// Overlaps are looked for from this size, among sets that waste this much.
constexpr Cost min_overlap_size = 12;
constexpr Cost min_shelved_waste = 2;

void lower_to(std::atomic<Cost>& value, Cost other) {
  for (Cost seen = value; other < seen && !value.compare_exchange_weak(seen, other);) continue;
}

/// Raises a bound, and returns by how much.
Cost raise(Bound& bound, Bound found) {
  const Cost gain = std::max(found.cost - bound.cost, Cost{0});
  bound = {bound.cost + gain, found.exact};
  return gain;
}

}  // namespace

/// Makes `scan` if it needs one and gets none.
Cost Search::cost(const Node& node, Cost limit, std::unique_ptr<Scan>& scan) {
  const std::optional<Bound> known = cache_.find(node.key);
  if (known && (known->exact || known->cost >= limit)) return known->cost;
  if (const auto best = plain_best(space_.table(), node.secrets, node.guesses_left)) {
    return best->floor;
  }

  if (!scan) scan = std::make_unique<Scan>(space_, node, effort_);
  Bound bound = scan->bound();
  if (!bound.exact && bound.cost < limit) {
    const Cost known_floor = std::max(bound.cost, known.value_or(bound).cost);
    bound.cost = try_options(node, *scan, known_floor, limit);
    bound.exact = bound.cost < limit || bound.cost >= impossible;
  }
  assume(node, bound);
  return bound.cost;
}

std::vector<Option> Search::first_options(const Scan& scan, Cost limit) const {
  return width_ > 0 && !scan.bound().exact ? scan.shortlist(width_) : scan.leaders(limit);
}

Cost Search::try_options(const Node& node, const Scan& scan, Cost known_floor, Cost limit) {
  std::atomic<Cost> best = limit;
  const auto try_all = [&](std::span<const Option> options) {
    const auto step = [&](std::size_t i) {
      const Cost to_beat = best;
      if (options[i].floor < to_beat) {
        lower_to(best, try_guess(node, options[i].guess, scan.branching(), to_beat));
      }
      return best > known_floor;
    };
    if (best > known_floor) {
      for_each_option(node, options, scan.branching(), [&] { return best.load(); }, step);
    }
  };
  // The first guess goes alone, so that the others have its cost to beat.
  const std::vector<Option> leaders = first_options(scan, limit);
  const std::size_t first = std::min<std::size_t>(1, leaders.size());
  try_all(std::span(leaders).first(first));
  try_all(std::span(leaders).subspan(first));
  if (width_ == 0 && best > known_floor) try_all(scan.followers(best));
  return best;
}

Cost Search::cost_with(const Node& node, Guess guess, int branching, Cost limit,
                       const PartObserver& observer) {
  Split split;
  split.measure(space_.table(), node.secrets, guess);
  return std::min(cost_of_split(node, guess, split, branching, limit, observer), impossible);
}

/// Like `cost_with`, but a guess that tells nothing is ruled out: it is never the best.
Cost Search::try_guess(const Node& node, Guess guess, int branching, Cost limit) {
  thread_local Split split;
  split.measure(space_.table(), node.secrets, guess);
  if (split.parts().size() == 1) return impossible;
  return std::min(cost_of_split(node, guess, split, branching, limit, {}), impossible);
}

// Most guesses are worse than the limit. Each stage from here on raises the parts' bounds at a
// higher price than the one before, and all stop as soon as the total reaches the limit.
Cost Search::cost_of_split(const Node& node, Guess guess, const Split& sizes, int branching,
                           Cost limit, const PartObserver& observer) {
  const Table& table = space_.table();
  const int left = node.guesses_left_after();

  // 1. Sizes.
  Cost total = sizes.floor(table.win(), branching, left);
  if (total >= limit) return total;

  // 2. What is plain to see, and the cache.
  Split split = sizes;  // a copy, since deeper calls measure into the original
  split.group(node.secrets);
  games::Symmetry symmetry;  // worked out only if the parts come to be searched
  std::vector<OpenPart> open;
  for (const Split::Part& part : split.parts()) {
    if (part.size <= 2) continue;
    const Secrets secrets = split.secrets_of(part);
    Bound bound{size_floor(part.size, branching, left)};
    if (const auto best =
            part.size <= max_uncached_size ? plain_best(table, secrets, left) : std::nullopt) {
      total += raise(bound, {best->floor, true});
    } else {
      Node child = space_.child(node, guess, part.feedback, secrets);
      child.symmetry = &symmetry;
      const std::optional<Bound> known = cache_.find(child.key);
      if (known) total += raise(bound, *known);
      if (!bound.exact) open.push_back({part.feedback, std::move(child), bound, known.has_value()});
    }
    if (total >= limit) return total;
  }

  std::ranges::stable_sort(open, std::greater{},
                           [](const OpenPart& part) { return part.node.size(); });
  // Without a limit, only running out of guesses can refute this one.
  if (limit < impossible || left == 2) total = scan_parts(open, total, limit);
  std::erase_if(open, [](const OpenPart& part) { return part.bound.exact; });
  if (total >= limit || open.empty()) return total;

  symmetry = space_.symmetry_after(node, guess);
  return search_parts(open, total, limit, observer);
}

Cost Search::scan_parts(std::vector<OpenPart>& parts, Cost total, Cost limit) {
  // 3. Overlaps with sets that were scanned before.
  const bool overlaps_apply = space_.table().feedbacks().size() > kernels::few_feedbacks;
  for (OpenPart& part : parts) {
    if (part.scanned || !overlaps_apply || part.node.size() < min_overlap_size) continue;
    const Cost size = part.node.size();
    const int left = part.node.guesses_left;
    const Cost enough = left == 2 ? 1 : part.bound.cost + limit - total - (2 * size - 1);
    const Cost most_parts = size - overlaps_.least_waste(part.node, enough);
    total += raise(part.bound, {size_floor(size, most_parts, left)});
    if (total >= limit) return total;
  }

  // 4. One scan of each part, from the largest down.
  for (OpenPart& part : parts) {
    if (part.scanned) continue;
    Bound found;
    if (const auto best = plain_best(space_.table(), part.node.secrets, part.node.guesses_left)) {
      found = {best->floor, true};
    } else {
      part.scan = std::make_unique<Scan>(space_, part.node, effort_);
      found = part.scan->bound();
      if (overlaps_apply && part.scan->least_waste() >= min_shelved_waste) {
        overlaps_.add(part.node, part.scan->least_waste());
      }
    }
    assume(part.node, found);
    total += raise(part.bound, found);
    if (total >= limit) return total;
  }
  return total;
}

// 5. A search of each part.
Cost Search::search_parts(std::vector<OpenPart>& parts, Cost total, Cost limit,
                          const PartObserver& observer) {
  const auto search = [&](OpenPart& part, Cost part_limit) {
    const Cost found = cost(part.node, part_limit, part.scan);
    const Cost gain = raise(part.bound, {found, found < part_limit});
    if (part.bound.exact) part.scan.reset();
    if (observer) observer(part.feedback, part.node.secrets, part.bound);
    return gain;
  };
  if (limit >= impossible) {
    std::atomic<Cost> sum = total;
    share_loop(parts.size(),
               [&](std::size_t i) { return (sum += search(parts[i], impossible)) < impossible; });
    return sum;
  }
  // Raising a part's bound gets dearer with each guess, so all parts are asked for a little before
  // any is asked for much. Small parts go first: they are soon exact.
  std::ranges::reverse(parts);
  for (Cost step = 2; !parts.empty(); step *= 4) {
    for (OpenPart& part : parts) {
      const Cost gain_wanted = parts.size() == 1 ? limit - total : std::min(step, limit - total);
      total += search(part, part.bound.cost + gain_wanted);
      if (total >= limit) return total;
    }
    std::erase_if(parts, [](const OpenPart& part) { return part.bound.exact; });
  }
  return total;
}

Guess Search::best_guess(const Node& node) {
  if (const auto best = plain_best(space_.table(), node.secrets, node.guesses_left)) {
    return best->guess;
  }
  std::unique_ptr<Scan> scan;
  const Cost limit = cost(node, impossible, scan) + 1;
  if (!scan) scan = std::make_unique<Scan>(space_, node, effort_);
  const auto is_optimal = [&](const Option& option) {
    return try_guess(node, option.guess, scan->branching(), limit) < limit;
  };
  for (const Option& option : first_options(*scan, limit)) {
    if (is_optimal(option)) return option.guess;
  }
  for (const Option& option : scan->followers(limit)) {
    if (is_optimal(option)) return option.guess;
  }
  throw std::logic_error("no guess has the cost that the search found");
}

TableStrategy Search::strategy(const Node& node, Guess guess) {
  const Table& table = space_.table();
  TableStrategy result{.guess = guess, .secrets = node.secrets.size(), .next = {}};
  Split split;
  split.measure(table, node.secrets, guess);
  split.group(node.secrets);
  std::vector<Split::Part> parts(split.parts().begin(), split.parts().end());
  std::erase_if(parts, [&](const Split::Part& part) { return part.feedback == table.win(); });
  std::ranges::sort(parts, {}, &Split::Part::feedback);
  const games::Symmetry symmetry = space_.symmetry_after(node, guess);
  result.next.resize(parts.size());
  share_all(parts.size(), [&](std::size_t i) {
    Node child = space_.child(node, guess, parts[i].feedback, split.secrets_of(parts[i]));
    child.symmetry = &symmetry;
    result.next[i] = strategy(child, best_guess(child));
    result.next[i].feedback = parts[i].feedback;
  });
  return result;
}

}  // namespace deduce::search
