#pragma once

// Hashes that identify games and puzzles. Saves and links hold them, so they must never change.

#include <cstdint>
#include <initializer_list>
#include <type_traits>

#include "common/random.hpp"

namespace gridbox {

/// Hashes a range of whole numbers, characters or enum values.
[[nodiscard]] constexpr std::uint32_t hash_range(const auto& values) {
  std::uint64_t hash = 0;
  for (const auto value : values) {
    // Whether `char` is signed differs between processors.
    using Number = std::conditional_t<std::is_same_v<decltype(value), const char>, unsigned char,
                                      std::uint64_t>;
    hash = Random(hash ^ static_cast<Number>(value)).next();
  }
  return static_cast<std::uint32_t>(hash);
}

[[nodiscard]] constexpr std::uint32_t hash_of(std::initializer_list<std::int64_t> values) {
  return hash_range(values);
}

}  // namespace gridbox
