#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/error.hpp"
#include "dig/hide/kit.hpp"
#include "dig/land.hpp"

namespace gridbox::dig {

/// A number that tunes a hide method.
struct Parameter {
  std::string_view name;
  std::string_view about;
  double least = 0;
  double most = 1;
  double usual = 0;  ///< Its value when none is given.
};

inline constexpr Parameter kTopLootShare{
    .name = "topLTPer", .about = "the share of surface tiles that hold pebble", .usual = 0.5};

/// Values for parameters, by name.
struct Params {
  std::map<std::string, double, std::less<>> values = {};

  /// Held within the parameter's range, so that a method need not check it.
  [[nodiscard]] double operator[](const Parameter& parameter) const;

  bool operator==(const Params&) const = default;
};

/// A way to spread a stack's pebble. It hides exactly the total, whatever the size.
///
/// Each file `methods/NAME.cpp` defines `HideMethod methods::NAME()`, and the build lists them.
struct HideMethod {
  std::string_view name;
  std::string_view summary;
  std::vector<Parameter> parameters = {};
  void (*hide)(HideKit& kit, const Params& params) = nullptr;

  [[nodiscard]] Land operator()(Size size, Pebble total, std::uint64_t seed,
                                const Params& params = {}) const;
};

inline constexpr std::string_view kDefaultMethod = "normal1";

/// The built-in methods, by name.
[[nodiscard]] std::span<const HideMethod> hide_methods();
[[nodiscard]] Result<const HideMethod*> find_method(std::string_view name);

}  // namespace gridbox::dig
