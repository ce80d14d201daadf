#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "dig/rules/json.hpp"

namespace gridbox::dig {

inline constexpr std::size_t kMaxSourceKilobytes = 64;
inline constexpr std::size_t kMaxSourceBytes = kMaxSourceKilobytes * 1024;
inline constexpr std::size_t kMaxNameLength = 60;
inline constexpr std::size_t kMaxParams = 16;
/// The name of a script or a mode that has none. It is saved, so it is never translated.
inline constexpr auto kUntitled = "untitled";

/// The terms, the seed and the parameters that a script is run with.
struct ScriptSetup {
  RoundTerms terms;
  std::uint32_t seed = 1;
  Params params = {};
  /// The parameters whose values are text.
  std::map<std::string, std::string, std::less<>> texts = {};

  /// Returns the default setup: Normal's first level, and the parameters that the original game
  /// passes to every method.
  [[nodiscard]] static ScriptSetup usual();

  bool operator==(const ScriptSetup&) const = default;
};
BOOST_DESCRIBE_STRUCT(ScriptSetup, (), (terms, seed, params, texts))
void validate(const ScriptSetup& setup, Validator& validator);

/// A player's JavaScript program, which defines hide methods or a mode. The core only stores it,
/// and never runs it.
struct Script {
  std::string name;
  std::string source;
  ScriptSetup setup = ScriptSetup::usual();

  bool operator==(const Script&) const = default;
};
BOOST_DESCRIBE_STRUCT(Script, (), (name, source, setup))
void validate(const Script& script, Validator& validator);

[[nodiscard]] Result<> check_source(std::string_view source);

/// Cleans up a script's name so that it is one trimmed line, neither empty nor too long.
[[nodiscard]] std::string tidy_name(std::string_view name);

}  // namespace gridbox::dig
