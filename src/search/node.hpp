#pragma once

#include "games/symmetry.hpp"
#include "search/bounds/measure.hpp"
#include "search/memory/cache.hpp"
#include "search/memory/relabelling.hpp"
#include "search/table/legal.hpp"

namespace deduce::search {

/// A position as the search sees it. Its cost depends on the first four fields alone, and with a
/// width, on the excerpt.
struct Node {
  Secrets secrets;  ///< in increasing order, so the heaviest is first
  int guesses_left = unlimited;
  Legal legal = {};
  int width = 0;  ///< if not 0, only so many promising guesses are tried, here and below
  Cost weight = 0;
  Key key = {};
  Key cost_key = {};  ///< for the cache: nodes that share it cost the same
  const games::Symmetry* symmetry = &games::no_symmetry;
  const Excerpt* excerpt = nullptr;  ///< if there is one, no best strategy needs another guess

  [[nodiscard]] Cost size() const { return static_cast<Cost>(secrets.size()); }
  [[nodiscard]] int guesses_left_after() const {
    return guesses_left == unlimited ? unlimited : std::max(guesses_left - 1, 0);
  }

  /// Where games may be lost, what a secret adds if it is not first in its part: a third guess, or
  /// a loss.
  [[nodiscard]] Cost waste_price() const { return guesses_left == 2 ? loss_penalty : 1; }
};

/// What all nodes of a search share: the table, the measure and the mode's rule for legal guesses.
class Space {
 public:
  /// If the table `has_all_codes` over some symbols, sets are cached in a standard form.
  Space(const Table& table, Mode mode, Measure measure = {}, bool has_all_codes = false);

  [[nodiscard]] const Table& table() const { return table_; }
  [[nodiscard]] Mode mode() const { return legality_.mode(); }
  [[nodiscard]] const Measure& measure() const { return measure_; }

  [[nodiscard]] const Legality& legality() const { return legality_; }

  /// Whether the `questions` show which guesses a position can do without. With thousands of
  /// symbols, that takes longer than it saves.
  [[nodiscard]] bool has_stand_ins() const {
    return questions_ && questions_->count() <= 2048 && !measure_.shares_wins();
  }
  [[nodiscard]] bool has_excerpts() const { return has_stand_ins() || mode() == Mode::consistent; }
  [[nodiscard]] const Questions& questions() const { return *questions_; }

  /// It holds for all the table's secrets, and so for any of them.
  [[nodiscard]] Branching branching() const { return branching_; }

  /// What a set usually costs, in 256ths, if it counts as `weight / heaviest` equal secrets. It is
  /// an integer, so that sums are exact and ties are the same everywhere.
  [[nodiscard]] Cost estimate(Cost weight, Cost heaviest) const {
    const Cost* below = &estimates_[weight / heaviest];
    return below[0] * heaviest + (below[1] - below[0]) * (weight % heaviest);
  }

  /// A bit for each of up to 32 symbols that the secret has, and one for each that it lacks.
  [[nodiscard]] std::uint64_t traits(Secret secret) const { return traits_[secret]; }

  /// Fills in the weight and the keys.
  [[nodiscard]] Node complete(Node node) const;

  /// One part of a guess. It has no symmetry until the caller gives it one.
  [[nodiscard]] Node child(const Node& parent, Guess guess, Feedback feedback, Secrets part) const;

  /// Of the node's legal guesses, those that it may need. They may be listed in `storage`.
  [[nodiscard]] Selection selection(const Node& node, std::vector<Guess>& storage) const;

  /// The same, as a bit for each column of the node's excerpt or of the table.
  [[nodiscard]] GuessSet columns(const Node& node) const {
    return legality_.columns(node.legal, node.excerpt);
  }

  [[nodiscard]] games::Symmetry symmetry_after(const Node& parent, Guess guess) const {
    return parent.symmetry->after(table_.guesses()[guess]);
  }

 private:
  const Table& table_;
  Measure measure_;
  std::unique_ptr<Questions> questions_;
  Legality legality_;
  Branching branching_;
  std::optional<Relabelling> relabelling_;
  std::vector<Key> secret_keys_;
  std::vector<std::uint64_t> traits_;
  std::vector<Cost> estimates_;
};

}  // namespace deduce::search
