#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "search/table/table.hpp"

namespace deduce::search {

/// Tiles answer yes-or-no questions, and tell nothing else. Those of "sassy" are: is there an s in
/// the first place, in the third, in the fourth; is there one s, are there two, three; and so on. A
/// word asks just the questions to which it would, as the secret, say yes.
class Questions {
 public:
  using Question = std::uint32_t;                                   ///< from 1
  using List = std::array<Question, 2 * limits::longest_code + 1>;  ///< it ends with a 0

  static std::span<const Question> in(const List& list) {
    return {list.begin(), std::ranges::find(list, 0)};
  }

  explicit Questions(const Table& table);

  [[nodiscard]] std::size_t count() const { return count_; }

  /// First one for each place, and then one for each copy of a symbol.
  [[nodiscard]] std::span<const Question> of(Guess guess) const {
    return std::span(asked_).subspan(std::size_t{guess} * 2 * length_, 2 * length_);
  }

  /// For each of the `guesses`, one that does at least as well on these secrets. That is the guess
  /// itself if it may be needed. The list is empty where hardly any guess could be spared.
  ///
  /// A question is idle if all the secrets answer it alike. A guess that cannot win does no better
  /// than one that asks all its other questions. In `hard` mode each yes binds later guesses, so
  /// only a question with no yes is idle, and the two guesses must agree on all the rest.
  [[nodiscard]] std::vector<Guess> stand_ins(Secrets secrets, std::span<const Guess> guesses,
                                             bool hard) const;

 private:
  [[nodiscard]] std::vector<Question> stand_ins_for_questions(Secrets secrets, bool hard) const;

  const Table& table_;
  std::size_t length_;
  std::size_t count_;
  std::vector<Question> asked_;
};

}  // namespace deduce::search
