#include "proof/prover.hpp"

#include "search/batching.hpp"
#include "search/parallel.hpp"
#include "search/split.hpp"

namespace deduce::proof {

using search::Guess;
using search::impossible;
using search::Node;
using search::Option;
using search::Scan;
using search::Split;

namespace {

/// Up to this size a checker tries a part's candidates by itself.
constexpr Cost max_free_size = 20;

/// Up to this size, that is quicker than looking for a claim.
constexpr Cost max_unclaimed_size = 6;

}  // namespace

Cost Prover::Part::catch_up() {
  exact = claim->exact;  // read first, since the bound is final by the time that this is set
  floor = std::max<Cost>(floor, claim->free);
  const Cost gain = std::max<Cost>(claim->bound - bound, 0);
  bound += gain;
  return gain;
}

Claim& Prover::prove(const Node& node, const Group& group, std::span<const Guess> opening,
                     Cost limit) {
  Claim& claim = claims_.of(node, opening.size());
  if (opening.empty()) {
    std::unique_ptr<Scan> scan;
    raise(claim, node, group, limit, scan);
    return claim;
  }
  Trial trial{node, group, space_.branching(), impossible};
  Cost total = 0;
  if (opening.size() == 1 || node.guesses_left == 1) {
    total = try_guess(trial, opening[0], impossible, true);
  } else {
    Split split;
    split.measure(space_.table(), node.secrets, opening[0]);
    split.group(node.secrets);
    const Group next = group.after(space_.table().guesses()[opening[0]]);
    std::vector<Part> parts;
    total = node.weight;
    for (const Split::Part& part : split.parts()) {
      if (part.feedback == space_.table().win() || total >= impossible) continue;
      Node child = space_.child(node, opening[0], part.feedback, split.secrets_of(part));
      Claim& below = prove(child, next, opening.subspan(1), impossible);
      parts.push_back({.feedback = part.feedback, .node = child, .floor = 0, .claim = &below});
      total += parts.back().catch_up();
    }
    record(trial, opening[0], parts, total, impossible);
  }
  claims_.raise(claim, {std::min(total, impossible), true}, trial.uses, nullptr);
  return claim;
}

void Prover::scan_once(Claim& claim, const Node& node, std::unique_ptr<Scan>& scan) {
  const std::optional<Option> favourite = best_favourite(space_, node);
  if (!favourite) scan = std::make_unique<Scan>(space_, node, effort_);
  const auto found = favourite ? search::Bound{favourite->floor, favourite->exact} : scan->bound();
  claims_.raise_by_scan(claim, found);
  if (node.size() <= max_free_size && node.guesses_left >= 2 &&
      (favourite || space_.measure().unit())) {
    claim.free = std::min(found.cost, 2 * node.weight);
  }
}

void Prover::raise(Claim& claim, const Node& node, const Group& group, Cost limit,
                   std::unique_ptr<Scan>& scan) {
  if (claim.scanned == 0) scan_once(claim, node, scan);
  if (claim.exact || claim.bound >= limit) return;

  const Classes* classes = symmetries_.classes(group);
  Trial trial{node, group, space_.branching(), limit};
  // No other guess costs less than twice the weight.
  const bool has_favourites = !space_.measure().unit() && claim.scanned <= 2 * node.weight;
  if (has_favourites) try_options(trial, claim, classes, favourites(space_, node));
  if (!has_favourites || trial.best > 2 * node.weight) {
    if (!scan) scan = std::make_unique<Scan>(space_, node, effort_);
    claims_.raise_by_scan(claim, scan->bound());
    if (claim.exact) return;
    // The node's own branching costs a checker a further scan, so it is used only where it tells.
    const search::Branching own = scan->branching();
    if (node.guesses_left <= 3 || Cost{own.parts} * own.parts < 2 * node.size()) {
      trial.branching = own;
    }
    trial.uses.clear();  // the favourites come again
    if (trial.best > claim.bound) try_options(trial, claim, classes, scan->leaders(trial.best));
    if (trial.best > claim.bound) try_options(trial, claim, classes, scan->followers(trial.best));
  }
  std::ranges::stable_sort(trial.uses, {}, &Use::guess);
  const Cost best = trial.best;
  claims_.raise(claim, {best, best < limit || best >= impossible}, trial.uses, classes);
}

/// It stops early only once the best is down to what was proven before.
void Prover::try_options(Trial& trial, const Claim& claim, const Classes* classes,
                         std::vector<Option> options) {
  if (classes != nullptr) {
    std::erase_if(options, [&](const Option& option) { return !classes->is_first[option.guess]; });
  }
  const auto step = [&](const Option& option) {
    Cost to_beat = trial.best;
    const Cost found = option.floor < to_beat ? try_guess(trial, option.guess, to_beat) : to_beat;
    while (found < to_beat && !trial.best.compare_exchange_weak(to_beat, found)) continue;
    return trial.best > claim.bound;
  };
  // The first guess goes alone, so that the others have its cost to beat.
  if (options.empty() || !step(options[0])) return;
  search::for_each_option(space_, batched_, effort_, trial.node, std::span(options).subspan(1),
                          trial.branching, trial.best,
                          [&](std::size_t i, const Option&) { return step(options[i + 1]); });
}

// The parts' bounds rise in stages, each dearer than the last, until the total reaches the limit.
Cost Prover::try_guess(Trial& trial, Guess guess, Cost limit, bool forced) {
  const Node& node = trial.node;
  const int left = node.guesses_left_after();
  thread_local Split sizes;
  sizes.measure(space_.table(), node.secrets, guess);
  if (sizes.parts().size() == 1 && guess != node.secrets[0] && !forced) return impossible;
  Cost total = sizes.floor(space_, node, trial.branching);
  if (total >= limit || left <= 1) return total;

  Split split = sizes;  // a copy, since deeper calls measure into the original
  split.group(node.secrets);
  std::vector<Part> parts;
  for (const Split::Part& part : split.parts()) {
    if (part.size <= 2) continue;
    const search::Secrets secrets = split.secrets_of(part);
    const Cost floor = space_.measure().floor(secrets, trial.branching, left);
    if (part.size <= max_unclaimed_size) {
      const Node small{
          .secrets = secrets, .guesses_left = left, .weight = space_.measure().weight(secrets)};
      if (const auto best = best_favourite(space_, small); best && best->exact) {
        total += best->floor - floor;
        continue;
      }
    }
    Part& open =
        parts.emplace_back(part.feedback, space_.child(node, guess, part.feedback, secrets), floor);
    open.claim = claims_.find(open.node);
    if (const auto batched =
            open.claim == nullptr ? batched_.find(open.node.cost_key) : std::nullopt) {
      claims_.raise_by_scan(*(open.claim = &claims_.of(open.node)), *batched);
    }
    if (open.claim != nullptr) total += open.catch_up();
  }

  std::ranges::stable_sort(parts, std::greater{},
                           [](const Part& part) { return part.node.weight; });
  for (Part& part : parts) {
    if (total >= limit) break;
    if (part.claim == nullptr) part.claim = &claims_.of(part.node);
    // Without a limit, only running out of guesses can refute this one.
    if (part.claim->scanned == 0 && (limit < impossible || left == 2)) {
      scan_once(*part.claim, part.node, part.scan);
    }
    total += part.catch_up();
  }
  if (total < limit) {
    total = search_parts(parts, trial.group.after(space_.table().guesses()[guess]), total, limit);
  }
  record(trial, guess, parts, total, limit);
  return std::min(total, impossible);
}

Cost Prover::search_parts(std::vector<Part>& parts, const Group& group, Cost total, Cost limit) {
  const auto search = [&](Part& part, Cost part_limit) {
    raise(*part.claim, part.node, group, part_limit, part.scan);
    const Cost gain = part.catch_up();
    if (part.exact) part.scan.reset();
    return gain;
  };
  if (limit >= impossible) {
    std::atomic<Cost> sum = total;
    search::share_loop(parts.size(), [&](std::size_t i) {
      return (sum += search(parts[i], impossible)) < impossible;
    });
    return sum;
  }
  // All parts are asked for a little before any is asked for much, and the small ones first.
  Cost step = 2;
  if (!space_.measure().unit() && !parts.empty()) {
    step = 1 + space_.measure().weight(parts[0].node.secrets[0]) / 4;
  }
  for (;; step = std::min(step * 4, impossible)) {
    const auto open = std::ranges::count(parts, false, &Part::exact);
    if (open == 0) return total;
    for (Part& part : std::views::reverse(parts)) {
      if (part.exact) continue;
      total += search(part, part.bound + std::min(open == 1 ? impossible : step, limit - total));
      if (total >= limit) return total;
    }
  }
}

/// Keeps the fewest claims that take the guess to the limit, or all if it stays below.
void Prover::record(Trial& trial, Guess guess, std::vector<Part>& parts, Cost total, Cost limit) {
  const auto gain = [](const Part& part) { return part.bound - part.floor; };
  std::erase_if(parts, [&](const Part& part) { return gain(part) <= 0; });
  std::ranges::stable_sort(parts, std::greater{}, gain);
  Cost floor = total;
  for (const Part& part : parts) floor -= gain(part);
  const std::scoped_lock lock(trial.mutex);
  total = floor;
  for (const Part& part : parts) {
    if (total >= limit) break;
    trial.uses.push_back({part.claim, guess, part.feedback, part.floor, floor});
    total += gain(part);
  }
}

}  // namespace deduce::proof
