#pragma once

#include <mutex>
#include <unordered_map>

#include "advice/analyst.hpp"

namespace deduce::advice {

/// What a game keeps from call to call. None of it changes a result.
struct Memory {
  static Memory& of(const State& state) {
    MemorySlot& slot = *state.setup().memory;
    std::call_once(slot.made, [&] { slot.content = std::make_shared<Memory>(); });
    return *slot.content;
  }

  std::mutex mutex;
  std::unordered_map<search::Key, Advice, search::KeyHash> answers;
  /// The largest so far. It serves only searches that end in a proof, which its cache cannot
  /// change.
  std::shared_ptr<Problem> problem;
  std::optional<std::vector<bool>> everyday;  ///< under any vocabulary
};

}  // namespace deduce::advice
