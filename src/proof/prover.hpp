#pragma once

#include <memory>
#include <ranges>

#include "proof/claims.hpp"
#include "search/scan.hpp"

namespace deduce::proof {

/// The search once more, but with only the bounds that a checker knows, and keeping a record of
/// what each result rests on. A result below the limit is exact, as in `search::Search`.
class Prover {
 public:
  Prover(const search::Space& space, Claims& claims, Symmetries& symmetries, search::Effort& effort)
      : space_(space), claims_(claims), symmetries_(symmetries), effort_(effort) {}

  /// The node's claim, with a bound that is exact or at least the limit. `group` has the node's
  /// symmetries, and the guesses of the `opening` come first.
  Claim& prove(const search::Node& node, const Group& group, std::span<const search::Guess> opening,
               Cost limit);

 private:
  struct Part {
    games::Feedback feedback;
    search::Node node;
    Cost floor;  ///< what a checker finds without a claim
    Cost bound = floor;
    bool exact = false;
    Claim* claim = nullptr;
    std::unique_ptr<search::Scan> scan = {};  ///< kept from one round of its search to the next

    /// Takes in what its claim says now, and returns by how much that raises the bound.
    Cost catch_up();
  };

  /// A node while its guesses are tried.
  struct Trial {
    const search::Node& node;
    const Group& group;
    search::Branching branching;
    std::atomic<Cost> best;
    std::mutex mutex = {};
    std::vector<Use> uses = {};
  };

  void raise(Claim& claim, const search::Node& node, const Group& group, Cost limit,
             std::unique_ptr<search::Scan>& scan);
  void scan_once(Claim& claim, const search::Node& node, std::unique_ptr<search::Scan>& scan);
  void try_options(Trial& trial, const Claim& claim, const Classes* classes,
                   std::vector<search::Option> options);
  Cost try_guess(Trial& trial, search::Guess guess, Cost limit, bool forced = false);
  Cost search_parts(std::vector<Part>& parts, const Group& group, Cost total, Cost limit);
  static void record(Trial& trial, search::Guess guess, std::vector<Part>& parts, Cost total,
                     Cost limit);

  const search::Space& space_;
  Claims& claims_;
  Symmetries& symmetries_;
  search::Effort& effort_;
  search::Cache batched_{64 << 20};  ///< what scans in batches have found, and nothing else
};

}  // namespace deduce::proof
