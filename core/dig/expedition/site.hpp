#pragma once

#include <optional>
#include <vector>

#include "dig/expedition/boss.hpp"
#include "dig/rules/round.hpp"

namespace gridbox::dig::expedition {

/// The description of a site that the player sees before choosing to go there.
struct SiteSpec {
  HidePattern pattern;
  std::vector<int> worths = {1};  ///< The pebble in one find of each layer, from the surface down.
  int digs = 1;
  int quota = 1;
  int most_spared = 0;  ///< The most unused digs that the player can take to the next site.
  std::optional<HazardKind> danger = std::nullopt;  ///< If this is set, each layer has a hazard.
  std::optional<Boss> boss = std::nullopt;

  [[nodiscard]] StackSize size() const {
    return {
        .width = pattern.side, .height = pattern.side, .depth = static_cast<int>(worths.size())};
  }

  [[nodiscard]] int total_pebble() const;

  bool operator==(const SiteSpec&) const = default;
};

/// Where the pebble, the boulder and the hazard are in one layer of a site.
struct SiteLayer {
  TileSet pebble;
  TileSet boulder;
  std::optional<Hazard> hazard = std::nullopt;

  bool operator==(const SiteLayer&) const = default;
};

/// Places a site's pebble and hazards at random, without checking that the site can be won.
[[nodiscard]] std::vector<SiteLayer> deal_layers(const SiteSpec& spec, Random& random);

/// The tools and the extra digs that a player brings to a site.
struct Equipment {
  ToolBelt belt = {};
  int digs = 0;

  bool operator==(const Equipment&) const = default;
};

/// Makes the round that is played at a site. This is where Expedition's rules are set.
[[nodiscard]] Round round_at(const SiteSpec& spec, const std::vector<SiteLayer>& layers,
                             const Equipment& equipment);

/// Whether the quota needs the layers below, and the player has few digs more than those will take.
/// This uses only what the player can see.
[[nodiscard]] bool should_drop_soon(const Round& round);

/// One stop of an expedition: what was dealt there, and the round that is played on it.
struct Site {
  SiteSpec spec = {};
  std::vector<SiteLayer> layers = {{}};
  Equipment equipment = {};
  Round round = round_at(spec, layers, equipment);

  bool operator==(const Site&) const = default;
};

}  // namespace gridbox::dig::expedition
