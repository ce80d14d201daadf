#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/error.hpp"
#include "dig/grid/pebble_map.hpp"
#include "dig/hide/kit.hpp"

namespace gridbox::dig {

/// Describes a numeric setting of a hide method: its name, its range and its default.
struct Parameter {
  std::string_view name;
  std::string_view about;
  double least = 0;
  double most = 1;
  double usual = 0;  ///< The default value.
};

inline constexpr Parameter kTopLootShare{
    .name = "topLTPer", .about = "the share of surface tiles that hold pebble", .usual = 0.5};

/// The values that a user has given to a hide method's parameters, by name.
struct Params {
  std::map<std::string, double, std::less<>> values = {};

  /// Returns the parameter's value, clamped to its range, so that a method need not check it.
  [[nodiscard]] double operator[](const Parameter& parameter) const;

  bool operator==(const Params&) const = default;
};

/// An algorithm that distributes pebble among a stack's tiles. It must hide exactly the total, in a
/// stack of any size.
///
/// Each file `methods/NAME.cpp` defines `HideMethod methods::NAME()`, and the build lists them.
struct HideMethod {
  std::string_view name;
  std::string_view summary;
  std::vector<Parameter> parameters = {};
  void (*hide)(HideKit& kit, const Params& params) = nullptr;

  [[nodiscard]] PebbleMap operator()(StackSize size, Pebble total, std::uint64_t seed,
                                     const Params& params = {}) const;
};

inline constexpr std::string_view kDefaultMethod = "normal1";

/// Returns all built-in methods, sorted by name.
[[nodiscard]] std::span<const HideMethod> hide_methods();
[[nodiscard]] Result<const HideMethod*> find_method(std::string_view name);

}  // namespace gridbox::dig
