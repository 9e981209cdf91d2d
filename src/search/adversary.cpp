#include "search/adversary.hpp"

#include <algorithm>

#include "search/bounds/scan.hpp"
#include "search/split.hpp"

namespace deduce::search {

// The host keeps at least n / branching of n secrets, so `size_floor` rules out the same nodes here
// as it does for a strategy that must find every secret.
std::vector<TableTurn> AdversarySearch::win(const Node& node) {
  if (node.size() == 1) return {{node.secrets[0], space_.table().win()}};
  if (failures_.find(node.key)) return {};
  const Scan scan(space_, node, effort_);
  if (scan.bound().cost < impossible) {
    for (const bool leads : {true, false}) {
      for (const Option& option : leads ? scan.leaders(impossible) : scan.followers(impossible)) {
        std::vector<TableTurn> line = win_with(node, option.guess, scan.branching());
        if (!line.empty()) return line;
      }
    }
  }
  failures_.store(node.key, node.secrets.size(), {impossible, true});
  return {};
}

std::vector<TableTurn> AdversarySearch::win_with(const Node& node, Guess guess,
                                                 Branching branching) {
  const Table& table = space_.table();
  Split split;
  split.measure(table, node.secrets, guess);
  const Split::Part kept = std::ranges::min(split.parts(), [&](const auto& a, const auto& b) {
    return a.size != b.size ? a.size > b.size : preference_(a.feedback) < preference_(b.feedback);
  });
  if (kept.feedback == table.win()) return {{guess, kept.feedback}};
  if (size_floor(kept.size, branching, node.guesses_left_after()) == impossible) return {};

  split.group(node.secrets);
  Node child = space_.child(node, guess, kept.feedback, split.secrets_of(kept));
  const games::Symmetry symmetry = space_.symmetry_after(node, guess);
  child.symmetry = &symmetry;
  std::vector<TableTurn> line = win(child);
  if (!line.empty()) line.push_back({guess, kept.feedback});
  return line;
}

}  // namespace deduce::search
