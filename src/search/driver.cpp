#include "search/driver.hpp"

#include <algorithm>
#include <chrono>
#include <ranges>

#include "search/batching.hpp"
#include "search/parallel.hpp"

namespace deduce::search {
namespace {

constexpr std::size_t all_guesses = SIZE_MAX;

/// In a large position, a proof is quicker if a narrow pass finds a few good guesses to start from.
constexpr Cost min_scouted_size = 1500;
constexpr std::size_t scouted_guesses = 6;

/// From this size a first strategy is slow to find, so even a fixed guess gets one before its
/// proof.
constexpr Cost min_insured_size = 8000;

/// A proof seldom takes less than so many times the first narrow pass.
constexpr Work least_proof_ratio = 16;

/// A part is worth recording only if its guess has been under way for this long.
constexpr std::chrono::milliseconds slow_guess{200};

}  // namespace

bool Driver::prove(std::size_t top) {
  const Cost scouted_size = request_.only ? min_insured_size : min_scouted_size;
  if (!request_.known_only && root_.width == 0 && root_.size() >= scouted_size &&
      !pass(1, scouted_guesses, scouted_guesses, no_budget)) {
    return false;
  }
  is_last_ = true;
  const std::size_t count = root_.width > 0 ? std::max<std::size_t>(root_.width, top) : all_guesses;
  const bool finished = pass(root_.width, count, top, no_budget);
  is_last_ = false;
  return finished;
}

void Driver::play_out(std::size_t count, Work budget) {
  pass(1, count, count, search_.effort.work() + budget);
}

void Driver::widen(std::size_t top, std::size_t wanted, Work budget) {
  const Work start = search_.effort.work();
  const Work end = start + budget;
  const auto spent = [&] { return search_.effort.work() - start; };
  pass(1, top, top, end);
  if (spent() * least_proof_ratio > budget || !pass(0, all_guesses, 1, start + budget / 8)) {
    // Each pass takes the better guesses of the one before.
    const Work until = spent() * 4 > budget || best(1).empty() ? end : start + budget / 2;
    for (const auto& [width, times] : {std::pair{1, 6}, {2, 3}, {4, 2}, {8, 1}, {16, 1}}) {
      pass(width, times * top, times * top, width == 1 ? start + budget / 2 : until);
    }
  }
  // The runners-up are not worth a long wait.
  const bool proven = pass(0, all_guesses, 1, end - budget / 8);
  if (proven && wanted == 1) return;
  pass(0, all_guesses, top, std::min(end, start + spent() + budget / 4));
}

void Driver::list_guesses() {
  std::vector<Option> options;
  if (request_.only) {
    const Space& space = search_.space;
    Split split;
    split.measure(space.table(), root_.secrets, *request_.only);
    options.push_back({*request_.only, false, split.floor(space, root_, space.branching())});
  } else {
    scan_.emplace(search_.space, root_, search_.effort);
    options = scan_->leaders(impossible);
    std::ranges::copy(scan_->followers(impossible), std::back_inserter(options));
  }
  const std::scoped_lock lock(mutex_);
  rows_.reserve(options.size());
  for (const Option& option : options) {
    const auto offered = request_.offered;
    if (!offered.empty() && !std::ranges::binary_search(offered, request_.places[option.guess])) {
      continue;
    }
    rows_.push_back({{option.guess, std::max(option.floor, scan_ ? scan_->bound().cost : 0)}});
  }
}

/// Puts the guesses that have a strategy first, and then in a narrow pass the promising ones.
void Driver::begin_pass(int width, std::size_t count, std::size_t top) {
  if (rows_.empty()) list_guesses();
  const auto promising = scan_ && width > 0 ? scan_->shortlist(count) : std::vector<Option>{};
  const std::scoped_lock lock(mutex_);
  auto front = rows_.begin();
  const auto bring_forward = [&](auto row) {
    if (row != rows_.end()) std::rotate(front++, row, row + 1);
  };
  for (auto row = rows_.begin(); row != rows_.end(); ++row) {
    if (row->upper < impossible) bring_forward(row);
  }
  std::sort(rows_.begin(), front,
            [&](const Row& a, const Row& b) { return precedes(a.upper, a.guess, b); });
  for (const Option& option : promising) {
    bring_forward(std::ranges::find(front, rows_.end(), option.guess, &Row::guess));
  }

  node_ = root_at(width);
  count_ = std::min(count, rows_.size());
  top_ = top;
  leading_.clear();
  limit_ = impossible;
  for (Row& row : std::span(rows_).first(count_)) {
    const bool found = row.upper < impossible && (row.width == width || row.width == 0);
    row.bound = {};
    row.share = 0;
    const auto known = request_.known.find(row.guess);
    record(row, is_last_ && known != request_.known.end() ? known->second
                : found                                   ? Bound{row.upper, true}
                                                          : Bound{row.lower});
  }
}

/// Ranks the best `top` of the first `count` guesses. False if it is stopped.
bool Driver::pass(int width, std::size_t count, std::size_t top, Work until) try {
  complete_ = false;
  search_.effort.set_budget(until);
  const auto run = [&] {
    begin_pass(width, count, top);
    if (request_.known_only) return;
    // The first go one by one, so that the others have costs to beat. With few guesses, all do:
    // each is then long enough for threads to share.
    const std::size_t alone = count_ < 64 ? count_ : std::min(top, count_);
    for (std::size_t i = 0; i < alone; ++i) settle(i, 0);
    std::vector<Option> options;
    std::vector<std::size_t> places;
    for (std::size_t i = alone; i < count_; ++i) {
      Row& row = rows_[i];
      if (!is_ours(i) || row.bound.exact || row.bound.cost >= limit_) continue;
      options.push_back({.guess = row.guess, .floor = row.bound.cost});
      places.push_back(i);
    }
    for_each_option(search_.space, search_.memory.cache, search_.effort, node_, options,
                    scan_ ? scan_->branching() : Branching{}, limit_,
                    [&](std::size_t i, const Option& option) {
                      settle(places[i], option.floor);
                      return true;
                    });
  };
  // Threads would make the step at which a budget ends a matter of chance.
  until == no_budget ? run() : with_threads(1, run);
  complete_ = width == root_.width &&
              std::ranges::all_of(std::span(rows_).first(count_), [&](const Row& row) {
                return row.bound.exact || row.bound.cost >= limit_for(row.guess);
              });
  return true;
} catch (const Stopped&) {
  return false;
}

void Driver::settle(std::size_t i, Cost floor) {
  Row& row = rows_[i];
  std::unique_lock lock(mutex_);
  const Cost limit = limit_for(row.guess);
  if (!is_ours(i) || row.bound.exact || row.bound.cost >= limit) return;
  lock.unlock();

  const auto start = std::chrono::steady_clock::now();
  const PartObserver observe = [&](Feedback feedback, const Node& part, Bound bound) {
    const std::scoped_lock part_lock(mutex_);
    if (bound.exact) {
      row.share += static_cast<double>(part.weight) / static_cast<double>(node_.weight);
    }
    if (is_last_ && request_.on_part && std::chrono::steady_clock::now() - start > slow_guess) {
      request_.on_part(row.guess, feedback, bound);
    }
  };
  const Cost cost =
      floor >= limit ? floor
      : scan_        ? search_.try_guess(node_, row.guess, scan_->branching(), limit, observe)
              : search_.cost_with(node_, row.guess, search_.space.branching(), limit, observe);
  lock.lock();
  record(row, {cost, cost < limit});
  if (is_last_ && request_.on_guess) request_.on_guess(row.guess, row.bound);
}

void Driver::record(Row& row, Bound bound) {
  row.bound = {std::max({row.bound.cost, row.lower, bound.cost}), bound.exact};
  if (node_.width == 0) row.lower = row.bound.cost;
  if (!bound.exact || bound.cost >= impossible) return;
  if (bound.cost < row.upper || node_.width == 0) {
    row.upper = bound.cost;
    row.width = node_.width;
  }
  const auto place = std::ranges::partition_point(
      leading_, [&](const Ranked& other) { return !precedes(bound.cost, row.guess, other); });
  leading_.insert(place, {.guess = row.guess, .upper = bound.cost});
  if (leading_.size() > top_) leading_.pop_back();
  if (leading_.size() == top_) limit_ = leading_.back().upper + 1;
}

Node Driver::root_at(int width) const {
  Node node = root_;
  node.width = width;
  return search_.space.complete(std::move(node));
}

bool Driver::precedes(Cost cost, Guess guess, const Ranked& other) const {
  if (cost != other.upper) return cost < other.upper;
  const auto order = [&](Guess each) {
    const bool is_candidate = std::ranges::binary_search(root_.secrets, each);
    return std::pair(!is_candidate, is_candidate ? each : request_.places[each]);
  };
  return order(guess) < order(other.guess);
}

/// A guess joins the leading ones if it costs less than this.
Cost Driver::limit_for(Guess guess) const {
  if (leading_.size() < top_) return impossible;
  const Ranked& last = leading_.back();
  return last.upper + (precedes(last.upper, guess, last) ? 1 : 0);
}

/// Every shard tries the first guesses, for want of another way to learn a cost to beat.
bool Driver::is_ours(std::size_t i) const {
  return !is_last_ || i < top_ || i % request_.shards == request_.shard;
}

std::vector<Ranked> Driver::best(std::size_t top) const {
  const std::scoped_lock lock(mutex_);
  std::vector<Ranked> found;
  // Of those not yet in the list, the one that could come first. Its `upper` holds its bound.
  Ranked rival;
  const auto note_rival = [&](const Ranked& row) {
    if (precedes(row.lower, row.guess, rival)) rival = {.guess = row.guess, .upper = row.lower};
  };
  for (const Row& row : rows_) row.upper < impossible ? found.push_back(row) : note_rival(row);
  std::ranges::sort(found, [&](auto& a, auto& b) { return precedes(a.upper, a.guess, b); });
  for (Ranked& row : std::views::reverse(found)) {
    row.proven = row.lower == row.upper && precedes(row.upper, row.guess, rival);
    note_rival(row);
    row.lower = rival.upper;
  }
  for (std::size_t i = 1; i < found.size(); ++i) found[i].proven &= found[i - 1].proven;
  found.resize(std::min(found.size(), top));
  return found;
}

Cost Driver::lower_bound() const {
  const std::scoped_lock lock(mutex_);
  if (!rows_.empty()) return std::ranges::min(rows_, {}, &Row::lower).lower;
  return search_.space.measure().floor(root_.secrets, search_.space.branching(),
                                       root_.guesses_left);
}

double Driver::share_done() const {
  const std::scoped_lock lock(mutex_);
  double done = 0;
  double all = 0;
  for (std::size_t i = 0; is_last_ && i < count_; ++i) {
    if (!is_ours(i)) continue;
    // A guess's share of the time falls with its place in the order, roughly like this.
    const double share = 1 / (static_cast<double>(i) + 40);
    const Row& row = rows_[i];
    all += share;
    done += share * (row.bound.exact || row.bound.cost >= limit_ - 1 ? 1 : row.share);
  }
  return all > 0 ? done / all : 0;
}

TableStrategy Driver::strategy(const Ranked& ranked, bool whole) {
  search_.effort.set_budget(no_budget);
  return search_.strategy(root_at(ranked.width), {&ranked.guess, 1}, whole);
}

}  // namespace deduce::search
