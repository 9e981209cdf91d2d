#pragma once

#include "search/memory/excerpts.hpp"
#include "search/memory/traps.hpp"

namespace deduce::search {

/// Decides whether every secret can be won within the guess limit, which needs no totals. A "no"
/// comes with its reason: a trap among the secrets. Each call may throw `Stopped`.
///
/// The space must have the unit measure, and no guess may win more than one secret.
class Decider {
 public:
  using Reason = std::shared_ptr<const Trap>;  ///< null if all can be won

  Decider(const Space& space, std::size_t bytes, Effort& effort)
      : space_(space),
        effort_(effort),
        winnable_(bytes / 4),
        traps_(space.table(), bytes / 4),
        excerpts_(space, bytes / 2) {}

  Reason trap_in(const Node& node);

  /// It looks only at the traps that it knows and at the largest families, so null says nothing.
  Reason plain_trap_in(const Node& node);

  /// In one of the guess's parts.
  Reason trap_after(const Node& node, Guess guess);

  /// Some of a trap's secrets that are still one at this node, and of which none can be left out.
  std::vector<Secret> shrink(const Node& node, Secrets trap);

 private:
  std::optional<std::vector<Secret>> refute(const Node& node);
  bool has_easy_win(const Node& node);
  bool has_separating_guess(const Node& node);
  std::optional<std::vector<Secret>> refute_each_guess(Node node);
  [[nodiscard]] std::vector<Secret> secrets_of(std::span<const Reason> traps,
                                               const Node& node) const;
  std::vector<Guess> most_parts_first(const Node& node, std::span<const Guess> listed);
  [[nodiscard]] Node with_secrets(const Node& node, Secrets secrets) const;

  const Space& space_;
  Effort& effort_;
  Cache winnable_;
  TrapStore traps_;
  Excerpts excerpts_;
};

}  // namespace deduce::search
