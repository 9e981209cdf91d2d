#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "games/rules.hpp"
#include "kernels/kernels.hpp"
#include "search/bounds/bounds.hpp"
#include "search/effort.hpp"

namespace deduce::search {

using games::Code;
using games::Feedback;

/// A row of the table. The secrets are also its first columns, so secret 7 is guess 7.
using Secret = std::uint16_t;
using Guess = std::uint32_t;
using Secrets = std::span<const Secret>;

/// Where a guess is in a sorted list of them. An empty list stands for all.
inline std::size_t place_of(Guess guess, std::span<const Guess> listed) {
  return listed.empty() ? guess : std::ranges::lower_bound(listed, guess) - listed.begin();
}

/// The weight of the secrets that are not first in their part, and whether no part has three.
struct Waste {
  Cost weight = 0;
  bool only_pairs = true;
};

/// The feedback for each secret and guess of a search, and the kernels' measures of it.
class Table {
 public:
  /// The first `secret_count` guesses are the secrets.
  static std::unique_ptr<Table> build(const games::Rules& rules, std::vector<Code> guesses,
                                      std::size_t secret_count, Effort& effort);

  Table(const Table&) = delete;
  Table& operator=(const Table&) = delete;
  virtual ~Table() = default;

  [[nodiscard]] const games::Rules& rules() const { return rules_; }
  [[nodiscard]] const std::vector<Code>& guesses() const { return guesses_; }
  [[nodiscard]] const std::vector<Secret>& secrets() const { return secrets_; }
  [[nodiscard]] const std::vector<Feedback>& feedbacks() const { return feedbacks_; }
  [[nodiscard]] Feedback win() const { return feedbacks_.back(); }
  [[nodiscard]] bool few_feedbacks() const { return feedbacks_.size() <= kernels::few_feedbacks; }

  /// Makes the secrets from `first` on tell nothing about the earlier ones when they are guessed.
  /// If they weigh next to nothing, a search then has no use for them while an earlier one fits.
  virtual void mute_from(Secret first) = 0;
  [[nodiscard]] bool is_muted(Guess guess) const {
    return guess >= first_muted_ && guess < secrets_.size();
  }

  /// Writes each secret's feedback for one guess.
  virtual void column(Secrets secrets, Guess guess, Feedback* out) const = 0;

  /// One guess's waste, without rounding. It stops counting once it has `enough`.
  [[nodiscard]] virtual Waste waste_of(Secrets secrets, Guess guess, const Cost* weights,
                                       Cost enough) const = 0;

  // Each measure covers the guesses in `only`, or all if that is empty. It fills `out` in their
  // order, padded with `kernels::saturated`, and returns the least value.

  virtual std::uint16_t waste(Secrets secrets, std::span<const Guess> only, int branching,
                              std::vector<std::uint16_t>& out) const = 0;

  virtual std::uint16_t trailing_weight(Secrets secrets, std::span<const Guess> only,
                                        const std::uint16_t* weights,
                                        std::vector<std::uint16_t>& out) const = 0;

  /// For each subset of the secrets, the most parts that a guess makes; see `kernels::Batch`.
  [[nodiscard]] virtual kernels::Counts most_parts(
      Secrets secrets, std::span<const kernels::Subsets> members,
      std::span<const kernels::Subsets> allowed) const = 0;

  [[nodiscard]] Branching branching(Secrets secrets, std::span<const Guess> only) const;

  /// The same, from the result of `waste` and its least value.
  [[nodiscard]] static Branching branching(Secrets secrets, std::span<const Guess> only,
                                           std::span<const std::uint16_t> waste, int least);

  /// The work that it takes to measure so many secrets, with weights or without.
  [[nodiscard]] Work price(std::size_t rows, std::size_t only, bool weighted) const;

 protected:
  Table(const games::Rules& rules, std::vector<Code> guesses, std::size_t secret_count);

  Guess first_muted_ = ~Guess{0};

 private:
  const games::Rules& rules_;
  std::vector<Code> guesses_;
  std::vector<Secret> secrets_;
  std::vector<Feedback> feedbacks_;
};

}  // namespace deduce::search
