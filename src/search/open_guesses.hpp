#pragma once

#include "search/memory/traps.hpp"

namespace deduce::search {

/// The guesses of a node that no trap has refuted yet. The node must outlive it.
class OpenGuesses {
 public:
  OpenGuesses(const Space& space, const Node& node)
      : space_(space), node_(node), columns_(space.columns(node)) {}

  /// Opens them all again, as it must once the node has another excerpt.
  void reset() { columns_ = space_.columns(node_); }

  /// Refutes those that keep the secrets of a trap together. False if that changes nothing.
  bool close(const Trap& trap) {
    if (!trap.legal.includes(node_.legal)) return false;
    return space_.table().clear_together(trap.secrets, node_.excerpt, columns_);
  }

  [[nodiscard]] bool any() const { return std::ranges::any_of(columns_, std::identity{}); }

  [[nodiscard]] bool has(Guess guess) const {
    const Excerpt* excerpt = node_.excerpt;
    if (excerpt == nullptr) return contains(columns_, guess);
    return excerpt->has(guess) && contains(columns_, excerpt->columns[guess]);
  }

  [[nodiscard]] std::vector<Guess> list() const {
    std::vector<Guess> guesses;
    for_each_guess(columns_, [&](Guess column) {
      guesses.push_back(node_.excerpt != nullptr ? node_.excerpt->guesses[column] : column);
    });
    return guesses;
  }

 private:
  const Space& space_;
  const Node& node_;
  GuessSet columns_;
};

}  // namespace deduce::search
