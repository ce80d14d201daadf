#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "common/json.hpp"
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
  std::map<std::string, std::string, std::less<>> texts = {};  ///< Parameters that are no numbers.

  /// Normal's first level, and the parameters that the original game passes to every method.
  [[nodiscard]] static Setup usual();

  bool operator==(const Setup&) const = default;
};
BOOST_DESCRIBE_STRUCT(Setup, (), (terms, seed, params, texts))
void limit(const Setup& setup, Limits& limits);

/// Hide methods and a mode, in JavaScript. The core never runs one.
struct Script {
  std::string name;
  std::string source;
  Setup setup = Setup::usual();

  bool operator==(const Script&) const = default;
};
BOOST_DESCRIBE_STRUCT(Script, (), (name, source, setup))
void limit(const Script& script, Limits& limits);

/// Brings a saved script, or the note of a file, up from before there were text parameters.
void add_texts(Json& script);

[[nodiscard]] Result<> check_source(std::string_view source);

/// A name as it is kept: on one line, trimmed, not too long and not empty.
[[nodiscard]] std::string tidy_name(std::string_view name);

}  // namespace gridbox::dig::workshop
