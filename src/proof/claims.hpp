#pragma once

#include <atomic>
#include <mutex>
#include <unordered_map>
#include <vector>

#include "proof/symmetries.hpp"

namespace deduce::proof {

using search::Cost;

struct Claim;

/// One part of a guess, whose claim helps to show that the guess is no better than a bound.
struct Use {
  Claim* claim;
  search::Guess guess;
  games::Feedback feedback;
  Cost part_floor;   ///< what a checker finds for the part without the claim
  Cost guess_floor;  ///< and for the guess without any
};

/// What is proven of one position, and how.
struct Claim {
  std::atomic<Cost> bound = 0;
  std::atomic<bool> exact = false;
  std::atomic<Cost> scanned = 0;  ///< the bound that needs no other claim
  std::atomic<Cost> free = 0;     ///< the bound that needs no claim at all

  // What `bound` rests on. Each guess's uses are together, the most telling first.
  std::vector<Use> uses;
  const Classes* classes = nullptr;

  std::uint32_t rank = 0;  ///< higher than that of any claim that it uses
  Cost needed = 0;         ///< by the claims that are written; 0 if none uses it
};

/// A line of a certificate. The first is the start, and has no parent.
struct Step {
  const Claim* claim;
  std::uint32_t parent;
  search::Guess guess;
  games::Feedback feedback;
};

/// Every claim so far, for all threads. Unlike a cache it can forget nothing.
class Claims {
 public:
  /// Past so many megabytes, its members throw `Error`.
  explicit Claims(std::size_t megabytes) : megabytes_(megabytes) {}

  /// Of a node at which so many guesses of the opening are still to be played.
  Claim& of(const search::Node& node, std::size_t forced = 0);
  [[nodiscard]] Claim* find(const search::Node& node);

  void raise_by_scan(Claim& claim, search::Bound bound);
  void raise(Claim& claim, search::Bound bound, const std::vector<Use>& uses,
             const Classes* classes);

  /// The claims that the start's bound rests on, each lowered to what is `needed` of it.
  static std::vector<Step> steps(Claim& start, Cost bound);

 private:
  struct alignas(64) Shard {
    std::mutex mutex;
    std::unordered_map<search::Key, Claim, search::KeyHash> claims;
  };

  void spend(std::int64_t bytes);

  std::vector<Shard> shards_ = std::vector<Shard>(256);
  std::mutex raising_;
  std::size_t megabytes_;
  std::atomic<std::int64_t> bytes_ = 0;
};

}  // namespace deduce::proof
