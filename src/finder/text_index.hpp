#pragma once

#include <bit>
#include <cstdint>
#include <functional>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

namespace deduce::finder {

/// Numbers distinct texts from 0. Unlike `std::unordered_map`, it allocates nothing for each.
class TextIndex {
 public:
  static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

  /// Has room for `most` texts, and no more.
  explicit TextIndex(std::size_t most) : slots_(std::bit_ceil(2 * most + 1)) {
    starts_.reserve(most + 1);
    starts_.push_back(0);
  }

  [[nodiscard]] std::uint32_t size() const {
    return static_cast<std::uint32_t>(starts_.size() - 1);
  }

  [[nodiscard]] std::uint32_t find(std::string_view text) const {
    return slots_[slot_of(text, hash_of(text))].number;
  }

  std::uint32_t add(std::string_view text) {
    const std::uint32_t hash = hash_of(text);
    Slot& slot = slots_[slot_of(text, hash)];
    if (slot.number == none) {
      slot = {hash, size()};
      texts_ += text;
      starts_.push_back(texts_.size());
    }
    return slot.number;
  }

 private:
  struct Slot {
    std::uint32_t hash = 0;
    std::uint32_t number = none;
  };

  static std::uint32_t hash_of(std::string_view text) {
    return static_cast<std::uint32_t>(std::hash<std::string_view>()(text));
  }

  [[nodiscard]] std::size_t slot_of(std::string_view text, std::uint32_t hash) const {
    const std::size_t mask = slots_.size() - 1;
    for (std::size_t at = hash & mask;; at = (at + 1) & mask) {
      const auto [held, number] = slots_[at];
      if (number == none) return at;
      if (held == hash &&
          texts_.compare(starts_[number], starts_[number + 1] - starts_[number], text) == 0) {
        return at;
      }
    }
  }

  std::vector<Slot> slots_;
  std::string texts_;
  std::vector<std::size_t> starts_;
};

}  // namespace deduce::finder
