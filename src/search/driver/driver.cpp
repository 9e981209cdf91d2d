#include "search/driver/driver.hpp"

#include <algorithm>
#include <chrono>
#include <ranges>

#include "search/bounds/batching.hpp"
#include "search/children.hpp"
#include "search/parallel.hpp"

namespace deduce::search {
namespace {

/// What a guess counts as for each secret, in a pass that has few scans to count.
constexpr Work row_price = 40;
/// The sieve stops paying once more than one guess in so many can win every game.
constexpr int losers_per_winner = 8;
/// With fewer guesses than these, each takes long enough for threads to share it.
constexpr std::size_t few_guesses = 64;
/// A smaller position is settled sooner than its excerpt is made.
constexpr Cost min_excerpted_root = 100;
/// A part is worth recording only if its guess has been under way for this long.
constexpr std::chrono::milliseconds slow_guess{200};

}  // namespace

void Driver::assume(Guess guess, Bound bound) {
  Bound& known = assumed_[guess];
  if (!known.exact) known = {std::max(known.cost, bound.cost), bound.exact};
}

bool Driver::run(const Pass& pass) try {
  complete_ = false;
  begin(pass);
  if (pass_.sieves && search_.decider != nullptr) rule_out_losers();
  // The first go before the others, so that those have costs to beat.
  const std::size_t first =
      pass_.count < few_guesses ? pass_.count : std::min(pass_.top, pass_.count);
  const std::size_t alone = first < few_guesses ? first : 0;
  for (std::size_t i = 0; i < alone; ++i) settle(i, 0);
  share_all(first - alone, [&](std::size_t i) { settle(alone + i, 0); });
  settle_all(first, false);
  if (node_.width == 0 && !stand_ins_.empty()) settle_all(first, true);
  complete_ = pass_.width == root_.width &&
              std::ranges::all_of(std::span(rows_).first(pass_.count), [&](const Row& row) {
                return row.bound.exact || row.bound.cost >= limit_for(row.guess);
              });
  return true;
} catch (const Stopped&) {
  return false;
}

/// The guesses that have a stand-in are `spared`: they come last, and start from its bound.
void Driver::settle_all(std::size_t first, bool spared) {
  const bool has_stand_ins = node_.width == 0 && !stand_ins_.empty();
  std::vector<Cost> bounds(spared ? space().table().guesses().size() : 0);
  for (std::size_t i = 0; spared && i < pass_.count; ++i) {
    bounds[rows_[i].guess] = rows_[i].bound.cost;
  }
  std::vector<Option> options;
  std::vector<std::size_t> places;
  for (std::size_t i = first; i < pass_.count; ++i) {
    const Row& row = rows_[i];
    if ((has_stand_ins && stand_ins_.contains(row.guess)) != spared || !is_open(i)) continue;
    const Cost floor = std::max(row.bound.cost, spared ? bounds[stand_ins_.at(row.guess)] : 0);
    if (floor >= limit_for(row.guess)) {
      settle(i, floor);
    } else {
      options.push_back({.guess = row.guess, .floor = floor});
      places.push_back(i);
    }
  }
  for_each_option(search_.space, search_.memory.cache, search_.effort, node_, options,
                  scan_ ? scan_->branching() : Branching{}, limit_,
                  [&](std::size_t i, const Option& option) {
                    settle(places[i], option.floor);
                    return true;
                  });
}

void Driver::list_guesses() {
  // A search of a fixed width must take the guesses that its checkpoints were made with.
  if (root_.width == 0 && root_.size() >= min_excerpted_root) {
    excerpt_ = search_.memory.excerpts.make(
        root_, search_.effort, [&](Guess guess, Guess better) { stand_ins_[guess] = better; });
  }
  std::vector<Option> options;
  if (only_) {
    Split split;
    split.measure(space().table(), root_.secrets, *only_);
    options.push_back({*only_, false, split.floor(space(), root_, space().branching())});
  } else {
    scan_.emplace(space(), root_, search_.effort);
    options = scan_->options(impossible);
    std::erase_if(options, [&](const Option& option) {
      return (is_offered_ && !is_offered_(option.guess)) || tells_nothing(option.guess);
    });
  }
  const std::scoped_lock lock(mutex_);
  rows_.reserve(options.size());
  for (const Option& option : options) {
    rows_.push_back({{option.guess, std::max(option.floor, scan_ ? scan_->bound().cost : 0)}});
  }
}

bool Driver::tells_nothing(Guess guess) const {
  const auto feedback = [&](const Secret& secret) {
    Feedback found = 0;
    space().table().column({&secret, 1}, guess, &found);
    return found;
  };
  const Feedback first = feedback(root_.secrets[0]);
  return first != space().table().win() &&
         std::ranges::all_of(root_.secrets, [&](Secret each) { return feedback(each) == first; });
}

/// Puts the guesses that have a strategy first, and then in a narrow pass the promising ones.
void Driver::begin(const Pass& pass) {
  if (rows_.empty()) list_guesses();
  const auto promising =
      scan_ && pass.width > 0 ? scan_->shortlist(pass.count) : std::vector<Option>{};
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
  for (const Guess guess : favoured_) {
    bring_forward(std::ranges::find(front, rows_.end(), guess, &Row::guess));
  }
  for (const Option& option : promising) {
    bring_forward(std::ranges::find(front, rows_.end(), option.guess, &Row::guess));
  }

  pass_ = pass;
  pass_.count = std::min(pass.count, rows_.size());
  node_ = root_at(pass.width);
  // Where the legal guesses shrink, light secrets are lost too often to be left out.
  tail_ = pass.width == 0 && scan_ && space().mode() == Mode::any ? LightTail::of(space(), node_)
                                                                  : std::nullopt;
  leading_.clear();
  limit_ = pass.ceiling;
  for (Row& row : std::span(rows_).first(pass_.count)) {
    const bool found = row.upper < impossible && (row.width == pass.width || row.width == 0);
    const auto known = pass.width == root_.width ? assumed_.find(row.guess) : assumed_.end();
    row.bound = {};
    row.share = 0;
    record(row, found                     ? Bound{row.upper, true}
                : known != assumed_.end() ? known->second
                                          : Bound{row.lower});
  }
}

/// Where the guess limit is tight, most guesses lose some game. That is quicker to show without
/// totals.
void Driver::rule_out_losers() {
  share_loop(pass_.count, [&](std::size_t i) {
    Row& row = rows_[i];
    std::unique_lock lock(mutex_);
    if (sieve_credit_ <= 0) return false;
    if (row.decided || !is_open(i)) return true;
    lock.unlock();
    const bool loses = row.upper >= impossible && search_.decider->trap_after(node_, row.guess);
    lock.lock();
    row.decided = true;
    sieve_credit_ += loses ? 1 : -losers_per_winner;
    if (loses) {
      record(row, {impossible});
      report(row);
    }
    return true;
  });
}

void Driver::settle(std::size_t i, Cost floor) {
  Row& row = rows_[i];
  std::unique_lock lock(mutex_);
  if (!is_open(i)) return;
  const Cost limit = limit_for(row.guess);
  if (pass_.tracks_progress && pass_.count < few_guesses) row.share = share_known(row.guess);
  lock.unlock();
  if (pass_.ceiling < impossible && floor < limit) {
    search_.effort.spend(row_price * node_.secrets.size());
  }

  const auto start = std::chrono::steady_clock::now();
  const PartObserver observe = [&](Feedback feedback, const Node& part, Bound bound) {
    const std::scoped_lock part_lock(mutex_);
    if (bound.exact) {
      row.share += static_cast<double>(part.weight) / static_cast<double>(node_.weight);
    }
    if (observer_.on_part && node_.width == root_.width &&
        std::chrono::steady_clock::now() - start > slow_guess) {
      observer_.on_part(row.guess, feedback, bound);
    }
  };
  if (tail_ && floor < limit && limit < impossible) {
    floor = std::max(floor, tail_->bound(search_, row.guess, scan_->branching(), limit));
  }
  const Cost cost = floor >= limit ? floor
                    : scan_
                        ? search_.try_guess(node_, row.guess, scan_->branching(), limit, observe)
                        : search_.cost_with(node_, row.guess, space().branching(), limit, observe);
  lock.lock();
  record(row, {cost, cost < limit});
  report(row);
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
  if (leading_.size() > pass_.top) leading_.pop_back();
  if (leading_.size() == pass_.top) limit_ = std::min(leading_.back().upper + 1, pass_.ceiling);
}

void Driver::report(const Row& row) const {
  if (observer_.on_guess && node_.width == root_.width) observer_.on_guess(row.guess, row.bound);
}

/// Whether this pass still has work to do on the guess in this place.
bool Driver::is_open(std::size_t i) const {
  const Row& row = rows_[i];
  return !(pass_.skips && pass_.skips(i)) && !row.bound.exact &&
         row.bound.cost < limit_for(row.guess);
}

/// Of the secrets, those in the guess's parts whose cost is known, as after a pause or a resume.
double Driver::share_known(Guess guess) const {
  const Children children(space(), node_, guess);
  Cost known = 0;
  for (const Split::Part& part : children.parts) {
    const Node child = children.node(part);
    if (search_.memory.cache.find(child.cost_key).value_or(Bound{}).exact) known += child.weight;
  }
  return static_cast<double>(known) / static_cast<double>(node_.weight);
}

Node Driver::root_at(int width) const {
  Node node = root_;
  node.width = width;
  node.excerpt = excerpt_.get();
  return space().complete(std::move(node));
}

bool Driver::precedes(Cost cost, Guess guess, const Ranked& other) const {
  if (cost != other.upper) return cost < other.upper;
  const auto order = [&](Guess each) {
    const bool is_candidate = std::ranges::binary_search(root_.secrets, each);
    return std::pair(!is_candidate, is_candidate ? each : places_[each]);
  };
  return order(guess) < order(other.guess);
}

/// A guess joins the leading ones if it costs less than this.
Cost Driver::limit_for(Guess guess) const {
  if (leading_.size() < pass_.top) return pass_.ceiling;
  const Ranked& last = leading_.back();
  return std::min(last.upper + (precedes(last.upper, guess, last) ? 1 : 0), pass_.ceiling);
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
    row.lower_from_here = rival.upper;
  }
  for (std::size_t i = 1; i < found.size(); ++i) found[i].proven &= found[i - 1].proven;
  found.resize(std::min(found.size(), top));
  return found;
}

std::vector<Ranked> Driver::all() const {
  std::vector<Ranked> found = best(SIZE_MAX);
  const std::ptrdiff_t with_strategy = std::ssize(found);
  const std::scoped_lock lock(mutex_);
  for (const Row& row : rows_) {
    if (row.upper >= impossible) found.push_back(row);
  }
  std::sort(found.begin() + with_strategy, found.end(), [&](const Ranked& a, const Ranked& b) {
    return precedes(a.lower, a.guess, {.guess = b.guess, .upper = b.lower});
  });
  return found;
}

Cost Driver::lower_bound() const {
  const std::scoped_lock lock(mutex_);
  if (!rows_.empty()) return std::ranges::min(rows_, {}, &Row::lower).lower;
  return space().measure().floor(root_.secrets, space().branching(), root_.guesses_left);
}

double Driver::share_done() const {
  const std::scoped_lock lock(mutex_);
  double done = 0;
  double all = 0;
  for (std::size_t i = 0; pass_.tracks_progress && i < pass_.count; ++i) {
    if (pass_.skips && pass_.skips(i)) continue;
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
  Node root = root_at(ranked.width);
  // Whether there is an excerpt depends on the memory, and must not decide between equal guesses.
  if (ranked.width == 0) root.excerpt = nullptr;
  return search_.strategy(root, {&ranked.guess, 1}, whole);
}

}  // namespace deduce::search
