#include "search/decider.hpp"

#include <numeric>

#include "search/children.hpp"

namespace deduce::search {
namespace {

/// In a set of up to so many secrets, a cluster of similar ones is searched for a trap first.
constexpr std::size_t max_clustered_size = 200;
constexpr std::size_t max_cluster_size = 28;
constexpr std::size_t min_cluster_per_guess = 4;

/// In a larger set, ordering the guesses takes longer than refuting those that traps leave open.
constexpr std::size_t max_ordered_size = 150;

/// `has_easy_win` tries so many candidates.
constexpr std::size_t max_easy_tries = 8;

/// Finds the secret that shares most places with the others. Puts first those that are most like
/// it and like the others.
std::vector<Secret> alike_first(const Table& table, Secrets secrets) {
  const auto likeness = [&](Secret a, Secret b) {
    const Code& first = table.guesses()[a];
    const Code& second = table.guesses()[b];
    return Cost{1} << 2 * std::inner_product(first.begin(), first.end(), second.begin(), 0,
                                             std::plus{}, std::equal_to{});
  };
  std::vector<std::pair<double, Secret>> ranked;
  for (const Secret secret : secrets) {
    Cost sum = 0;
    for (const Secret other : secrets) sum += other == secret ? 0 : likeness(secret, other);
    ranked.emplace_back(sum, secret);
  }
  const Secret centre = std::ranges::max(ranked).second;
  for (auto& [rank, secret] : ranked) rank *= static_cast<double>(likeness(secret, centre));
  std::ranges::sort(ranked, std::greater{});
  std::vector<Secret> ordered(ranked.size());
  std::ranges::transform(ranked, ordered.begin(), [](const auto& each) { return each.second; });
  return ordered;
}

/// Takes `gone` out of the set. False if that changes nothing.
bool remove(GuessSet& set, const GuessSet& gone) {
  std::uint64_t removed = 0;
  for (std::size_t i = 0; i < set.size(); ++i) {
    removed |= set[i] & gone[i];
    set[i] &= ~gone[i];
  }
  return removed != 0;
}

}  // namespace

Decider::Reason Decider::trap_in(const Node& node) {
  const int left = node.guesses_left;
  if (node.size() <= left) return nullptr;
  if (left <= 1) {
    const Secrets too_many = node.secrets.first(left + 1);
    return std::make_shared<Trap>(Trap{{too_many.begin(), too_many.end()}, left});
  }
  if (has_easy_win(node) || winnable_.find(node.cost_key)) return nullptr;
  for (const Reason& known : traps_.within(node.secrets, left)) {
    if (includes(known->legal, node.legal)) return known;
  }
  if (Reason trap = trap_in_cluster(node)) return trap;
  if (auto secrets = refute(node)) {
    return remember(node, left == 2 ? shrink(node, *secrets) : std::move(*secrets));
  }
  winnable_.store(node.cost_key, node.secrets.size(), {});
  return nullptr;
}

Decider::Reason Decider::trap_after(const Node& node, Guess guess) {
  effort_.spend(80 + 20 * node.secrets.size());
  Children children(space_, node, guess);
  std::erase_if(children.parts, [&](auto& part) { return part.size < node.guesses_left; });
  // The largest part is the likeliest trap, unless the small ones have few legal guesses.
  if (space_.mode() != Mode::any && node.guesses_left > 3) std::ranges::reverse(children.parts);
  for (const Split::Part& part : children.parts) {
    if (Reason trap = trap_in(children.node(part))) return trap;
  }
  return nullptr;
}

/// A family such as batch, catch, hatch is much quicker to decide than a set that has it. With
/// three guesses and a free choice of them, hardly any small family is a trap.
Decider::Reason Decider::trap_in_cluster(const Node& node) {
  const std::size_t size = std::min(node.secrets.size() / 2, max_cluster_size);
  if (size < min_cluster_per_guess * node.guesses_left ||
      node.secrets.size() > max_clustered_size || (node.guesses_left > 2 && node.legal.empty())) {
    return nullptr;
  }
  std::vector<Secret> cluster = alike_first(space_.table(), node.secrets);
  cluster.resize(size);
  std::ranges::sort(cluster);
  return trap_in(with_secrets(node, cluster));
}

/// The secrets of a trap, if there is one. The node has at least two guesses left.
std::optional<std::vector<Secret>> Decider::refute(const Node& node) {
  const bool too_many =
      size_floor(node.size(), space_.branching(), node.guesses_left) >= impossible;
  if (!too_many && node.guesses_left > 2) return refute_each_guess(node);
  if (!too_many && has_separating_guess(node)) return std::nullopt;
  return std::vector<Secret>(node.secrets.begin(), node.secrets.end());
}

/// Guessing one secret after another wins a part that has no more secrets than guesses.
bool Decider::has_easy_win(const Node& node) {
  if (node.size() > Cost{4} * node.guesses_left * node.guesses_left) return false;
  thread_local Split split;
  for (const Secret candidate : node.secrets.first(std::min(node.secrets.size(), max_easy_tries))) {
    split.measure(space_.table(), node.secrets, candidate);
    if (std::ranges::max(split.parts(), {}, &Split::Part::size).size < node.guesses_left) {
      return true;
    }
  }
  return false;
}

bool Decider::has_separating_guess(const Node& node) {
  const Table& table = space_.table();
  thread_local std::vector<Guess> legal;
  thread_local std::vector<std::uint16_t> waste;
  list_guesses(node.legal, legal);
  effort_.spend_on_node(table.price(node.secrets.size(), legal.size(), false));
  return table.waste(node.secrets, legal, kernels::saturated, waste) == 0;
}

/// Every guess must leave a trap in one of its parts. All those traps together are then one for
/// this node. A trap refutes at once every guess that keeps its secrets together.
std::optional<std::vector<Secret>> Decider::refute_each_guess(const Node& node) {
  const Table& table = space_.table();
  GuessSet open = node.legal.empty() ? every_guess_of(table) : node.legal;
  std::vector<Secret> reasons;
  const auto close_with = [&](const Trap& trap) {
    return includes(trap.legal, node.legal) && remove(open, trap.together);
  };
  for (const Reason& trap : traps_.within(node.secrets, node.guesses_left - 1)) {
    if (close_with(*trap)) {
      reasons.insert(reasons.end(), trap->secrets.begin(), trap->secrets.end());
    }
  }
  std::vector<Guess> guesses;
  list_guesses(open, guesses);
  if (!guesses.empty() &&
      (reasons.empty() || node.guesses_left > 3 || node.secrets.size() <= max_ordered_size)) {
    guesses = most_parts_first(node, guesses);
  }
  for (const Guess guess : guesses) {
    if (!contains(open, guess) || !node.symmetry->represents(table.guesses()[guess])) continue;
    const Reason trap = trap_after(node, guess);
    if (!trap) return std::nullopt;
    close_with(*trap);
    reasons.insert(reasons.end(), trap->secrets.begin(), trap->secrets.end());
  }
  // The guesses that symmetry passed over have traps too, somewhere among the secrets.
  if (!node.symmetry->trivial()) reasons.assign(node.secrets.begin(), node.secrets.end());
  std::ranges::sort(reasons);
  reasons.erase(std::ranges::unique(reasons).begin(), reasons.end());
  return reasons;
}

/// It leaves out the guesses that keep all the secrets in one part.
std::vector<Guess> Decider::most_parts_first(const Node& node, std::span<const Guess> listed) {
  const Table& table = space_.table();
  effort_.spend_on_node(table.price(node.secrets.size(), listed.size(), false));
  thread_local std::vector<std::uint16_t> waste;
  const int least = table.waste(node.secrets, listed, kernels::saturated, waste);
  std::vector<std::uint32_t> starts(node.secrets.size() + 1);  // a counting sort
  for (std::size_t i = 0; i < listed.size(); ++i) ++starts[waste[i] - least + 1];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  const std::size_t splitting = starts[node.secrets.size() - 1 - least];
  std::vector<Guess> ordered(listed.size());
  for (std::size_t i = 0; i < listed.size(); ++i) ordered[starts[waste[i] - least]++] = listed[i];
  ordered.resize(splitting);
  return ordered;
}

// Secrets that are much alike make the smallest trap, so the odd ones are the first to go: in long
// runs, and at last one by one.
std::vector<Secret> Decider::shrink(const Node& node, Secrets trap) {
  std::vector<Secret> secrets = alike_first(space_.table(), trap);
  effort_.spend(8 * trap.size() * trap.size());
  const auto is_trap = [&](std::vector<Secret> rest) {
    std::ranges::sort(rest);
    const Node smaller = with_secrets(node, rest);
    return smaller.size() > node.guesses_left && !has_easy_win(smaller) && refute(smaller);
  };
  for (std::size_t untried = secrets.size(), run = untried / 2; untried > 0 && run > 0;) {
    std::vector<Secret> rest = secrets;
    rest.erase(rest.begin() + (untried - run), rest.begin() + untried);
    if (is_trap(rest)) {
      secrets = std::move(rest);
      untried -= run;
    } else if (run == 1) {
      --untried;
    } else {
      run /= 2;
    }
    run = std::max<std::size_t>(std::min(run, untried / 2), 1);
  }
  std::ranges::sort(secrets);
  return secrets;
}

Decider::Reason Decider::remember(const Node& node, std::vector<Secret> secrets) {
  const Table& table = space_.table();
  effort_.spend(table.price(secrets.size(), 0, false));
  thread_local std::vector<std::uint16_t> waste;
  thread_local std::vector<std::uint32_t> whole;
  table.waste(secrets, {}, kernels::saturated, waste);
  whole.resize(waste.size() + 1);
  const auto all_but_one = static_cast<std::uint16_t>(secrets.size() - 1);
  const std::size_t count =
      kernels::fastest<std::uint8_t>().select(waste, all_but_one, all_but_one, whole.data());
  GuessSet together(waste.size() / kernels::block);
  for (const Guess guess : std::span(whole).first(count)) insert(together, guess);
  auto trap = std::make_shared<Trap>(
      Trap{std::move(secrets), node.guesses_left, node.legal, std::move(together)});
  traps_.add(trap);
  return trap;
}

/// The result has no symmetry, since a subset of the secrets need not share the node's.
Node Decider::with_secrets(const Node& node, Secrets secrets) const {
  return space_.complete(
      {.secrets = secrets, .guesses_left = node.guesses_left, .legal = node.legal});
}

}  // namespace deduce::search
