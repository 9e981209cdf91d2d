#pragma once

#include "advice/playout/stage.hpp"
#include "search/effort.hpp"

namespace deduce::advice {

/// Many guesses, and a quick way to find the few of them that are worth the formula. It goes by the
/// kernels' waste, and keeps no table. Threads may share it.
class Probes {
 public:
  /// For each guess, how much it leaves in doubt on one board, from 0 to 65535.
  using Waste = std::vector<std::uint16_t>;

  Probes(const Stage& stage, Indices listed);
  Probes(const Probes&) = delete;
  Probes& operator=(const Probes&) = delete;
  ~Probes();

  [[nodiscard]] Waste waste(const Sample& sample, search::Work& work) const;

  /// The places of the best so many, by the boards' wastes. It keeps to the `allowed` places,
  /// unless that is null.
  [[nodiscard]] Indices shortlist(std::span<const Waste* const> wastes, const Formula& formula,
                                  std::size_t count, const Indices* allowed) const;

  [[nodiscard]] const Code& code(std::size_t place) const { return codes_[place]; }

  const Indices guesses;

 private:
  class Rows;
  template <typename Cell>
  class RowsOf;

  [[nodiscard]] std::unique_ptr<Rows> rows_of(std::span<const std::uint32_t> members) const;

  const Stage& stage_;
  std::vector<Code> codes_;
  std::unique_ptr<Rows> rows_;  ///< of all the stage's secrets, unless they are too many
};

}  // namespace deduce::advice
