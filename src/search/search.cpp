#include "search/search.hpp"

#include <algorithm>
#include <atomic>
#include <stdexcept>

#include "search/bounds/batching.hpp"

namespace deduce::search {
namespace {

/// A smaller position is mostly settled by its first few options, so an excerpt waits for those.
constexpr Cost min_excerpted_size = 60;
constexpr std::size_t few_options = 8;

/// An excerpt pays if the options, times the secrets, are so many times the columns.
constexpr std::size_t excerpt_payback = 3;

}  // namespace

/// The `survey` may be from an earlier call for the node. What it lacks is added when it is needed.
Cost Search::cost(const Node& node, Cost limit, Survey& survey) {
  Bound bound = memory.find(node).value_or(Bound{});
  if (bound.exact || bound.cost >= limit) return bound.cost;

  Cost best = limit;
  const std::optional<Option> favourite = best_favourite(space, node);
  if (favourite) {
    if (favourite->exact || favourite->floor >= limit) return favourite->floor;
    raise(bound, {favourite->floor});
    best = try_options(node, favourites(space, node), space.branching(), bound.cost, best);
  }
  if (!favourite || best > 2 * node.weight) {
    if (!survey.scan) survey.scan = scan_of(node);
    raise(bound, survey.scan->bound());
    if (!bound.exact && bound.cost < best) best = try_scanned(node, survey, bound.cost, best);
  }
  if (!bound.exact) raise(bound, {best, best < limit || best >= impossible});
  memory.store(node, bound);
  return bound.cost;
}

/// A checker knows no families, and a search of a fixed width must take the guesses that its
/// checkpoints were made with.
std::unique_ptr<Scan> Search::scan_of(const Node& node) {
  auto scan = std::make_unique<Scan>(space, node, effort);
  if (!memory.keeps_reasons && node.width == 0) scan->add_losses(node);
  return scan;
}

Cost Search::try_scanned(Node node, Survey& survey, Cost known_floor, Cost limit) {
  const Scan& scan = *survey.scan;
  const Branching branching = branching_at(node, scan);
  if (node.width > 0) {
    return try_options(node, first_options(node, scan, limit), branching, known_floor, limit);
  }
  const auto take_excerpt = [&] {
    if (!survey.excerpt && !memory.keeps_reasons &&
        scan.count_below(limit) * node.secrets.size() >
            excerpt_payback * space.table().columns(node.excerpt)) {
      survey.excerpt = memory.excerpts.make(node, effort);
    }
    if (survey.excerpt.value_or(nullptr)) node.excerpt = survey.excerpt->get();
  };
  std::vector<Option> options = scan.leaders(limit);
  if (node.size() < min_excerpted_size) {
    const auto first = std::span(options).first(std::min(options.size(), few_options));
    limit = try_options(node, first, branching, known_floor, limit);
    if (limit <= known_floor) return limit;
    options.erase(options.begin(), options.begin() + std::ssize(first));
  }
  take_excerpt();
  std::erase_if(options, [&](const Option& option) {
    return node.excerpt != nullptr && !node.excerpt->has(option.guess);
  });
  limit = try_options(node, options, branching, known_floor, limit);
  if (limit <= known_floor) return limit;
  return try_options(node, scan.followers(limit, node.excerpt), branching, known_floor, limit);
}

/// Where all the guesses of a narrow search lose a game, it takes the first other that does not.
std::vector<Option> Search::first_options(const Node& node, const Scan& scan, Cost limit) {
  if (node.width == 0 || scan.bound().exact) return scan.leaders(limit);
  std::vector<Option> options = scan.shortlist(node.width);
  if (decider == nullptr) return options;
  std::unique_lock lock(rescuing_);
  if (const auto known = rescues_.find(node.key); known != rescues_.end()) return {known->second};
  lock.unlock();

  const auto loses = [&](const Option& option) {
    return decider->trap_after(node, option.guess) != nullptr;
  };
  std::erase_if(options, loses);
  if (!options.empty() || decider->trap_in(node)) return options;
  options = scan.options(impossible);
  const auto rescue = std::ranges::find_if_not(options, loses);
  if (rescue == options.end()) throw std::logic_error("no guess wins where the decider found one");
  lock.lock();
  return {rescues_[node.key] = *rescue};
}

/// A node's own branching costs a checker a further scan, so there it is used only if it gains
/// much.
Branching Search::branching_at(const Node& node, const Scan& scan) const {
  const Branching own = scan.branching();
  const bool gains_much = node.guesses_left <= 3 || Cost{own.parts} * own.parts < 2 * node.size();
  return gains_much || !memory.keeps_reasons ? own : space.branching();
}

/// The least cost of the options, or the limit. It stops at `known_floor`, which none can beat.
Cost Search::try_options(const Node& node, std::span<const Option> options, Branching branching,
                         Cost known_floor, Cost limit) {
  std::atomic<Cost> best = limit;
  const auto step = [&](const Option& option) {
    Cost to_beat = best;
    if (option.floor >= to_beat) return true;
    const Cost found = try_guess(node, option.guess, branching, to_beat);
    if (found < to_beat && effort.budgeted()) choices_[node.key] = {option.guess, true, found};
    while (found < to_beat && !best.compare_exchange_weak(to_beat, found)) continue;
    return best > known_floor;
  };
  // The first guess goes alone, so that the others have its cost to beat.
  if (options.empty() || !step(options[0])) return best;
  options = options.subspan(1);
  // A floor that a batch has raised comes without the parts that explain it.
  for_each_option(space, memory.cache, effort, node, options, branching, best,
                  [&](std::size_t i, const Option& raised) {
                    return step(memory.keeps_reasons ? options[i] : raised);
                  });
  return best;
}

}  // namespace deduce::search
