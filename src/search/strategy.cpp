// How a strategy is read off, once the search knows the costs.

#include <algorithm>
#include <stdexcept>

#include "search/children.hpp"
#include "search/parallel.hpp"
#include "search/search.hpp"

namespace deduce::search {

Guess Search::best_guess(const Node& node) {
  const std::optional<Option> favourite = best_favourite(space, node);
  if (favourite && favourite->exact) return favourite->guess;
  Survey survey;
  const std::unique_ptr<Scan>& scan = survey.scan;
  const Cost limit = cost(node, impossible, survey) + 1;
  const auto chosen = choices_.find(node.key);
  if (chosen != choices_.end() && chosen->second.floor < limit) return chosen->second.guess;
  const auto is_optimal = [&](const Option& option) {
    const Branching branching = scan ? scan->branching() : space.branching();
    return option.floor < limit && try_guess(node, option.guess, branching, limit) < limit;
  };
  for (const Option& option : favourite ? favourites(space, node) : std::vector<Option>{}) {
    if (is_optimal(option)) return option.guess;
  }
  if (!scan) survey.scan = scan_of(node);
  for (const Option& option : first_options(node, *scan, limit)) {
    if (is_optimal(option)) return option.guess;
  }
  for (const Option& option : scan->followers(limit)) {
    if (is_optimal(option)) return option.guess;
  }
  throw std::logic_error("no guess has the cost that the search found");
}

TableStrategy Search::strategy(const Node& node, std::span<const Guess> opening, bool whole) {
  const Guess guess = opening.empty() ? best_guess(node) : opening[0];
  TableStrategy result{.guess = guess, .secrets = node.secrets.size(), .total = node.size()};
  Children children(space, node, guess);
  std::vector<Split::Part>& parts = children.parts;
  std::erase_if(parts, [&](const Split::Part& part) {
    return !whole && (part.size < node.guesses_left || node.guesses_left == 0);
  });
  std::ranges::sort(parts, {}, &Split::Part::feedback);
  result.next.resize(parts.size());
  share_all(parts.size(), [&](std::size_t i) {
    const auto rest = opening.subspan(opening.empty() ? 0 : 1);
    result.next[i] = strategy(children.node(parts[i]), rest, whole);
    result.next[i].feedback = parts[i].feedback;
  });
  for (const TableStrategy& next : result.next) {
    result.total += next.total;
    result.lost += next.lost;
  }
  if (std::ranges::binary_search(node.secrets, guess)) effort.count_written();
  if (node.guesses_left == 0) result.lost = node.weight;
  return result;
}

}  // namespace deduce::search
