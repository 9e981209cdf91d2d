#include "search/decider.hpp"

#include <numeric>

#include "search/bounds/families.hpp"
#include "search/children.hpp"
#include "search/open_guesses.hpp"

namespace deduce::search {
namespace {

/// An excerpt pays once so many guesses have been refuted one by one.
constexpr int tries_before_excerpt(int guesses_left) { return guesses_left > 3 ? 6 : 100; }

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

}  // namespace

Decider::Reason Decider::trap_in(const Node& node) {
  const int left = node.guesses_left;
  if (node.size() <= left) return nullptr;
  if (left <= 1) {
    const Secrets too_many = node.secrets.first(left + 1);
    return std::make_shared<Trap>(Trap{{too_many.begin(), too_many.end()}, left});
  }
  if (has_easy_win(node) || winnable_.find(node.cost_key)) return nullptr;
  if (Reason trap = plain_trap_in(node)) return trap;
  if (auto secrets = refute(node)) {
    // Shrinking a trap for more guesses costs more than it saves.
    auto trap = std::make_shared<const Trap>(
        Trap{left == 2 ? shrink(node, *secrets) : std::move(*secrets), left, node.legal});
    traps_.add(trap);
    return trap;
  }
  winnable_.store(node.cost_key, node.secrets.size(), {});
  return nullptr;
}

// A family is much quicker to decide than a set that has it, and its trap is met again more often.
Decider::Reason Decider::plain_trap_in(const Node& node) {
  const int left = node.guesses_left;
  Reason found;
  if (node.size() <= left) return found;
  effort_.spend(150 * node.secrets.size());
  traps_.visit_within(node, left, [&](const Reason& known) {
    found = known;
    return false;
  });
  for (int free_places = 1; !found && free_places <= std::min(left - 1, 2); ++free_places) {
    // With a free choice, a guess nearly always tells three of a family apart.
    const int easy = free_places * (node.legal.all() ? 3 * (left - 1) : left);
    const auto families = families_among(space_.table(), node.secrets, free_places, easy + 1);
    if (families.empty()) continue;
    if (5 * families[0].size() > 4 * node.secrets.size()) break;
    found = trap_in(with_secrets(node, families[0]));
  }
  return found;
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
  effort_.spend_on_node(table.price(node.secrets.size(), {.excerpt = node.excerpt}, false) / 2);
  return table.any_separates(node.secrets, node.excerpt, space_.columns(node));
}

/// Every guess must leave a trap in one of its parts. All those traps together are then one for
/// this node. A trap refutes at once every guess that keeps its secrets together.
std::optional<std::vector<Secret>> Decider::refute_each_guess(Node node) {
  OpenGuesses open(space_, node);
  effort_.spend(400 * node.secrets.size());
  std::vector<Reason> used;
  traps_.visit_within(node, node.guesses_left - 1, [&](const Reason& trap) {
    if (open.close(*trap)) used.push_back(trap);
    return open.any();
  });
  std::vector<Guess> guesses = open.list();
  if (!guesses.empty() &&
      (used.empty() || node.guesses_left > 3 || node.secrets.size() <= max_ordered_size)) {
    guesses = most_parts_first(node, guesses);
  }
  std::shared_ptr<const Excerpt> excerpt;
  int tried = 0;
  for (const Guess guess : guesses) {
    if (!open.has(guess) || !node.symmetry->represents(space_.table().guesses()[guess])) continue;
    used.push_back(trap_after(node, guess));
    if (!used.back()) return std::nullopt;
    open.close(*used.back());
    if (++tried != tries_before_excerpt(node.guesses_left)) continue;
    excerpt = excerpts_.make(node, effort_);
    if (!excerpt) continue;
    node.excerpt = excerpt.get();
    open.reset();
    for (const Reason& trap : used) open.close(*trap);
  }
  return secrets_of(used, node);
}

std::vector<Secret> Decider::secrets_of(std::span<const Reason> traps, const Node& node) const {
  // The guesses that symmetry passed over have traps too, somewhere among the secrets.
  if (!node.symmetry->trivial()) return {node.secrets.begin(), node.secrets.end()};
  thread_local std::vector<std::uint8_t> is_in;  // all 0 between calls
  is_in.resize(std::max(is_in.size(), space_.table().secrets().size()));
  for (const Reason& trap : traps) {
    for (const Secret secret : trap->secrets) is_in[secret] = 1;
  }
  std::vector<Secret> secrets;
  for (const Secret secret : node.secrets) {
    if (std::exchange(is_in[secret], 0) != 0) secrets.push_back(secret);
  }
  return secrets;
}

/// It leaves out the guesses that keep all the secrets in one part.
std::vector<Guess> Decider::most_parts_first(const Node& node, std::span<const Guess> listed) {
  const Table& table = space_.table();
  effort_.spend_on_node(table.price(node.secrets.size(), {listed, node.excerpt}, false));
  thread_local std::vector<std::uint16_t> waste;
  const int least = table.waste(node.secrets, {listed, node.excerpt}, kernels::saturated, waste);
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

/// The result has no symmetry, since a subset of the secrets need not share the node's.
Node Decider::with_secrets(const Node& node, Secrets secrets) const {
  return space_.complete({.secrets = secrets,
                          .guesses_left = node.guesses_left,
                          .legal = node.legal,
                          .excerpt = node.excerpt});
}

}  // namespace deduce::search
