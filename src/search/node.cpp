#include "search/node.hpp"

#include "kernels/kernels.hpp"

namespace deduce::search {
namespace {

enum Seed : std::uint64_t { for_secret, for_guesses_left, for_legal };

/// With few feedbacks the floors lean on this number, so it is worth a scan to have it exactly.
int most_parts(const Table& table) {
  if (table.feedbacks().size() > kernels::few_feedbacks) {
    return static_cast<int>(table.feedbacks().size());
  }
  std::vector<std::uint16_t> waste;
  return static_cast<int>(table.secrets().size()) -
         table.waste(table.secrets(), {}, kernels::saturated, waste);
}

}  // namespace

Space::Space(const Table& table, Mode mode)
    : table_(table), legality_(table, mode), branching_(most_parts(table)), estimates_(1) {
  for (const Secret secret : table.secrets()) {
    secret_keys_.push_back(Key::of(&secret, sizeof secret, for_secret));
    estimates_.push_back(std::llround(256 * usual_cost(secret + 1, table.feedbacks().size())));
  }
}

Key Space::key_of(const Node& node) const {
  // n secrets never need more than n guesses, so a looser limit is no limit.
  const int left = node.guesses_left >= node.size() ? unlimited : node.guesses_left;
  Key key = Key::of(&left, sizeof left, for_guesses_left);
  for (const Secret secret : node.secrets) key += secret_keys_[secret];
  if (!node.legal.empty()) {
    key += Key::of(node.legal.data(), node.legal.size() * sizeof node.legal[0], for_legal);
  }
  return key;
}

Node Space::root(int guesses_left, const games::Symmetry& symmetry) const {
  Node node{.secrets = table_.secrets(), .guesses_left = guesses_left, .symmetry = &symmetry};
  node.key = key_of(node);
  return node;
}

Node Space::child(const Node& parent, Guess guess, Feedback feedback, Secrets part) const {
  Node node{.secrets = part, .guesses_left = parent.guesses_left_after()};
  if (legality_.restricts()) node.legal = legality_.after(parent.legal, guess, feedback);
  node.key = key_of(node);
  return node;
}

games::Symmetry Space::symmetry_after(const Node& parent, Guess guess) const {
  return parent.symmetry != nullptr ? parent.symmetry->after(table_.guesses()[guess])
                                    : games::Symmetry();
}

}  // namespace deduce::search
