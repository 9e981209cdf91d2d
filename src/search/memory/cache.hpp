#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <mutex>
#include <optional>
#include <vector>

#include "search/bounds/bounds.hpp"

namespace deduce::search {

/// A 128-bit hash of a position. Hashes of its pieces add up, in any order.
struct Key {
  std::uint64_t low = 0;
  std::uint64_t high = 0;

  static Key of(const void* bytes, std::size_t size, std::uint64_t seed);

  Key& operator+=(const Key& other) {
    low += other.low;
    high += other.high;
    return *this;
  }
  bool operator==(const Key&) const = default;
};

struct KeyHash {
  std::size_t operator()(const Key& key) const { return key.low; }
};

/// Bounds found so far, for all threads. It grows up to its limit, and then forgets the positions
/// with the fewest secrets, which costs time and never changes a result.
class Cache {
 public:
  explicit Cache(std::size_t max_bytes);

  [[nodiscard]] std::optional<Bound> find(const Key& key);

  /// Keeps the better of this bound and the stored one.
  void store(const Key& key, std::size_t secrets, Bound bound);

 private:
  struct Entry {
    Key key;
    Cost cost : 54 = 0;
    std::uint64_t secrets : 9 = 0;  ///< 0 in an empty entry; it stops at 511
    std::uint64_t exact : 1 = 0;
  };
  using Bucket = std::array<Entry, 8>;

  struct alignas(64) Shard {
    std::mutex mutex;
    std::vector<Bucket> buckets;

    /// The key's entry if it has one, else an empty one, else the least valuable.
    Entry& slot(const Key& key);
    void grow(std::size_t bucket_count);
  };

  static constexpr std::size_t shard_count = 256;
  Shard& shard_of(const Key& key) { return shards_[key.high % shard_count]; }

  std::size_t max_buckets_;  ///< in each shard
  std::vector<Shard> shards_;
};

}  // namespace deduce::search
