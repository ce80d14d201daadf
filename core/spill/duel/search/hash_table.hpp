#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <ranges>
#include <utility>
#include <vector>

namespace gridbox::spill::duel::search {

/// A cache with a few entries in each bucket, which forgets the least recently used. It starts
/// small and doubles as it fills, so a quick search does not pay for a large table.
///
/// An `Entry` has `hash()` and `is_used()`, which is false for a default entry.
template <class Entry, int Ways>
class HashTable {
public:
  /// The table stays within `bytes`, even while it holds its old and new buckets at once.
  explicit HashTable(std::size_t bytes)
      : most_buckets_(std::bit_floor(std::max<std::size_t>(2, bytes / 3 * 2 / sizeof(Bucket)))) {
    resize(std::min(most_buckets_, kFirstBuckets));
  }

  /// Returns an entry that matches, or null. It is valid until the table is next used.
  [[nodiscard]] const Entry* find(std::uint64_t hash, const auto& matches) {
    Bucket& bucket = bucket_for(hash);
    for (int way = 0; way < Ways; ++way) {
      if (!matches(bucket[way])) continue;
      move_to_front(bucket, way);
      return bucket.data();
    }
    return nullptr;
  }

  /// Stores an entry in place of one that it `replaces`, or else of the least recently used.
  void store(const Entry& entry, const auto& replaces) {
    if (++stores_ > Ways * buckets_.size() && buckets_.size() < most_buckets_) {
      resize(2 * buckets_.size());
    }
    Bucket& bucket = bucket_for(entry.hash());
    int way = 0;
    while (way + 1 < Ways && !replaces(bucket[way])) ++way;
    bucket[way] = entry;
    move_to_front(bucket, way);
  }

private:
  using Bucket = std::array<Entry, Ways>;

  static constexpr std::size_t kFirstBuckets = 64;

  static void move_to_front(Bucket& bucket, int way) {
    for (; way > 0; --way) std::swap(bucket[way], bucket[way - 1]);
  }

  [[nodiscard]] Bucket& bucket_for(std::uint64_t hash) { return buckets_[hash >> shift_]; }

  void resize(std::size_t count) {
    const std::vector<Bucket> old = std::exchange(buckets_, std::vector<Bucket>(count));
    shift_ = std::countl_zero(std::uint64_t{count - 1});
    for (const Bucket& entries : old) {
      for (const Entry& entry : entries | std::views::reverse) {
        if (!entry.is_used()) continue;
        Bucket& bucket = bucket_for(entry.hash());
        bucket.back() = entry;
        move_to_front(bucket, Ways - 1);
      }
    }
  }

  std::size_t most_buckets_;
  std::vector<Bucket> buckets_;
  int shift_ = 0;
  std::uint64_t stores_ = 0;
};

}  // namespace gridbox::spill::duel::search
