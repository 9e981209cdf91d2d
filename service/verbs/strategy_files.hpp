#pragma once

#include <optional>

#include "service/call.hpp"
#include "service/files.hpp"

namespace deduce::service {

/// The files that `solve` writes, for `--tree` and `--sheet`.
class StrategyFiles {
 public:
  /// Throws `Error` now, before the search, if one of them could not be written after it.
  explicit StrategyFiles(Call& call);

  void save(const Solution& solution, const Position& position) const;

 private:
  Call& call_;
  std::optional<OutputFile> tree_;
  std::optional<OutputFile> sheet_;
  SheetFormat sheet_format_ = SheetFormat::html;
};

}  // namespace deduce::service
