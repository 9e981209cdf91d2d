#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "finder/anagram_tree.hpp"

namespace deduce::finder {

/// A number for each remainder met lately. It grows to 48 MiB, and then forgets: a new entry takes
/// its slot from the old one. Keys are compared whole, so what it does recall is exact.
class AnagramMemo {
 public:
  [[nodiscard]] const std::uint64_t* find(const Remainder& key) const {
    const Slot& slot = slots_[index(key)];
    return slot.key == key ? &slot.value : nullptr;
  }

  /// The key must have letters left: a slot with none is free.
  void store(const Remainder& key, std::uint64_t value) {
    if (bits_ < most_bits && ++stored_ > slots_.size() / 2) grow();
    slots_[index(key)] = {key, value};
  }

 private:
  static constexpr unsigned most_bits = 21;

  struct Slot {
    Remainder key;
    std::uint64_t value = 0;
  };

  [[nodiscard]] std::size_t index(const Remainder& key) const {
    constexpr std::uint64_t odd = 0x9e3779b97f4a7c15;
    const std::uint64_t rest = std::uint64_t{key.first_class} << 16U |
                               static_cast<std::uint64_t>(key.blanks * 256 + key.words);
    const std::uint64_t mixed = key.tiles * odd + rest;
    return static_cast<std::size_t>((mixed ^ mixed >> 32U) * odd >> (64 - bits_));
  }

  void grow() {
    ++bits_;
    for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(std::size_t{1} << bits_))) {
      if (slot.key.length != 0) slots_[index(slot.key)] = slot;
    }
  }

  unsigned bits_ = 10;
  std::vector<Slot> slots_ = std::vector<Slot>(std::size_t{1} << bits_);
  std::size_t stored_ = 0;
};

}  // namespace deduce::finder
