#pragma once

#include <cstdint>
#include <deduce/simulate.hpp>
#include <memory>
#include <span>
#include <vector>

#include "games/rules.hpp"

namespace deduce::search {

/// Rates guesses by the parts that they leave. It makes feedback a strip at a time and keeps no
/// table, so it suits games of any size.
class OneStep {
 public:
  /// Places in the list of secrets; at most `kernels::max_rows` of them.
  using Rows = std::span<const std::uint32_t>;

  static std::unique_ptr<OneStep> build(const games::Rules& rules,
                                        std::span<const games::Code> secrets,
                                        std::span<const games::Code> guesses);

  OneStep() = default;
  OneStep(const OneStep&) = delete;
  OneStep& operator=(const OneStep&) = delete;
  virtual ~OneStep() = default;

  /// A rating for each guess; lower is better, and equal parts rate exactly equal. If `enough` is
  /// set, the list may end soon after the first guess that tells all the secrets apart. It goes by
  /// the scores, whatever the host shows.
  [[nodiscard]] virtual std::vector<std::int64_t> rate(Rows rows, Policy policy,
                                                       bool enough) const = 0;
};

}  // namespace deduce::search
