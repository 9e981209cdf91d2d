#pragma once

#include <deduce/game.hpp>
#include <functional>
#include <memory>

#include "search/memory/cache.hpp"
#include "search/table/guess_set.hpp"
#include "search/table/questions.hpp"

namespace deduce::search {

/// Which of a table's guesses are legal; at first, all. Most positions are refuted without a look
/// at their guesses, so hard mode keeps its demands and lists the guesses only when it must.
class Legal {
 public:
  Legal() = default;
  explicit Legal(GuessSet only);

  [[nodiscard]] bool all() const { return !only_ && required_[0] == 0; }
  [[nodiscard]] Key key() const;
  [[nodiscard]] std::size_t bytes() const { return only_ ? 8 * only_->guesses.size() : 0; }

  /// If so, each guess that is legal there is legal here too.
  [[nodiscard]] bool includes(const Legal& other) const;

 private:
  friend class Legality;

  struct Only {
    GuessSet guesses;
    Key key;
  };

  std::shared_ptr<const Only> only_;
  Questions::List required_{};  ///< a guess must ask them all
};

/// How the legal guesses shrink with each turn.
class Legality {
 public:
  /// Hard mode needs the table's `questions`.
  Legality(const Table& table, Mode mode, const Questions* questions);

  [[nodiscard]] Mode mode() const { return mode_; }

  /// After a guess that gets this feedback from this secret.
  [[nodiscard]] Legal after(const Legal& legal, Guess guess, Feedback feedback,
                            Secret secret) const;

  /// A bit for each column of the excerpt, or of the table if there is none.
  [[nodiscard]] GuessSet columns(const Legal& legal, const Excerpt* excerpt) const;

  /// In hard mode, for each question in turn, a bit for each of the guesses that asks it.
  [[nodiscard]] GuessSet askers_among(std::span<const Guess> guesses) const;

 private:
  template <typename Cell>
  void prepare_fitting();

  const Table& table_;
  Mode mode_;
  const Questions* questions_;
  GuessSet askers_;
  std::function<void(Guess, Feedback, GuessSet&)> keep_fitting_;
};

}  // namespace deduce::search
