// Which passes the driver makes, for a proof or within a budget. driver.cpp makes each one.

#include "search/driver.hpp"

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

/// Each pause in a proof takes a small share of the time.
constexpr Work stretch_per_pause = 24;
constexpr int widest_side_pass = 16;
constexpr std::size_t side_guesses = 2;
constexpr Cost steps_in_gap = 32;

}  // namespace

bool Driver::prove(std::size_t top) {
  const Cost scouted_size = request_.only ? min_insured_size : min_scouted_size;
  if (!request_.known_only && root_.width == 0 && root_.size() >= scouted_size &&
      !pass(1, scouted_guesses, scouted_guesses, no_budget)) {
    return false;
  }
  if (root_.width == 0 && request_.shards == 1 && !request_.known_only) {
    return prove_in_stretches(top);
  }
  is_last_ = true;
  const std::size_t count = root_.width > 0 ? std::max<std::size_t>(root_.width, top) : all_guesses;
  const bool finished = pass(root_.width, count, top, no_budget);
  is_last_ = false;
  return finished;
}

// A proof moves neither bound until it is nearly done. So a long one pauses now and then, for work
// that does. It loses little by that, since the cache has all that it had finished.
bool Driver::prove_in_stretches(std::size_t top) {
  Effort& effort = search_.effort;
  for (Work stretch = request_.first_stretch;; stretch *= 2) {
    effort.pause_at(effort.work() + stretch);
    is_last_ = true;
    const bool finished = run_pass(0, all_guesses, top);
    is_last_ = false;
    if (finished || effort.cancelled() || !narrow_the_gap(stretch / stretch_per_pause)) {
      effort.pause_at(no_budget);
      return finished;
    }
  }
}

/// Looks for better strategies with ever wider passes, and then shows that no guess is below ever
/// higher costs. False if it is cancelled.
bool Driver::narrow_the_gap(Work allowance) {
  Effort& effort = search_.effort;
  effort.pause_at(effort.work() + allowance);
  while (side_width_ <= widest_side_pass && run_pass(side_width_, side_guesses, 1)) {
    side_width_ *= 2;
  }
  if (effort.cancelled()) return false;

  const std::vector<Ranked> first = best(1);
  effort.pause_at(effort.work() + allowance);
  for (bool finished = !first.empty(); finished && lower_bound() < first[0].upper;) {
    ceiling_ = lower_bound() + 1 + (first[0].upper - lower_bound()) / steps_in_gap;
    finished = run_pass(0, all_guesses, 1) && best(1)[0].upper == first[0].upper;
  }
  ceiling_ = impossible;
  return !effort.cancelled();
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

}  // namespace deduce::search
