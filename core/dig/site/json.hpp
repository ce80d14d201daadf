#pragma once

// The JSON of a site, in saves and in questions for the analyst.

#include "dig/json.hpp"
#include "dig/site/site.hpp"

namespace gridbox::dig {

inline constexpr int kMostLayers = 5;
inline constexpr int kMostWorth = 99;

inline const auto& names_of(As<Method> /*as*/) { return kMethodNames; }
inline const auto& names_of(As<Tool> /*as*/) { return kToolNames; }
BOOST_DESCRIBE_ENUM(Danger, Gas, Water, CaveIn)
BOOST_DESCRIBE_ENUM(Sign, Hiss, WaterWest, WaterEast)

/// The tiles' numbers, lowest first.
std::vector<int> to_form(Tiles tiles, As<Tiles> /*as*/);
Result<Tiles> from_form(const std::vector<int>& numbers, As<Tiles> /*as*/);

BOOST_DESCRIBE_STRUCT(Pattern, (), (method, side, amount))
void inline_fields(As<Pattern>);

BOOST_DESCRIBE_STRUCT(Plot, (), (pattern, worths, digs, quota, most_spared, danger))
void limit(const Plot& plot, Limits& limits);

BOOST_DESCRIBE_STRUCT(Hazard, (), (danger, zone, tile))
BOOST_DESCRIBE_STRUCT(Bed, (), (pebble, boulder, hazard))

BOOST_DESCRIBE_STRUCT(Outfit, (), (belt, digs))
void limit(const Outfit& outfit, Limits& limits);

/// A site holds its whole stack, not a seed, so that tuning cannot change a saved one.
struct SiteForm {
  Plot plot;
  std::vector<Bed> beds;
  Outfit outfit;
  std::vector<Move> moves;
  std::vector<Tiles> flags;  ///< Of each layer.
};
BOOST_DESCRIBE_STRUCT(SiteForm, (), (plot, beds, outfit, moves, flags))
void limit(const SiteForm& form, Limits& limits);
SiteForm to_form(const Site& site, As<Site> /*as*/);
Result<Site> from_form(const SiteForm& form, As<Site> /*as*/);

}  // namespace gridbox::dig
