#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "common/error.hpp"
#include "dig/hide/method.hpp"
#include "dig/json.hpp"
#include "dig/round/terms.hpp"

namespace gridbox::dig::workshop {

inline constexpr std::size_t kMaxSourceKilobytes = 64;
inline constexpr std::size_t kMaxSourceBytes = kMaxSourceKilobytes * 1024;
inline constexpr std::size_t kMaxNameLength = 60;
inline constexpr std::size_t kMaxParams = 16;

/// The stack that a script is tried on.
struct Setup {
  Terms terms;
  std::uint32_t seed = 1;
  Params params = {};

  /// Normal's first level, and the one parameter that the original game passes to every method.
  [[nodiscard]] static Setup usual();

  bool operator==(const Setup&) const = default;
};
BOOST_DESCRIBE_STRUCT(Setup, (), (terms, seed, params))
void limit(const Setup& setup, Limits& limits);

/// A hide method in JavaScript. The core never runs one: it keeps them, and judges what they hide.
struct Script {
  std::string name;
  std::string source;
  Setup setup = Setup::usual();

  bool operator==(const Script&) const = default;
};
BOOST_DESCRIBE_STRUCT(Script, (), (name, source, setup))
void limit(const Script& script, Limits& limits);

[[nodiscard]] Result<> check_source(std::string_view source);

/// A name as it is kept: on one line, trimmed, not too long and not empty.
[[nodiscard]] std::string tidy_name(std::string_view name);

}  // namespace gridbox::dig::workshop
