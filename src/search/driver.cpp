#include "search/driver.hpp"

#include <algorithm>
#include <chrono>
#include <ranges>

#include "search/batching.hpp"
#include "search/children.hpp"
#include "search/parallel.hpp"

namespace deduce::search {
namespace {

/// What a guess counts as for each secret, in a pass that has few scans to count.
constexpr Work row_price = 40;

/// Deciding guesses stops paying once more than one in so many can win every game.
constexpr int losers_per_winner = 8;

/// With fewer guesses than these, each takes long enough for threads to share it.
constexpr std::size_t few_guesses = 64;

/// A part is worth recording only if its guess has been under way for this long.
constexpr std::chrono::milliseconds slow_guess{200};

}  // namespace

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
  limit_ = ceiling_;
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

bool Driver::pass(int width, std::size_t count, std::size_t top, Work until) {
  search_.effort.set_budget(until);
  bool finished = false;
  const auto run = [&] { finished = run_pass(width, count, top); };
  // Threads would make the step at which a budget ends a matter of chance.
  until == no_budget ? run() : with_threads(1, run);
  return finished;
}

/// Ranks the best `top` of the first `count` guesses. False if it is stopped.
bool Driver::run_pass(int width, std::size_t count, std::size_t top) try {
  complete_ = false;
  begin_pass(width, count, top);
  if (is_last_ && request_.shard_parts) {
    settle_own_parts(rows_[0]);
  } else if (!request_.known_only) {
    if (is_last_ && request_.decider != nullptr) rule_out_losers();
    // The first go one by one, so that the others have costs to beat.
    const std::size_t alone = count_ < few_guesses ? count_ : std::min(top, count_);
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
  }
  complete_ = width == root_.width &&
              std::ranges::all_of(std::span(rows_).first(count_), [&](const Row& row) {
                return row.bound.exact || row.bound.cost >= limit_for(row.guess);
              });
  return true;
} catch (const Stopped&) {
  return false;
}

/// Where the guess limit is tight, most guesses lose some game. That is quicker to show without
/// totals.
void Driver::rule_out_losers() {
  share_loop(count_, [&](std::size_t i) {
    Row& row = rows_[i];
    std::unique_lock lock(mutex_);
    if (tightness_ <= 0) return false;
    if (!is_ours(i) || row.decided || row.bound.cost >= limit_for(row.guess)) return true;
    lock.unlock();
    const bool loses = row.upper >= impossible && request_.decider->trap_after(node_, row.guess);
    lock.lock();
    row.decided = true;
    tightness_ += loses ? 1 : -losers_per_winner;
    if (loses) record(row, {impossible});
    if (loses && request_.on_guess) request_.on_guess(row.guess, row.bound);
    return true;
  });
}

/// The parts are dealt to the shards in turn, from the largest down. The guess is settled once all
/// their costs are known, as in a merge.
void Driver::settle_own_parts(Row& row) {
  if (row.bound.exact) return;
  const Space& space = search_.space;
  const Children children(space, node_, row.guess);
  Bound sum{node_.weight, true};
  share_all(children.parts.size(), [&](std::size_t i) {
    const Node part = children.node(children.parts[i]);
    const bool is_own = !request_.known_only && i % request_.shards == request_.shard;
    const Bound bound = is_own ? Bound{search_.cost(part), true}
                               : search_.memory.cache.find(part.cost_key).value_or(Bound{});
    const Cost floor = space.measure().floor(part.secrets, space.branching(), part.guesses_left);
    const std::scoped_lock lock(mutex_);
    sum = {std::min(sum.cost + std::max(bound.cost, floor), impossible), sum.exact && bound.exact};
    if (!is_own) return;
    row.share +=
        static_cast<double>(request_.shards * part.weight) / static_cast<double>(node_.weight);
    if (request_.on_part) request_.on_part(row.guess, children.parts[i].feedback, bound);
  });
  const std::scoped_lock lock(mutex_);
  record(row, sum);
}

void Driver::settle(std::size_t i, Cost floor) {
  Row& row = rows_[i];
  std::unique_lock lock(mutex_);
  const Cost limit = limit_for(row.guess);
  if (!is_ours(i) || row.bound.exact || row.bound.cost >= limit) return;
  if (is_last_ && count_ < few_guesses) row.share = share_known(row.guess);
  lock.unlock();

  if (ceiling_ < impossible) search_.effort.spend(row_price * node_.secrets.size());
  const bool counts = node_.width == root_.width;
  const auto start = std::chrono::steady_clock::now();
  const PartObserver observe = [&](Feedback feedback, const Node& part, Bound bound) {
    const std::scoped_lock part_lock(mutex_);
    if (bound.exact) {
      row.share += static_cast<double>(part.weight) / static_cast<double>(node_.weight);
    }
    if (counts && request_.on_part && std::chrono::steady_clock::now() - start > slow_guess) {
      request_.on_part(row.guess, feedback, bound);
    }
  };
  const Cost cost =
      floor >= limit ? floor
      : scan_        ? search_.try_guess(node_, row.guess, scan_->branching(), limit, observe)
              : search_.cost_with(node_, row.guess, search_.space.branching(), limit, observe);
  lock.lock();
  record(row, {cost, cost < limit});
  if (counts && request_.on_guess) request_.on_guess(row.guess, row.bound);
}

/// Of the secrets, those in the guess's parts whose cost is known, as after a pause or a resume.
double Driver::share_known(Guess guess) const {
  const Children children(search_.space, node_, guess);
  Cost known = 0;
  for (const Split::Part& part : children.parts) {
    const Node child = children.node(part);
    if (search_.memory.cache.find(child.cost_key).value_or(Bound{}).exact) known += child.weight;
  }
  return static_cast<double>(known) / static_cast<double>(node_.weight);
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
  if (leading_.size() == top_) limit_ = std::min(leading_.back().upper + 1, ceiling_);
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
  if (leading_.size() < top_) return ceiling_;
  const Ranked& last = leading_.back();
  return std::min(last.upper + (precedes(last.upper, guess, last) ? 1 : 0), ceiling_);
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
  return done_ = std::clamp(all > 0 ? done / all : 0, done_, 1.0);
}

TableStrategy Driver::strategy(const Ranked& ranked, bool whole) {
  search_.effort.set_budget(no_budget);
  return search_.strategy(root_at(ranked.width), {&ranked.guess, 1}, whole);
}

}  // namespace deduce::search
