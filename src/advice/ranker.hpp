#pragma once

#include "advice/boards_ranker.hpp"
#include "advice/playout/estimator.hpp"
#include "search/driver/driver.hpp"
#include "solve/problem.hpp"

namespace deduce::advice {

/// What a hint may spend at effort 1: about half a second.
inline constexpr search::Work usual_budget = 1'000'000'000;

/// Adds the guesses that are new and cost no less than the last, up to `top` in all. Below a guess
/// that is not proven, none is, since a better one may have been passed over.
void extend(std::vector<Valued>& values, const std::vector<Valued>& more, std::size_t top);

/// As a width: the value is to come from play-outs.
inline constexpr int no_search = -1;

/// Ranks guesses in one position: by a search wherever one can finish, and else by play-outs. Its
/// calls share their tables.
class Ranker {
 public:
  /// With an `only` guess, which need not be listed, it values that, by no wider a search than
  /// `width` unless that is 0.
  Ranker(const State& state, double effort, std::function<bool()> keep_going,
         std::optional<Code> only = {}, int width = 0);

  /// Those that a search may play, in list order.
  [[nodiscard]] const Indices& playable() const { return playable_; }

  /// At least one of the `offered` guesses and up to `top`, best first, for a `share` of the
  /// budget. A longer list begins with a shorter one.
  std::vector<Valued> rank(const Indices& offered, std::size_t top, double share = 1);

  /// The first guess of `rank`, which can be much quicker to find than its value.
  Code choose(const Indices& offered);

  /// The `lead` that `rank` gave, and then the other `offered` guesses that cost the same.
  std::vector<Valued> ties(const Indices& offered, const Valued& lead);

 private:
  std::vector<Valued> look_up_or_search(const Indices& offered, std::size_t top, double share);
  std::vector<Valued> search_boards(const Indices& offered, std::size_t top);
  Estimator& estimator();
  std::vector<Valued> search_ties(const Indices& offered, const Valued& lead);
  [[nodiscard]] Valued valued(const search::Ranked& ranked) const;
  void add_risk(Valued& value, search::Driver& driver, const search::Ranked& ranked) const;
  [[nodiscard]] bool fits(double effort) const;
  std::vector<Valued> search(const Indices& offered, std::size_t top, double share);
  void lay_out(bool may_share);

  const State& state_;
  double effort_;
  std::function<bool()> keep_going_;
  std::optional<Code> only_;
  int width_;
  Indices playable_;

  search::Effort spent_;
  std::shared_ptr<Problem> problem_;
  std::vector<search::Secret> rows_;  ///< the root's secrets, in a table that was kept
  games::Symmetry symmetry_;
  search::Node root_;
  std::optional<BoardsRanker> boards_;
  std::optional<Estimator> estimator_;
};

}  // namespace deduce::advice
