#include "solve/shards.hpp"

#include "search/children.hpp"
#include "search/parallel.hpp"

namespace deduce::solving {

bool Shard::owns(std::size_t place) const {
  return !merges() && static_cast<int>(place % options_.shards) == options_.shard - 1;
}

bool Shard::run(search::Search& search, search::Driver& driver, search::Pass proof,
                const search::Observer& observer) try {
  // A shard cannot tell from its own parts how many guesses are the fewest.
  if (const auto guess = driver.only(); guess && options_.objective == Objective::average) {
    driver.assume(*guess, settle_parts(search, driver.root(), *guess, observer));
    proof.skips = [](std::size_t /*place*/) { return true; };
  } else {
    // Every shard tries the first guesses, for want of another way to learn a cost to beat.
    const std::size_t common = options_.top == all_guesses ? 0 : proof.top;
    proof.skips = [this, common](std::size_t place) {
      return merges() || (place >= common && !owns(place));
    };
  }
  return driver.run(proof);
} catch (const search::Stopped&) {
  return false;
}

/// The parts are dealt to the shards in turn, from the largest down. The guess's bound is exact
/// once all their costs are known, as in a merge.
search::Bound Shard::settle_parts(search::Search& search, const search::Node& root,
                                  search::Guess guess, const search::Observer& observer) {
  using search::Bound;
  const search::Space& space = search.space;
  const search::Children children(space, root, guess);
  std::mutex mutex;
  Bound sum{root.weight, true};
  search::share_all(children.parts.size(), [&](std::size_t i) {
    const search::Node part = children.node(children.parts[i]);
    const Bound bound = owns(i) ? Bound{search.cost(part), true}
                                : search.memory.cache.find(part.cost_key).value_or(Bound{});
    const search::Cost floor =
        space.measure().floor(part.secrets, space.branching(), part.guesses_left);
    const std::scoped_lock lock(mutex);
    sum = {std::min(sum.cost + std::max(bound.cost, floor), search::impossible),
           sum.exact && bound.exact};
    if (!owns(i)) return;
    const double share = static_cast<double>(part.weight) / static_cast<double>(root.weight);
    done_ = std::min(done_ + options_.shards * share, 1.0);
    observer.on_part(guess, children.parts[i].feedback, bound);
  });
  return sum;
}

}  // namespace deduce::solving
