#pragma once

#include <atomic>
#include <mutex>
#include <set>
#include <unordered_map>
#include <vector>

#include "search/memory/memory.hpp"

namespace deduce::proof {

using search::Cost;

struct Claim;

/// One part of a guess, whose claim helps to show that the guess is no better than a bound.
struct Use {
  Claim* claim;
  search::Guess guess;
  games::Feedback feedback;
  Cost part_floor;   ///< what a checker finds for the part without the claim
  Cost guess_floor;  ///< what it finds for the guess without any claim
  Cost guess_bound;  ///< what it finds for the guess with all of the guess's uses
};

/// What is proven of one position, and how.
struct Claim {
  search::Bound bound;
  std::vector<Use> uses;  ///< those of one try of a guess are together, the largest gain first
  const games::Symmetry* symmetry = &games::no_symmetry;  ///< by which guesses were left untried

  Cost by_candidates = 0;  ///< up to this, a checker finds the bound without a claim
  std::uint32_t rank = 0;  ///< higher than that of any claim that it uses
  Cost needed = 0;         ///< by the claims that are written; 0 if none uses it
};

/// A line of a certificate. The first is the start, and has no parent.
struct Step {
  Claim* claim;
  std::uint32_t parent;
  search::Guess guess;
  games::Feedback feedback;
};

/// The search's memory while a certificate is written. It forgets nothing, and keeps what each
/// bound rests on. Past so many megabytes, its members throw `Error`.
class Claims final : public search::Memory {
 public:
  Claims(const search::Space& space, std::size_t megabytes);

  [[nodiscard]] std::optional<search::Bound> find(const search::Node& node) override;
  void store(const search::Node& node, search::Bound bound) override { raise(node, bound); }
  void explain(const search::Node& node, search::Guess guess, std::span<const search::Part> parts,
               Cost total, Cost limit) override;

  /// Gives the node a claim of its own, for when so many guesses of an opening must be played.
  void force(search::Node& node, std::size_t guesses);

  /// The claims that the start's bound rests on, each lowered to what is `needed` of it.
  std::vector<Step> steps(const search::Node& start, Cost bound);

 private:
  struct alignas(64) Shard {
    std::mutex mutex;
    std::unordered_map<search::Key, Claim, search::KeyHash> claims;
  };

  Shard& shard_of(const search::Node& node) { return shards_[node.key.high % shards_.size()]; }
  Claim& claim_of(const search::Node& node);
  Claim& raise(const search::Node& node, search::Bound bound);
  void spend(std::int64_t bytes);

  const search::Space& space_;
  std::vector<Shard> shards_ = std::vector<Shard>(256);
  std::mutex symmetries_mutex_;
  std::set<games::Symmetry> symmetries_;  ///< many claims share each
  std::size_t megabytes_;
  std::atomic<std::int64_t> bytes_ = 0;
};

}  // namespace deduce::proof
