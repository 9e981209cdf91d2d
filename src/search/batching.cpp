#include "search/batching.hpp"

#include <algorithm>
#include <atomic>

#include "kernels/kernels.hpp"
#include "search/batch_scan.hpp"
#include "search/parallel.hpp"
#include "search/split.hpp"

namespace deduce::search {
namespace {

/// Smaller nodes are done before another thread could join in.
constexpr Cost min_shared_size = 40;

/// A smaller part is scanned as quickly on its own.
constexpr std::size_t min_batched_part = 16;

constexpr std::size_t options_per_round = 256;

/// Most of what a scan usually adds to the bound of a part that nothing is known of.
Cost likely_waste(Cost size, std::size_t feedback_count) {
  return size * size / (size + static_cast<Cost>(feedback_count) * 3 / 5);
}

/// Adds the largest parts that the cache lacks, until they are likely to reach the limit.
void add_telling_parts(const Space& space, Cache& cache, const Node& node, Guess guess,
                       Branching branching, Cost limit, Split& split, std::vector<Node>& parts) {
  const Table& table = space.table();
  const int left = node.guesses_left_after();
  split.measure(table, node.secrets, guess);
  Cost total = split.floor(space, node, branching);
  if (total >= limit) return;
  std::vector<Split::Part> large;
  std::ranges::copy_if(split.parts(), std::back_inserter(large),
                       [](const Split::Part& part) { return part.size >= min_batched_part; });
  split.group(node.secrets);
  std::ranges::stable_sort(large, std::greater{}, &Split::Part::size);
  for (const Split::Part& part : large) {
    if (total >= limit) break;
    Node child = space.child(node, guess, part.feedback, split.secrets_of(part));
    const std::optional<Bound> known = cache.find(child.key);
    const Cost hoped =
        known ? known->cost
              : 2 * child.size() + likely_waste(child.size(), table.feedbacks().size());
    total += std::max<Cost>(0, hoped - size_floor(part.size, branching, left));
    if (!known && std::ranges::count(parts, child.key, &Node::key) == 0) {
      parts.push_back(std::move(child));
    }
  }
}

void scan_in_batches(const BatchScan& batch_scan, Cache& cache, Effort& effort, const Node& node,
                     std::vector<Node>& parts) {
  constexpr std::size_t full = kernels::subset_count;
  std::ranges::stable_sort(parts, std::greater{}, &Node::size);
  share_all((parts.size() + full - 1) / full, [&](std::size_t i) {
    const auto batch = std::span(parts).subspan(i * full, std::min(full, parts.size() - i * full));
    // A batch costs the same however full it is, so a few small parts go without.
    if (batch.size() * batch.front().secrets.size() < 3 * node.secrets.size()) return;
    const std::vector<Cost> floors = batch_scan.floors(batch, effort);
    for (std::size_t j = 0; j < batch.size(); ++j) {
      cache.store(batch[j].key, batch[j].secrets.size(), {floors[j]});
    }
  });
}

}  // namespace

void for_each_option(const Space& space, Cache& cache, Effort& effort, const Node& node,
                     std::span<const Option> options, Branching branching,
                     const std::atomic<Cost>& limit, const std::function<bool(std::size_t)>& step) {
  if (node.weight < min_shared_size * space.measure().weight(node.secrets[0])) {
    for (std::size_t i = 0; i < options.size() && step(i);) ++i;
    return;
  }
  if (!BatchScan::pays(space, node, options.size())) return share_loop(options.size(), step);

  const BatchScan batch_scan(space, node, effort);
  std::atomic<bool> wanted = true;
  share_loop((options.size() + options_per_round - 1) / options_per_round, [&](std::size_t round) {
    const std::size_t first = round * options_per_round;
    const std::size_t count = std::min(options_per_round, options.size() - first);
    std::vector<Split> splits(count);
    std::vector<Node> parts;
    const Cost to_reach = limit;
    for (std::size_t i = 0; i < count && to_reach < impossible; ++i) {
      const Option& option = options[first + i];
      if (option.floor < to_reach) {
        add_telling_parts(space, cache, node, option.guess, branching, to_reach, splits[i], parts);
      }
    }
    scan_in_batches(batch_scan, cache, effort, node, parts);
    share_loop(count, [&](std::size_t i) { return step(first + i) || (wanted = false); });
    return wanted.load();
  });
}

}  // namespace deduce::search
