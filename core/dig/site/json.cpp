#include "dig/site/json.hpp"

#include <algorithm>

#include "dig/expedition/route.hpp"

namespace gridbox::dig {
namespace {

bool lies_within(const Bed& bed, Tiles layer) {
  if (((bed.pebble | bed.boulder) - layer).any()) return false;
  if (!bed.hazard) return true;
  const auto [danger, zone, tile] = *bed.hazard;
  return !(zone - layer).any() && tile >= 0 && tile < Tiles::kCapacity && zone.has(tile);
}

}  // namespace

std::vector<int> to_form(Tiles tiles, As<Tiles> /*as*/) { return tiles.numbers(); }

Result<Tiles> from_form(const std::vector<int>& numbers, As<Tiles> /*as*/) {
  Tiles tiles;
  for (const int tile : numbers) {
    if (tile < 0 || tile >= Tiles::kCapacity) return fail("it names a tile that no layer has");
    tiles |= Tiles::of(tile);
  }
  return tiles;
}

void limit(const Plot& plot, Limits& limits) {
  limits.require(plot.pattern, expedition::is_in_use(plot.pattern),
                 "must be one that Expedition uses");
  const auto is_worth = [](int worth) { return worth >= 1 && worth <= kMostWorth; };
  limits.require(plot.worths,
                 !plot.worths.empty() && plot.worths.size() <= kMostLayers &&
                     std::ranges::all_of(plot.worths, is_worth),
                 "must be 1 to 5 numbers from 1 to 99");
  limits.range(1, kMaxDigs, plot.digs);
  limits.range(1, kMostLayers * kMostWorth * Tiles::kCapacity, plot.quota);
  limits.range(0, kMaxDigs, plot.most_spared);
}

void limit(const Outfit& outfit, Limits& limits) {
  const auto is_single = [&outfit](Tool tool) {
    return std::ranges::count(outfit.belt, tool) == 1;
  };
  limits.require(
      outfit.belt,
      outfit.belt.size() <= expedition::kLongestBelt && std::ranges::all_of(outfit.belt, is_single),
      "must have up to 3 tools, each once");
  limits.range(0, kMaxDigs, outfit.digs);
}

void limit(const SiteForm& form, Limits& limits) {
  const Tiles layer = Grid(form.plot.size()).all();
  const auto fits = [layer](const Bed& bed) { return lies_within(bed, layer); };
  const std::size_t depth = form.plot.worths.size();
  limits.require(form.beds, form.beds.size() == depth && std::ranges::all_of(form.beds, fits),
                 "must be one for each layer, and lie within it");
  limits.require(form.flags, form.flags.size() == depth, "must be a list for each layer");
}

SiteForm to_form(const Site& site, As<Site> /*as*/) {
  SiteForm form{.plot = site.plot(),
                .beds = site.beds(),
                .outfit = site.outfit(),
                .moves = site.moves(),
                .flags = {}};
  for (int z = 0; z < site.plot().size().depth; ++z) form.flags.push_back(site.flags(z));
  return form;
}

Result<Site> from_form(const SiteForm& form, As<Site> /*as*/) {
  Site site(form.plot, form.beds, form.outfit);
  for (const Move move : form.moves) {
    const Result<Effects> played = site.play(move);
    if (!played) return fail("its moves cannot be replayed: " + played.error().message);
  }
  for (int z = 0; z < form.plot.size().depth; ++z) {
    site.plant(z, form.flags[z]);
    if (site.flags(z) != form.flags[z]) return fail("its flags must be on standing tiles");
  }
  return site;
}

}  // namespace gridbox::dig
