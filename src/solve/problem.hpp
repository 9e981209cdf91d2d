#pragma once

#include <memory>
#include <span>

#include "position/state.hpp"
#include "search/search.hpp"

namespace deduce {

std::vector<Code> codes_of(const State& state, std::span<const Index> indices);

/// The game's symmetries that the turns so far leave.
games::Symmetry symmetry_of(const State& state);

/// The guesses left, or `search::unlimited`.
int depth_left(const State& state);

/// A position laid out for the search, with all that searches of it have learnt.
class Problem {
 public:
  struct Layout {
    const Indices& secrets;  ///< likeliest first
    const Indices& guesses;
    std::vector<Code> fixed = {};  ///< the guesses to start with, which need not be among those
    bool weighted = false;         ///< the secrets have their weights, and may be lost at a price
    std::size_t cache_bytes = 0;
    bool decent = false;  ///< no strategy may count on an offensive word while another fits
  };

  /// May throw `search::Stopped`.
  Problem(const State& state, const Layout& layout, search::Effort& effort);

  [[nodiscard]] search::Search search(search::Effort& effort, search::Decider* decider = nullptr) {
    return {space_, memory_, effort, decider};
  }
  [[nodiscard]] const search::Space& space() const { return space_; }
  [[nodiscard]] search::Node root(int guesses_left, int width = 0) const;

  /// Another position of the game, if the table covers it. Its secrets are kept in `rows`.
  [[nodiscard]] std::optional<search::Node> locate(const Layout& other, Mode mode,
                                                   std::vector<search::Secret>& rows) const;

  /// Of each of the table's guesses in the game's list.
  [[nodiscard]] const Indices& places() const { return places_; }
  [[nodiscard]] const Code& code(search::Guess guess) const { return table_->guesses()[guess]; }
  [[nodiscard]] std::optional<search::Guess> find(const Code& code) const;

 private:
  std::vector<Code> lay_out(const State& state, const Layout& layout);

  Indices places_;
  std::vector<search::Guess> columns_;  ///< the way back from a place
  std::unique_ptr<search::Table> table_;
  search::Space space_;
  search::Memory memory_;
  games::Symmetry symmetry_;
};

}  // namespace deduce
