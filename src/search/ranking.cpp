#include "search/ranking.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include "search/parallel.hpp"

namespace deduce::search {
namespace {

/// A part is worth recording only if its guess has been under way for this long.
constexpr std::chrono::milliseconds slow_guess{200};

/// A guess's share of the time falls with its place in the order, roughly like this.
double usual_share(std::size_t place) { return 1 / (static_cast<double>(place) + 40); }

}  // namespace

Ranking::Ranking(Search& search, Node root, Request request)
    : search_(search),
      root_(std::move(root)),
      request_(std::move(request)),
      branching_(search.space().branching()) {}

void Ranking::list_options() {
  std::vector<Option> options;
  if (request_.only) {
    options.push_back({*request_.only, root_.size()});
  } else {
    const Scan scan(search_.space(), root_, search_.effort());
    branching_ = scan.branching();
    if (search_.width() > 0) {
      options = scan.shortlist(std::max(search_.width(), static_cast<int>(request_.top)));
    } else if (scan.bound().cost < impossible) {
      options = scan.leaders(impossible);
      std::ranges::copy(scan.followers(impossible), std::back_inserter(options));
    }
  }
  auto front = options.begin();
  for (const Guess guess : request_.try_first) {
    const auto found = std::ranges::find(front, options.end(), guess, &Option::guess);
    if (found != options.end()) std::rotate(front++, found, found + 1);
  }

  const std::scoped_lock lock(mutex_);
  shares_.resize(options.size());
  for (const Option& option : options) {
    guesses_.push_back(option.guess);
    bounds_.push_back({option.floor});
    if (const auto known = request_.known.find(option.guess); known != request_.known.end()) {
      record(guesses_.size() - 1, known->second);
    }
  }
  listed_ = true;
}

void Ranking::run() {
  list_options();
  if (request_.known_only) return;
  // The first go one by one, so that the others have costs to beat. With few guesses, all do: each
  // is then long enough for threads to share.
  const std::size_t alone =
      guesses_.size() < 64 ? guesses_.size() : std::min(request_.top, guesses_.size());
  for (std::size_t i = 0; i < alone; ++i) settle(i);
  std::vector<Option> options;
  std::vector<std::size_t> places;
  for (std::size_t i = alone; i < guesses_.size(); ++i) {
    if (!is_open(i)) continue;
    options.push_back({guesses_[i], bounds_[i].cost});
    places.push_back(i);
  }
  const auto limit = [&] {
    const std::scoped_lock lock(mutex_);
    return best_.size() < request_.top ? impossible : best_.back().cost + 1;
  };
  search_.for_each_option(root_, options, branching_, limit, [&](std::size_t i) {
    settle(places[i]);
    return true;
  });
}

/// Whether a guess still needs work from this shard. If not, it counts as done.
bool Ranking::is_open(std::size_t i) {
  const std::scoped_lock lock(mutex_);
  if (is_ours(i) && !is_settled(i)) return true;
  shares_[i] = 1;
  return false;
}

void Ranking::settle(std::size_t i) {
  if (!is_open(i)) return;
  const Guess guess = guesses_[i];
  std::unique_lock lock(mutex_);
  const Cost limit = limit_for(guess);
  lock.unlock();

  const auto start = std::chrono::steady_clock::now();
  const auto observe = [&](Feedback feedback, Secrets part, Bound bound) {
    const std::scoped_lock part_lock(mutex_);
    if (bound.exact) {
      shares_[i] += static_cast<double>(part.size()) / static_cast<double>(root_.size());
    }
    if (request_.on_part && std::chrono::steady_clock::now() - start > slow_guess) {
      request_.on_part(guess, feedback, bound);
    }
  };
  const Cost cost = search_.cost_with(root_, guess, branching_, limit, observe);

  lock.lock();
  record(i, {cost, cost < limit});
  shares_[i] = 1;
  if (request_.on_guess) request_.on_guess(guess, bounds_[i]);
}

void Ranking::record(std::size_t i, Bound bound) {
  bounds_[i] = {std::max(bounds_[i].cost, bound.cost), bound.exact};
  if (!bound.exact || bound.cost >= limit_for(guesses_[i])) return;
  const auto place = std::ranges::find_if(best_, [&](const Ranked& other) {
    return bound.cost < other.cost ||
           (bound.cost == other.cost && precedes(guesses_[i], other.guess));
  });
  best_.insert(place, {guesses_[i], bound.cost});
  if (best_.size() > request_.top) best_.pop_back();
}

bool Ranking::precedes(Guess a, Guess b) const {
  const auto order = [&](Guess guess) {
    return std::pair(!std::ranges::binary_search(root_.secrets, guess), guess);
  };
  return order(a) < order(b);
}

/// A guess enters the ranking if it costs less than this.
Cost Ranking::limit_for(Guess guess) const {
  if (best_.size() < request_.top) return impossible;
  return best_.back().cost + (precedes(guess, best_.back().guess) ? 1 : 0);
}

bool Ranking::is_settled(std::size_t i) const {
  return bounds_[i].exact || bounds_[i].cost >= limit_for(guesses_[i]);
}

/// Every shard tries the first guesses, for want of another way to learn a cost to beat.
bool Ranking::is_ours(std::size_t i) const {
  return i < request_.top || i % request_.shards == request_.shard;
}

std::vector<Ranked> Ranking::best() const {
  const std::scoped_lock lock(mutex_);
  return best_;
}

double Ranking::share_done() const {
  const std::scoped_lock lock(mutex_);
  double done = 0;
  double all = 0;
  for (std::size_t i = 0; i < guesses_.size(); ++i) {
    if (!is_ours(i)) continue;
    all += usual_share(i);
    done += usual_share(i) * shares_[i];
  }
  return all > 0 ? done / all : 0;
}

bool Ranking::complete() const {
  const std::scoped_lock lock(mutex_);
  for (std::size_t i = 0; i < guesses_.size(); ++i) {
    if (!is_settled(i)) return false;
  }
  return listed_;
}

Cost Ranking::lower_bound() const {
  const std::scoped_lock lock(mutex_);
  if (!listed_) return root_.size();
  Cost lowest = impossible;
  for (const Bound& bound : bounds_) lowest = std::min(lowest, bound.cost);
  return lowest;
}

}  // namespace deduce::search
