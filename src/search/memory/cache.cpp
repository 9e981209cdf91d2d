#include "search/memory/cache.hpp"

#include <xxhash.h>

#include <algorithm>
#include <utility>

namespace deduce::search {

Key Key::of(const void* bytes, std::size_t size, std::uint64_t seed) {
  // XXH3 XORs its seed into a short input, so seeds that differ in few bits could be cancelled.
  const XXH128_hash_t hash = XXH3_128bits_withSeed(bytes, size, seed * 0x9E3779B97F4A7C15U);
  return {hash.low64, hash.high64};
}

// A quarter is held back for the smaller tables that shards have outgrown.
Cache::Cache(std::size_t max_bytes)
    : max_buckets_(std::max<std::size_t>(1, max_bytes / 4 * 3 / shard_count / sizeof(Bucket))),
      shards_(shard_count) {}

Cache::Entry& Cache::Shard::slot(const Key& key) {
  Bucket& bucket = buckets[(key.low >> 32U) * buckets.size() >> 32U];
  for (Entry& entry : bucket) {
    if (entry.secrets == 0 || entry.key == key) return entry;
  }
  return *std::ranges::min_element(bucket, {}, [](const Entry& entry) { return entry.secrets; });
}

void Cache::Shard::grow(std::size_t bucket_count) {
  const std::vector<Bucket> old = std::exchange(buckets, std::vector<Bucket>(bucket_count));
  for (const Bucket& bucket : old) {
    for (const Entry& entry : bucket) {
      if (entry.secrets > 0) slot(entry.key) = entry;
    }
  }
}

std::optional<Bound> Cache::find(const Key& key) {
  Shard& shard = shard_of(key);
  const std::scoped_lock lock(shard.mutex);
  if (shard.buckets.empty()) return std::nullopt;
  const Entry& entry = shard.slot(key);
  if (entry.secrets == 0 || entry.key != key) return std::nullopt;
  return Bound{entry.cost, entry.exact != 0};
}

void Cache::store(const Key& key, std::size_t secrets, Bound bound) {
  Shard& shard = shard_of(key);
  const std::scoped_lock lock(shard.mutex);
  if (shard.buckets.empty()) shard.grow(1);
  Entry* entry = &shard.slot(key);
  if (entry->secrets > 0 && entry->key == key) {
    if (entry->exact || (entry->cost >= bound.cost && !bound.exact)) return;
  } else if (entry->secrets > 0 && shard.buckets.size() < max_buckets_) {
    shard.grow(std::min(max_buckets_, shard.buckets.size() * 2));
    entry = &shard.slot(key);
  }
  *entry = {key, std::min(bound.cost, impossible), std::min<std::size_t>(secrets, 511),
            bound.exact};
}

}  // namespace deduce::search
