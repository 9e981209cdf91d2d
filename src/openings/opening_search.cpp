#include "openings/opening_search.hpp"

#include <algorithm>

#include "search/parallel.hpp"

namespace deduce::search {

bool OpeningSearch::run(std::span<const Guess> fixed, std::size_t blanks) {
  if (blanks == 2) return try_pairs();
  Start start;
  play(fixed.first(fixed.size() + blanks - 1), start);
  if (blanks == 0) {
    try_last(start, fixed.back(), false);
  } else {
    try_partners(start, [&](Guess guess) { return std::ranges::count(fixed, guess) == 0; }, false);
  }
  return true;
}

bool OpeningSearch::try_pairs() {
  const Scan scan(search_.space, root_, search_.effort);
  std::vector<Option> firsts = scan.leaders(impossible);
  std::ranges::copy(scan.followers(impossible), std::back_inserter(firsts));
  std::vector<std::size_t> rank(places_.size(), SIZE_MAX);
  for (std::size_t i = 0; i < firsts.size(); ++i) rank[firsts[i].guess] = i;

  const std::size_t count = std::min(paired_guesses, firsts.size());
  share_all(count, [&](std::size_t i) {
    Start start;
    play({&firsts[i].guess, 1}, start);
    // Each pair is tried once, with its more promising guess first.
    try_partners(start, [&](Guess guess) { return rank[guess] > i; }, true);
    done_ = static_cast<double>(i) / static_cast<double>(count);
  });
  return count == firsts.size();
}

void OpeningSearch::play(std::span<const Guess> guesses, Start& start) const {
  const Space& space = search_.space;
  start.guesses.assign(guesses.begin(), guesses.end());
  start.parts = {root_};
  start.symmetry = *root_.symmetry;
  Split split;
  for (const Guess guess : guesses) {
    start.symmetry = start.symmetry.after(space.table().guesses()[guess]);
    for (const Node& node : std::exchange(start.parts, {})) {
      start.cost += node.weight;
      split.measure(space.table(), node.secrets, guess);
      split.group(node.secrets);
      for (const Split::Part& part : split.parts()) {
        if (part.feedback == space.table().win()) continue;
        const Secrets secrets = split.secrets_of(part);
        const auto& kept = start.secrets.emplace_back(secrets.begin(), secrets.end());
        start.parts.push_back(space.child(node, guess, part.feedback, kept));
        start.parts.back().symmetry = &start.symmetry;
      }
    }
  }
  std::ranges::stable_sort(start.parts, std::greater{}, &Node::weight);
}

/// One scan of each part gives every last guess a floor, and few floors are below the best cost.
void OpeningSearch::try_partners(const Start& start, const std::function<bool(Guess)>& wanted,
                                 bool any_order) {
  const std::vector<Code>& codes = search_.space.table().guesses();
  std::vector<Cost> floors(codes.size(), start.cost);
  for (const Node& part : start.parts) Scan(search_.space, part, search_.effort).add_floors(floors);
  std::vector<Option> options;
  for (Guess guess = 0; guess < codes.size(); ++guess) {
    const Cost floor =
        floors[guess] - (any_order ? gain_of_going_first(guess, start.guesses[0]) : 0);
    if (floor < limit_ && wanted(guess) && start.symmetry.represents(codes[guess])) {
      options.push_back({.guess = guess, .floor = floor});
    }
  }
  std::ranges::stable_sort(options, {}, &Option::floor);
  share_loop(options.size(), [&](std::size_t i) {
    if (options[i].floor >= limit_) return false;
    try_last(start, options[i].guess, any_order);
    if (!any_order) done_ = static_cast<double>(i) / static_cast<double>(options.size());
    return true;
  });
}

void OpeningSearch::try_last(const Start& start, Guess guess, bool any_order) {
  const Space& space = search_.space;
  const Cost gain = any_order ? gain_of_going_first(guess, start.guesses[0]) : 0;
  const Cost limit = limit_;
  Cost total = start.cost - gain;
  std::vector<Cost> floors;
  Split split;
  for (const Node& part : start.parts) {
    split.measure(space.table(), part.secrets, guess);
    total += floors.emplace_back(split.floor(space, part, space.branching()));
    if (total >= limit) return;
  }
  for (std::size_t i = 0; i < floors.size(); ++i) {
    total -= floors[i];
    const Cost room = limit < impossible ? limit - total : impossible;
    total += search_.cost_with(start.parts[i], guess, space.branching(), room, {});
    if (total >= limit) return;
  }
  Opening opening{start.guesses, total};
  opening.guesses.insert(gain > 0 ? opening.guesses.begin() : opening.guesses.end(), guess);
  record(std::move(opening));
}

/// Both orders of a pair leave the same parts. They differ in which guess may win at once.
Cost OpeningSearch::gain_of_going_first(Guess guess, Guess other) const {
  const auto weight = [&](Guess each) {
    return each < root_.secrets.size() ? search_.space.measure().weight(static_cast<Secret>(each))
                                       : 0;
  };
  return std::max<Cost>(0, weight(guess) - weight(other));
}

void OpeningSearch::record(Opening opening) {
  const auto precedes = [&](const Opening& a, const Opening& b) {
    if (a.cost != b.cost) return a.cost < b.cost;
    const auto place = [&](Guess guess) { return places_[guess]; };
    return std::ranges::lexicographical_compare(a.guesses, b.guesses, {}, place, place);
  };
  const std::scoped_lock lock(mutex_);
  const auto place = std::ranges::upper_bound(best_, opening, precedes);
  best_.insert(place, std::move(opening));
  if (best_.size() > top_) best_.pop_back();
  if (best_.size() == top_) limit_ = best_.back().cost + 1;
}

std::vector<Opening> OpeningSearch::best() const {
  const std::scoped_lock lock(mutex_);
  return best_;
}

}  // namespace deduce::search
