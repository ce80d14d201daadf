#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <vector>

#include "common/names.hpp"
#include "dig/hide/figure.hpp"
#include "dig/site/hazard.hpp"

namespace gridbox::dig {

/// The hide methods that Expedition uses.
enum class Method : std::uint8_t { Corners, Fault, Fossil, Mirror, Pockets, Ring, Rooks, Seam };
inline constexpr Names<Method, 8> kMethodNames{
    {"corners", "fault", "fossil", "mirror", "pockets", "ring", "rooks", "seam"}};

[[nodiscard]] Figure figure_of(Method method);

/// The rule by which a site's pebble is hidden.
struct Pattern {
  Method method = Method::Pockets;
  int side = 7;    ///< Layers are square.
  int amount = 2;  ///< See `Figure`.

  auto operator<=>(const Pattern&) const = default;
};

/// How many of a layer's tiles hold pebble.
[[nodiscard]] int finds_of(Pattern pattern);

/// What a player is told of a site before going there.
struct Plot {
  Pattern pattern;
  std::vector<int> worths = {1};  ///< Of a find in each layer, the surface first.
  int digs = 1;
  int quota = 1;
  int most_spared = 0;  ///< The digs that can be carried on to the next site.
  std::optional<Danger> danger = std::nullopt;  ///< Each layer has one.

  [[nodiscard]] Size size() const {
    return {
        .width = pattern.side, .height = pattern.side, .depth = static_cast<int>(worths.size())};
  }

  [[nodiscard]] int total() const;

  bool operator==(const Plot&) const = default;
};

/// The digs that a plot's quota takes, if a layer costs this many misses and the richest are
/// worked first.
[[nodiscard]] double digs_for_quota(const Plot& plot, double misses);

/// What a layer hides.
struct Bed {
  Tiles pebble;
  Tiles boulder;
  std::optional<Hazard> hazard = std::nullopt;

  bool operator==(const Bed&) const = default;
};

[[nodiscard]] Bed bed_of(const Sketch& sketch);

/// Hides pebble and hazards in a plot, with no thought for fairness.
[[nodiscard]] std::vector<Bed> bury(const Plot& plot, Random& random);

}  // namespace gridbox::dig
