#pragma once

#include "advice/playout/trial.hpp"
#include "advice/valued.hpp"

namespace deduce::advice {

/// Values guesses by playing games out, for any size, any rules and any number of boards. All
/// guesses meet the same secrets, and the work is counted, so a position always gets the same
/// values. Once `keep_going` is false, which any thread may ask, it makes do with the games that it
/// has played.
class Estimator {
 public:
  Estimator(const State& state, const Indices& playable, double effort,
            std::function<bool()> keep_going);

  /// The best `top` of the `offered` guesses. A longer list begins with a shorter one.
  std::vector<Valued> rank(const Indices& offered, std::size_t top);

  /// The guesses that do best in a race of play-outs, without the games that put a value on them.
  std::vector<Code> best(const Indices& offered, std::size_t top) {
    std::vector<Code> order = race(offered, top);
    while (order.size() > top) order.pop_back();
    return order;
  }

  /// Of any guess, listed or not.
  Valued value(const Code& guess);

 private:
  std::vector<Code> promising(const Indices& offered, std::size_t count);
  void survey();
  [[nodiscard]] Formula formula() const;
  [[nodiscard]] Indices shortlist(std::size_t count, const Indices* allowed) const;
  std::vector<Code> race(const Indices& offered, std::size_t top);
  std::vector<Valued> values(std::span<const Code> guesses);
  [[nodiscard]] search::Work scaled(double work) const;

  double effort_;
  std::function<bool()> keep_going_;
  Stage stage_;
  Probes probes_;                      ///< the playable guesses, or a sample of them
  std::vector<Sample> samples_;        ///< of the stage's boards that are in view
  std::vector<Probes::Waste> wastes_;  ///< likewise
};

}  // namespace deduce::advice
