#include "search/node.hpp"

namespace deduce::search {
namespace {

enum Seed : std::uint64_t { for_secret, for_limits, for_legal };

/// With few feedbacks the floors lean on this number, so it is worth a scan to have it exactly.
Branching most_parts(const Table& table) {
  const auto feedbacks = static_cast<int>(table.feedbacks().size());
  return table.few_feedbacks() ? table.branching(table.secrets(), {}) : Branching{feedbacks};
}

std::vector<std::uint64_t> traits_of(const Table& table) {
  std::u16string symbols;
  std::vector<std::uint64_t> traits;
  for (const Secret secret : table.secrets()) {
    std::uint64_t has = 0;
    for (const games::Symbol symbol : games::symbols_of(table.guesses()[secret])) {
      if (symbols.size() < 32 && symbols.find(symbol) == std::u16string::npos) symbols += symbol;
      if (const std::size_t bit = symbols.find(symbol); bit < 32) has |= std::uint64_t{1} << bit;
    }
    traits.push_back(has | ~has << 32U);
  }
  return traits;
}

}  // namespace

Space::Space(const Table& table, Mode mode, Measure measure, bool has_all_codes)
    : table_(table),
      measure_(std::move(measure)),
      legality_(table, mode),
      branching_(most_parts(table)),
      traits_(traits_of(table)),
      estimates_(1) {
  if (has_all_codes && mode == Mode::any && measure_.unit()) relabelling_.emplace(table);
  for (const Secret secret : table.secrets()) {
    secret_keys_.push_back(Key::of(&secret, sizeof secret, for_secret));
    estimates_.push_back(std::llround(256 * usual_cost(secret + 1, table.feedbacks().size())));
  }
  estimates_.push_back(estimates_.back());
  if (table.rules().traits().shares_wins) measure_.share_wins(table);
}

Node Space::complete(Node node) const {
  node.weight = measure_.weight(node.secrets);
  // n secrets never need more than n guesses, so a looser limit is no limit.
  const std::array limits{node.guesses_left >= node.size() ? unlimited : node.guesses_left,
                          node.width};
  node.cost_key = node.key = Key::of(limits.data(), sizeof limits, for_limits);
  for (const Secret secret : node.secrets) node.key += secret_keys_[secret];
  if (!node.legal.empty()) {
    node.key += Key::of(node.legal.data(), node.legal.size() * sizeof node.legal[0], for_legal);
  }
  // A narrow search takes guesses in the table's order, so its result depends on their names.
  if (relabelling_ && node.legal.empty() && node.width == 0) {
    node.cost_key += relabelling_->key(node.secrets);
  } else {
    node.cost_key = node.key;
  }
  return node;
}

Node Space::child(const Node& parent, Guess guess, Feedback feedback, Secrets part) const {
  Node node{.secrets = part, .guesses_left = parent.guesses_left_after(), .width = parent.width};
  if (mode() != Mode::any) node.legal = legality_.after(parent.legal, guess, feedback);
  return complete(std::move(node));
}

}  // namespace deduce::search
