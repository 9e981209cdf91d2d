#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "games/rules.hpp"
#include "kernels/kernels.hpp"
#include "search/bounds/bounds.hpp"
#include "search/effort.hpp"
#include "search/memory/cache.hpp"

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

/// A copy of some of a table's rows and columns, which is that much quicker to measure.
struct Excerpt {
  static constexpr std::uint32_t absent = ~std::uint32_t{0};

  std::vector<Guess> guesses;              ///< in increasing order
  std::vector<std::uint32_t> columns;      ///< by guess
  std::vector<std::uint16_t> rows;         ///< by secret
  std::unique_ptr<std::byte[]> memory;     // NOLINT(*-avoid-c-arrays): it is left unset
  void* cells = nullptr;                   ///< in there, on a cache line
  Key key = {};                            ///< of its guesses
  std::vector<std::uint64_t> askers = {};  ///< in hard mode, as `Legality` lays them out

  [[nodiscard]] bool has(Guess guess) const { return columns[guess] != absent; }
};

/// The guesses that a measure covers, in increasing order. An empty list stands for all.
struct Selection {
  std::span<const Guess> listed = {};
  const Excerpt* excerpt = nullptr;  ///< if there is one, it has them all, and the secrets too
};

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
  [[nodiscard]] std::vector<Guess> every_guess() const;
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

  /// Copies the guesses that are selected, for these secrets.
  [[nodiscard]] virtual std::unique_ptr<Excerpt> excerpt(Secrets secrets,
                                                         Selection selection) const = 0;

  [[nodiscard]] std::size_t excerpt_bytes(std::size_t rows, std::size_t guesses) const;

  // Each measure fills `out` in the order of the guesses, padded with `kernels::saturated`, and
  // returns the least value.

  virtual std::uint16_t waste(Secrets secrets, Selection selection, int branching,
                              std::vector<std::uint16_t>& out) const = 0;

  virtual std::uint16_t trailing_weight(Secrets secrets, Selection selection,
                                        const std::uint16_t* weights,
                                        std::vector<std::uint16_t>& out) const = 0;

  /// The size of each guess's largest part.
  virtual std::uint16_t largest(Secrets secrets, Selection selection,
                                std::vector<std::uint16_t>& out) const = 0;

  /// Of a bit for each column, clears those that leave all the secrets in one part. False if none
  /// of them was set.
  virtual bool clear_together(Secrets secrets, const Excerpt* excerpt,
                              std::span<std::uint64_t> bits) const = 0;

  /// Whether a column whose bit is set tells all the secrets apart.
  [[nodiscard]] virtual bool any_separates(Secrets secrets, const Excerpt* excerpt,
                                           std::span<const std::uint64_t> bits) const = 0;

  /// For each subset of the secrets, the most parts that a guess makes; see `kernels::Batch`. With
  /// an excerpt, `allowed` goes by its columns.
  [[nodiscard]] virtual kernels::Counts most_parts(
      Secrets secrets, const Excerpt* excerpt, std::span<const kernels::Subsets> members,
      std::span<const kernels::Subsets> allowed) const = 0;

  [[nodiscard]] Branching branching(Secrets secrets, Selection selection) const;

  /// The same, from the result of `waste` and its least value.
  [[nodiscard]] static Branching branching(Secrets secrets, std::span<const Guess> only,
                                           std::span<const std::uint16_t> waste, int least);

  /// The work that it takes to measure so many secrets, with weights or without.
  [[nodiscard]] Work price(std::size_t rows, Selection selection, bool weighted) const;

  [[nodiscard]] std::size_t columns(const Excerpt* excerpt) const {
    return excerpt != nullptr ? excerpt->guesses.size() : guesses_.size();
  }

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
