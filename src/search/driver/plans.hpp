#pragma once

#include "search/driver/driver.hpp"

// Which passes a driver makes, for a proof or within a budget. None of these throws `Stopped`.

namespace deduce::search {

inline constexpr int widest_pass = 16;

/// Gives a large position a few good strategies for a proof to start from. False if cancelled.
bool scout(Driver& driver);

/// Makes the `proof` pass, for as long as that takes. A proof moves neither bound until it is
/// nearly done, so a long one pauses for work that does: first after `stretch`, which is about two
/// seconds, and then ever less often. False if it is cancelled.
bool prove(Driver& driver, const Pass& proof, Work stretch = 8'000'000'000);

/// Once there is a strategy, shows that no guess is below ever higher costs. It goes on until it is
/// stopped, or finds a better strategy, or the gap is closed.
void raise_lower_bound(Driver& driver);

/// After a proof was cancelled, finds the leading guess as good a strategy as the budget allows.
void polish(Driver& driver, Work budget);

// These run on one thread, so that the budget always ends at the same step.

/// Ranks the best `top` as well as the budget allows. If only the first is `wanted`, it stops once
/// that is proven. No pass is wider than `width`, unless that is 0.
void rank_within(Driver& driver, Work budget, std::size_t top, std::size_t wanted, int width = 0);

/// Finds a first strategy for each of so many promising guesses.
void play_out(Driver& driver, Work budget, std::size_t count);

}  // namespace deduce::search
