#include "search/bounds/batch_round.hpp"

#include <algorithm>
#include <bit>
#include <unordered_map>

#include "search/bounds/batch_scan.hpp"
#include "search/parallel.hpp"
#include "search/split.hpp"

namespace deduce::search {
namespace {

/// A smaller part seldom gains from a scan.
constexpr std::size_t min_batched_part = 8;

/// Each pass scans as few parts as may refute an option. The next takes the options that survive.
constexpr int passes = 4;

constexpr std::size_t full = kernels::subset_count;

/// A part that is to be scanned. Its node is made again then, since legal guesses take room.
struct Wanted {
  std::vector<Secret> secrets;
  Guess guess;
  Feedback feedback;
  Key key;
  Cost floor;
  std::uint64_t traits;
};

class Round {
 public:
  Round(const Space& space, Cache& cache, Effort& effort, const Node& node, Branching branching)
      : space_(space), cache_(cache), effort_(effort), node_(node), branching_(branching) {}

  /// Returns whether any batch was worth a scan.
  [[nodiscard]] bool raise(std::span<Option> options, Cost limit) const {
    // Neighbours in the table share its cache lines.
    std::vector<Option*> open;
    for (Option& option : options) {
      if (option.floor < limit) open.push_back(&option);
    }
    std::ranges::sort(open, {}, &Option::guess);
    std::vector<std::vector<Wanted>> wanted(open.size());
    share_all((open.size() + 63) / 64, [&](std::size_t block) {
      for (std::size_t i = block * 64; i < std::min(open.size(), block * 64 + 64); ++i) {
        wanted[i] = parts_to_scan(*open[i], limit);
      }
    });

    std::unordered_map<Key, Wanted*, KeyHash> first_of;
    std::vector<Wanted*> parts;
    for (std::vector<Wanted>& each : wanted) {
      for (Wanted& part : each) {
        if (first_of.emplace(part.key, &part).second) parts.push_back(&part);
      }
    }
    put_alike_together(parts);
    std::atomic<bool> scanned = false;
    share_all((parts.size() + full - 1) / full, [&](std::size_t i) {
      const auto batch =
          std::span(parts).subspan(i * full, std::min(full, parts.size() - i * full));
      if (!repays(batch)) return;
      scan(batch);
      scanned = true;
    });
    for (std::size_t i = 0; i < open.size(); ++i) {
      for (const Wanted& part : wanted[i]) open[i]->floor += first_of[part.key]->floor;
    }
    return scanned;
  }

 private:
  /// The largest parts that the cache lacks, as many as are likely to reach the limit. It sets the
  /// option's floor to that of the other parts, and the caller adds theirs.
  std::vector<Wanted> parts_to_scan(Option& option, Cost limit) const {
    const Table& table = space_.table();
    effort_.charge(20 * node_.secrets.size());
    thread_local Split split;
    split.measure(table, node_.secrets, option.guess);
    split.group(node_.secrets);
    option.floor = split.floor(space_, node_, branching_);
    std::vector<Split::Part> large;
    std::ranges::copy_if(split.parts(), std::back_inserter(large),
                         [](const Split::Part& part) { return part.size >= min_batched_part; });
    std::ranges::stable_sort(large, std::greater{}, &Split::Part::size);

    std::vector<Wanted> wanted;
    Cost hoped = 0;
    for (const Split::Part& part : large) {
      if (option.floor + hoped >= limit) break;
      const Secrets secrets = split.secrets_of(part);
      effort_.charge(600 + 10 * part.size);
      const Node child = space_.child(node_, option.guess, part.feedback, secrets);
      const Cost floor = space_.measure().floor(secrets, branching_, child.guesses_left);
      if (const std::optional<Bound> known = cache_.find(child.cost_key)) {
        option.floor += std::max<Cost>(0, known->cost - floor);
        continue;
      }
      // A little more than a scan usually finds.
      const Cost size = child.size();
      hoped +=
          std::max(floor, 2 * size + size * size / (size + std::ssize(table.feedbacks()) * 7 / 20));
      option.floor -= floor;
      std::uint64_t traits = ~std::uint64_t{0};
      for (const Secret secret : secrets) traits &= space_.traits(secret);
      wanted.push_back({{secrets.begin(), secrets.end()},
                        option.guess,
                        part.feedback,
                        child.key,
                        floor,
                        traits});
    }
    return wanted;
  }

  /// Fills whole batches with parts that share a trait, so that each batch has few secrets in all.
  /// The trait that leaves out most secrets goes first.
  void put_alike_together(std::span<Wanted*> parts) const {
    std::array<std::size_t, 64> lacking{};
    for (const Secret secret : node_.secrets) count_bits(~space_.traits(secret), lacking);
    group(parts, lacking);
  }

  static void count_bits(std::uint64_t bits, std::array<std::size_t, 64>& counts) {
    for (; bits != 0; bits &= bits - 1) ++counts[std::countr_zero(bits)];
  }

  static void group(std::span<Wanted*> parts, std::array<std::size_t, 64> lacking) {
    while (parts.size() > full) {
      std::array<std::size_t, 64> gain{};
      for (const Wanted* part : parts) count_bits(part->traits, gain);
      for (std::size_t trait = 0; trait < 64; ++trait) {
        gain[trait] = gain[trait] / full * lacking[trait];
      }
      const auto best = std::ranges::max_element(gain) - gain.begin();
      if (gain[best] == 0) return;
      const auto others = std::ranges::partition(
          parts, [&](const Wanted* part) { return (part->traits >> best & 1U) != 0; });
      const std::size_t taken = (parts.size() - others.size()) / full * full;
      lacking[best] = 0;
      group(parts.first(taken), lacking);
      parts = parts.subspan(taken);
    }
  }

  /// A batch costs the same however full it is. Without one, overlaps would spare many scans.
  [[nodiscard]] bool repays(std::span<Wanted* const> batch) const {
    Work alone = 0;
    for (const Wanted* part : batch) {
      alone += space_.table().price(part->secrets.size(), {.excerpt = node_.excerpt}, false);
    }
    return alone > batch_price(space_.table(), node_.excerpt, node_.secrets.size());
  }

  void scan(std::span<Wanted* const> batch) const {
    std::vector<Node> nodes;
    for (const Wanted* part : batch) {
      nodes.push_back(space_.child(node_, part->guess, part->feedback, part->secrets));
    }
    const std::vector<Cost> floors = batch_floors(space_, nodes, effort_);
    for (std::size_t i = 0; i < batch.size(); ++i) {
      batch[i]->floor = std::max(batch[i]->floor, floors[i]);
      cache_.store(nodes[i].cost_key, nodes[i].secrets.size(), {batch[i]->floor});
    }
  }

  const Space& space_;
  Cache& cache_;
  Effort& effort_;
  const Node& node_;
  Branching branching_;
};

}  // namespace

void raise_in_batches(const Space& space, Cache& cache, Effort& effort, const Node& node,
                      Branching branching, std::span<Option> options, Cost limit) {
  const Round round(space, cache, effort, node, branching);
  for (int pass = 0; pass < passes && round.raise(options, limit);) ++pass;
}

}  // namespace deduce::search
