#include "dig/expedition/json.hpp"

#include <algorithm>

#include "dig/expedition/site_plan.hpp"

namespace gridbox::dig::expedition {
namespace {

constexpr int kMostLayers = 5;
constexpr int kMostWorth = 99;

bool lies_within(const SiteLayer& layer, TileSet all) {
  if (((layer.pebble | layer.boulder) - all).any()) return false;
  if (!layer.hazard) return true;
  const auto [danger, zone, tile] = *layer.hazard;
  return !(zone - all).any() && tile >= 0 && tile < TileSet::kCapacity && zone.has(tile);
}

}  // namespace

void validate(const SiteSpec& spec, Validator& validator) {
  validator.require(spec.pattern, is_in_use(spec.pattern), "must be one that Expedition uses");
  const auto is_worth = [](int worth) { return worth >= 1 && worth <= kMostWorth; };
  validator.require(spec.worths,
                    !spec.worths.empty() && spec.worths.size() <= kMostLayers &&
                        std::ranges::all_of(spec.worths, is_worth),
                    "must be 1 to 5 numbers from 1 to 99");
  validator.range(1, kMaxDigs, spec.digs);
  validator.range(1, kMostScore, spec.quota);
  validator.range(0, kMaxDigs, spec.most_spared);
}

void validate(const Equipment& equipment, Validator& validator) {
  const ToolBelt& belt = equipment.belt;
  const auto has_level = [&belt](Tool tool) { return level_of(belt, tool) <= kTopToolLevel; };
  validator.require(belt,
                    belt.size() <= kSites + 1 && kinds_on(belt).size() <= kLongestBelt &&
                        std::ranges::all_of(belt, has_level),
                    "must have up to 3 tools, each up to 3 times");
  validator.range(0, kMaxDigs, equipment.digs);
}

void validate(const SavedSite& saved, Validator& validator) {
  const TileSet all = LayerBitboards(saved.plot.size()).all();
  const auto fits = [all](const SiteLayer& layer) { return lies_within(layer, all); };
  const std::size_t depth = saved.plot.worths.size();
  validator.require(saved.beds, saved.beds.size() == depth && std::ranges::all_of(saved.beds, fits),
                    "must be one for each layer, and lie within it");
  validator.require(saved.flags, saved.flags.size() == depth, "must be a list for each layer");
}

SavedSite to_dto(const Site& site, TypeTag<Site> /*tag*/) {
  SavedSite saved{.plot = site.spec,
                  .beds = site.layers,
                  .outfit = site.equipment,
                  .moves = site.round.moves(),
                  .flags = std::vector<TileSet>(site.layers.size())};
  for (const auto [layer, tile] : site.round.flags()) saved.flags[layer] |= TileSet::of(tile);
  return saved;
}

Result<Site> from_dto(const SavedSite& saved, TypeTag<Site> /*tag*/) {
  std::vector<TileAddress> flags;
  for (int z = 0; z < std::ssize(saved.flags); ++z) {
    for (const int tile : saved.flags[z]) flags.push_back({.layer = z, .tile = tile});
  }
  Site site{.spec = saved.plot, .layers = saved.beds, .equipment = saved.outfit};
  if (auto ok = site.round.restore(saved.moves, flags); !ok) return fail(ok.error());
  return site;
}

}  // namespace gridbox::dig::expedition
