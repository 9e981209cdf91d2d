#pragma once

#include <deque>

#include "advice/playout/probes.hpp"

namespace deduce::advice {

/// Plays the stage's games to their end, one after another, from one first guess. The later guesses
/// are those of the `Formula`. It keeps the sets of candidates, since many games meet each.
class Trial {
 public:
  Trial(const Stage& stage, const Probes& probes, const Code& first, std::uint64_t first_deal = 0);

  /// Plays on until it has played so many games.
  void play_to(std::size_t games);

  [[nodiscard]] const Code& guess() const { return first_; }
  [[nodiscard]] std::size_t games() const { return games_; }
  [[nodiscard]] search::Work work() const { return work_; }

  // Means over the games, as in `Suggestion`.
  [[nodiscard]] double cost() const { return costs_ / static_cast<double>(games_); }
  [[nodiscard]] double risk() const;
  [[nodiscard]] double error() const;

 private:
  struct Set;

  /// What a guess makes of a set. A part is made once a game comes to it.
  struct Branch {
    Code guess;
    double chance_to_win = 0;
    std::vector<Feedback> scores = {};
    std::vector<std::pair<Feedback, Set*>> parts = {};
  };

  struct Set {
    Stage::Members members = {};
    Indices storage = {};
    double weight = 0;
    Indices legal = {};        ///< of the probes, where the mode bars some
    Sample sample = {};        ///< empty until a choice needs it
    Probes::Waste waste = {};  ///< likewise; a small set does not keep it
    std::vector<Branch> branches = {};
    std::optional<std::pair<int, Code>> choice = {};  ///< as the only board, with so many to spare
  };

  /// A board of the game that is being played.
  struct Seat {
    Set* set;
    std::uint32_t secret;
  };

  void play(std::uint64_t deal);
  Code choose(std::span<const Seat> in_view, int spare);
  std::vector<Code> likeliest(std::span<const Seat> in_view);
  std::vector<Code> promising(std::span<const Seat> in_view, const Formula& formula);
  Branch& branch(Set& set, const Code& guess);
  /// Null if the guess wins. `luck` picks the lie of a host who tells one.
  Set* after(Seat seat, const Code& guess, std::uint64_t luck);
  const Sample& sample_of(Set& set);

  const Stage& stage_;
  const Probes& probes_;
  Code first_;
  std::uint64_t first_deal_;
  std::deque<Set> sets_;  ///< those of the stage's boards come first
  std::size_t games_ = 0;
  double costs_ = 0;
  double squares_ = 0;
  double losses_ = 0;
  search::Work work_ = 0;
};

}  // namespace deduce::advice
