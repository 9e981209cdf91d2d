#pragma once

#include <optional>

#include "service/call.hpp"
#include "service/files.hpp"

namespace deduce::service {

/// The files that `solve` writes, for `--tree`, `--table`, `--sheet` and `--certificate`.
class StrategyFiles {
 public:
  /// Throws `Error` now, before the search, if one of them could not be written after it.
  StrategyFiles(Call& call, const Position& position);

  void save(const Solution& solution, const Position& position) const;
  void certify(const Solution& solution, const Position& position,
               const SolveOptions& settings) const;

 private:
  Call& call_;
  std::optional<OutputFile> tree_;
  std::optional<OutputFile> table_;
  std::optional<OutputFile> sheet_;
  std::optional<OutputFile> certificate_;
  StrategyFormat tree_format_ = StrategyFormat::json;
  SheetFormat sheet_format_ = SheetFormat::html;
};

}  // namespace deduce::service
