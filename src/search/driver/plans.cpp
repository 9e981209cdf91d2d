#include "search/driver/plans.hpp"

#include "search/parallel.hpp"

namespace deduce::search {
namespace {

constexpr Cost min_scouted_size = 1500;
constexpr std::size_t scouted_guesses = 6;
/// From this size a first strategy is slow to find, so even a fixed guess gets one before its
/// proof.
constexpr Cost min_insured_size = 8000;
/// A proof seldom takes less than so many times the first narrow pass.
constexpr Work least_proof_ratio = 10;
/// Each half of a pause takes this small a share of the time.
constexpr Work stretch_per_pause = 24;
constexpr std::size_t side_guesses = 2;
constexpr Cost steps_in_gap = 32;

/// A pass that gives each of its guesses a strategy of this width.
Pass narrow(int width, std::size_t count) { return {.width = width, .count = count, .top = count}; }

bool run_until(Driver& driver, const Pass& pass, Work until) {
  driver.effort().set_budget(until);
  bool finished = false;
  with_threads(1, [&] { finished = driver.run(pass); });
  return finished;
}

/// Looks for better strategies from `width` up, and then shows that no guess is below ever higher
/// costs. False if it is cancelled.
bool narrow_the_gap(Driver& driver, Work allowance, int& width) {
  Effort& effort = driver.effort();
  effort.pause_at(effort.work() + allowance);
  while (width <= widest_pass && driver.run({.width = width, .count = side_guesses})) width *= 2;
  if (effort.cancelled()) return false;

  effort.pause_at(effort.work() + allowance);
  raise_lower_bound(driver);
  return !effort.cancelled();
}

}  // namespace

void raise_lower_bound(Driver& driver) {
  const std::vector<Ranked> first = driver.best(1);
  for (bool finished = !first.empty(); finished && driver.lower_bound() < first[0].upper;) {
    const Cost floor = driver.lower_bound();
    finished = driver.run({.ceiling = floor + 1 + (first[0].upper - floor) / steps_in_gap}) &&
               driver.best(1)[0].upper == first[0].upper;
  }
}

bool scout(Driver& driver) {
  const Cost size = driver.root().size();
  if (size < (driver.only() ? min_insured_size : min_scouted_size)) return true;
  if (driver.only() || size < min_insured_size || driver.space().measure().unit()) {
    return driver.run(narrow(1, scouted_guesses));
  }
  // This proof takes hours, so it is likely to be stopped, and these are then its result.
  return driver.run(narrow(1, 8 * scouted_guesses)) && driver.run(narrow(4, 2 * scouted_guesses)) &&
         driver.run(narrow(widest_pass, scouted_guesses));
}

// A pause loses little, since the cache has all that the proof had finished.
bool prove(Driver& driver, const Pass& proof, Work stretch) {
  Effort& effort = driver.effort();
  for (int width = 2;; stretch *= 2) {
    effort.pause_at(effort.work() + stretch);
    const bool finished = driver.run(proof);
    if (finished || effort.cancelled() ||
        !narrow_the_gap(driver, stretch / stretch_per_pause, width)) {
      effort.pause_at(no_budget);
      return finished;
    }
  }
}

void polish(Driver& driver, Work budget) {
  driver.effort().pause_at(driver.effort().work() + budget);
  for (const int width : {1, 4, widest_pass}) {
    const std::vector<Ranked> first = driver.best(1);
    const bool may_gain =
        first.empty() || (driver.root().width == 0 && first[0].width > 0 && first[0].width < width);
    if (may_gain && !driver.run(narrow(width, 1))) return;
  }
}

void rank_within(Driver& driver, Work budget, std::size_t top, std::size_t wanted, int width) {
  const Work start = driver.effort().work();
  const Work end = start + budget;
  const auto spent = [&] { return driver.effort().work() - start; };
  const bool may_prove = width == 0;

  // Each pass takes the better guesses of the one before.
  constexpr std::array<std::pair<int, std::size_t>, 5> widenings{
      {{1, 6}, {2, 3}, {4, 2}, {8, 1}, {widest_pass, 1}}};
  const auto widen = [&](std::size_t count, Work until) {
    for (const auto& [wider, times] : std::span(widenings).first(count)) {
      if (may_prove || wider <= width) run_until(driver, narrow(wider, times * top), until);
    }
  };

  run_until(driver, narrow(1, top), end);
  const bool has_strategy = !driver.best(1).empty();
  bool proven = false;
  if (has_strategy && spent() * 4 > budget) {
    // Where even a first strategy is dear, only the lead is worth a wider search.
    for (const int wider : {4, widest_pass}) {
      if (may_prove || wider <= width) run_until(driver, {.width = wider, .count = top}, end);
    }
  } else if (has_strategy && may_prove && spent() * least_proof_ratio <= budget) {
    proven = run_until(driver, {}, start + budget / 16);
    // A long proof is much quicker if it starts with the best guess.
    if (!proven) widen(2, start + spent() + budget / 7);
    proven = proven || run_until(driver, {}, end - budget / 5);
    if (!proven) widen(widenings.size(), end);
  } else {
    widen(widenings.size(), may_prove && has_strategy ? end - budget / 4 : end);
  }
  if (!may_prove || (proven && wanted == 1)) return;
  // The runners-up are not worth a long wait.
  run_until(driver, {.top = top}, std::min(end, start + spent() + budget / 4));
}

void play_out(Driver& driver, Work budget, std::size_t count) {
  run_until(driver, narrow(1, count), driver.effort().work() + budget);
}

}  // namespace deduce::search
