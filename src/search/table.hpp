#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "games/rules.hpp"

namespace deduce::search {

using games::Code;
using games::Feedback;

/// A row of the table. The secrets are also its first columns, so secret 7 is guess 7.
using Secret = std::uint16_t;
using Guess = std::uint32_t;
using Secrets = std::span<const Secret>;

/// The feedback for each secret and guess of a search, and the kernels' measures of it.
class Table {
 public:
  /// The first `secret_count` guesses are the secrets.
  static std::unique_ptr<Table> build(const games::Rules& rules, std::vector<Code> guesses,
                                      std::size_t secret_count);

  Table(const Table&) = delete;
  Table& operator=(const Table&) = delete;
  virtual ~Table() = default;

  [[nodiscard]] const games::Rules& rules() const { return rules_; }
  [[nodiscard]] const std::vector<Code>& guesses() const { return guesses_; }
  [[nodiscard]] const std::vector<Secret>& secrets() const { return secrets_; }
  [[nodiscard]] const std::vector<Feedback>& feedbacks() const { return feedbacks_; }
  [[nodiscard]] Feedback win() const { return feedbacks_.back(); }

  /// Writes each secret's feedback for one guess.
  virtual void column(Secrets secrets, Guess guess, Feedback* out) const = 0;

  // Each measure covers the guesses in `only`, or all if that is empty. It fills `out` in their
  // order, padded with `kernels::saturated`, and returns the least value.

  virtual std::uint16_t waste(Secrets secrets, std::span<const Guess> only, int branching,
                              std::vector<std::uint16_t>& out) const = 0;

  virtual std::uint16_t trailing_weight(Secrets secrets, std::span<const Guess> only,
                                        const std::uint8_t* weights,
                                        std::vector<std::uint16_t>& out) const = 0;

 protected:
  Table(const games::Rules& rules, std::vector<Code> guesses, std::size_t secret_count);

 private:
  const games::Rules& rules_;
  std::vector<Code> guesses_;
  std::vector<Secret> secrets_;
  std::vector<Feedback> feedbacks_;
};

}  // namespace deduce::search
