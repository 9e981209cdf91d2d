#include "search/bounds/batching.hpp"

#include <algorithm>
#include <numeric>

#include "search/bounds/batch_round.hpp"
#include "search/parallel.hpp"

namespace deduce::search {
namespace {

/// Smaller nodes are done before another thread could join in.
constexpr Cost min_shared_size = 40;

/// The best guess is likely to be among the first, and to lower the limit for the others.
constexpr std::size_t first_round = 8;
constexpr std::size_t second_round = 64;

/// The more parts a round has, the more alike are those of a batch. This bounds their memory.
constexpr std::size_t max_round_secrets = 32'000'000;

/// In smaller nodes, overlaps spare more scans than batches would.
constexpr Cost min_batched_size = 600;
constexpr std::size_t min_batched_options = 500;

/// At a node this large, the options after the first so many are taken in the table's order.
constexpr Cost min_reordered_size = 100;
constexpr std::size_t kept_in_order = 200;

bool suits_batches(const Space& space, const Node& node, std::size_t options) {
  // With weights or few feedbacks, floors need more than the number of parts.
  return space.measure().unit() && !space.measure().shares_wins() &&
         !space.table().few_feedbacks() && node.guesses_left > 3 &&
         node.size() >= min_batched_size && options >= min_batched_options;
}

}  // namespace

void for_each_option(const Space& space, Cache& cache, Effort& effort, const Node& node,
                     std::span<const Option> options, Branching branching,
                     const std::atomic<Cost>& limit, const OptionStep& step) {
  const auto plain_step = [&](std::size_t i) { return step(i, options[i]); };
  if (node.weight < min_shared_size * space.measure().weight(node.secrets[0])) {
    for (std::size_t i = 0; i < options.size() && plain_step(i);) ++i;
    return;
  }
  if (!suits_batches(space, node, options.size())) {
    // Neighbours in the table share its cache lines, and the later options seldom lower the limit.
    std::vector<std::uint32_t> order(options.size());
    std::iota(order.begin(), order.end(), 0);
    if (node.size() >= min_reordered_size && order.size() > kept_in_order) {
      std::sort(order.begin() + kept_in_order, order.end(),
                [&](auto a, auto b) { return options[a].guess < options[b].guess; });
    }
    return share_loop(order.size(), [&](std::size_t i) { return plain_step(order[i]); });
  }

  std::atomic<bool> wanted = true;
  for (std::size_t first = 0, round = 0; wanted && first < options.size(); ++round) {
    const std::size_t most = round == 0   ? first_round
                             : round == 1 ? second_round
                                          : max_round_secrets / node.secrets.size();
    const auto taken = options.subspan(first, std::min(most, options.size() - first));
    std::vector<Option> raised(taken.begin(), taken.end());
    if (limit < impossible) raise_in_batches(space, cache, effort, node, branching, raised, limit);
    share_loop(raised.size(),
               [&](std::size_t i) { return step(first + i, raised[i]) || (wanted = false); });
    first += raised.size();
  }
}

}  // namespace deduce::search
