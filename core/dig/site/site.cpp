#include "dig/site/site.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "dig/words.hpp"

namespace gridbox::dig {

Site::Site(Plot plot, std::vector<Bed> beds, Outfit outfit)
    : plot_(std::move(plot)),
      beds_(std::move(beds)),
      outfit_(std::move(outfit)),
      works_(beds_.size()),
      digs_left_(plot_.digs + outfit_.digs) {
  if (!has(Tool::Canary)) return;
  for (std::size_t z = 0; z < beds_.size(); ++z) {
    if (const std::optional<Hazard>& hazard = beds_[z].hazard) works_[z].shown = hazard->zone;
  }
}

Result<Effects> Site::play(Move move) {
  if (auto ok = check(move.act); !ok) return fail(ok.error());
  if (auto ok = check_tile(move); !ok) return fail(ok.error());
  Effects effects;
  switch (move.act) {
    case Act::Dig:
      dig(move.tile, effects);
      break;
    case Act::Drop:
      drop(move.tile, effects);
      break;
    case Act::Scan:
      works_[layer_].shown |= grid().patch(move.tile);
      break;
    case Act::Core:
      for (int z = layer_; z < plot_.size().depth; ++z) count(z, Tiles::of(move.tile));
      break;
    case Act::Charge:
      digs_left_ -= kChargeDigs;
      open(grid().row_of(move.tile), effects);
      break;
    case Act::Dowse:
      works_[layer_].shown |= grid().reach(move.tile, pebble_left(layer_) - works_[layer_].shown);
      break;
    case Act::Climb:
      --layer_;
      break;
    case Act::Leave:
      break;
  }
  digs_left_ = std::max(0, digs_left_);
  moves_.push_back(move);
  return effects;
}

Result<> Site::check(Act act) const {
  if (is_over()) return fail(words::kSiteIsOver);
  if (act == Act::Dig) return {};
  if (act == Act::Leave) return won_ < plot_.quota ? fail(words::kQuotaIsNotMet) : Result<>();
  if (act == Act::Drop) {
    if (!has_layer_below()) return fail(words::kBottomLayer);
    return works_[layer_].holes.any() ? Result<>() : fail(words::kNotBurst);
  }
  if (!is_ready(act)) return fail(words::kToolIsNotReady);
  if (act == Act::Climb && layer_ == 0) return fail(words::kTopLayer);
  if (act == Act::Charge && digs_left_ < kChargeDigs) return fail(words::kChargeIsTooDear);
  return {};
}

Result<> Site::check_tile(Move move) const {
  if (move.tile < 0 || move.tile >= plot_.size().area()) return fail(words::kNoSuchTile);
  const bool is_hole = works_[layer_].holes.has(move.tile);
  if (move.act == Act::Dig && is_hole) return fail(words::kAlreadyBurst);
  if (move.act == Act::Drop && !is_hole) return fail(words::kNotBurst);
  return {};
}

bool Site::is_ready(Act act) const { return is_unused(outfit_.belt, moves_, act); }

bool Site::is_over() const {
  if (digs_left_ == 0 || (!moves_.empty() && moves_.back().act == Act::Leave)) return true;
  const int highest = is_ready(Act::Climb) ? std::max(0, layer_ - 1) : layer_;
  for (int z = highest; z < plot_.size().depth; ++z) {
    if (pebble_left(z).any()) return false;
  }
  return true;
}

int Site::spared() const {
  return won_ < plot_.quota ? 0 : std::min(digs_left_, plot_.most_spared);
}

Result<> Site::toggle_flag(int tile) {
  if (auto ok = check(Act::Dig); !ok) return ok;
  if (auto ok = check_tile({.act = Act::Dig, .tile = tile}); !ok) return ok;
  Tiles& flags = works_[layer_].flags;
  flags = flags.has(tile) ? flags - Tiles::of(tile) : flags | Tiles::of(tile);
  return {};
}

Site Site::rewound(std::size_t moves) const {
  Site earlier(plot_, beds_, outfit_);
  for (std::size_t i = 0; i < moves; ++i) std::ignore = earlier.play(moves_[i]);
  return earlier;
}

/// Only a dig sets a hazard off. A tile that bursts in any other way takes its hazard with it.
void Site::dig(int tile, Effects& effects) {
  const Bed& bed = beds_[layer_];
  --digs_left_;
  if (bed.hazard && bed.hazard->is_set_off(tile, works_[layer_].holes)) {
    effects.set_off = bed.hazard->danger;
    digs_left_ += has(Tool::Helmet) ? kHelmetDigs : -toll_of(bed.hazard->danger);
    if (has(Tool::Helmet)) effects.helped.push_back(Tool::Helmet);
  }

  streak_ = bed.pebble.has(tile) ? streak_ + 1 : 0;
  if (has(Tool::Charm) && streak_ > 0 && streak_ % kCharmFinds == 0) {
    ++digs_left_;
    effects.helped.push_back(Tool::Charm);
  }

  enter(tile, effects);
}

void Site::drop(int tile, Effects& effects) {
  digs_left_ -= drop_cost();
  ++layer_;
  enter(tile, effects);
}

/// Bursts the tile that the player digs, or lands on.
void Site::enter(int tile, Effects& effects) {
  open(Tiles::of(tile), effects);
  const Tiles loose = grid().around(tile) - works_[layer_].holes;
  if (has(Tool::Trowel) && loose.any() && !(loose & pebble_left(layer_)).any()) {
    open(loose, effects);
    effects.helped.push_back(Tool::Trowel);
  }
  if (std::exchange(works_[layer_].is_entered, true) || !has(Tool::Lantern)) return;
  works_[layer_].shown |= grid().patch(tile);
  effects.helped.push_back(Tool::Lantern);
}

/// Bursts tiles of the player's layer.
void Site::open(Tiles tiles, Effects& effects) {
  tiles -= works_[layer_].holes;
  effects.burst |= tiles;
  burst(layer_, tiles, effects);
  if (!has(Tool::Auger) || !has_layer_below() || !(tiles & pebble_left(layer_ + 1)).any()) return;
  burst(layer_ + 1, tiles & pebble_left(layer_ + 1), effects);
  effects.helped.push_back(Tool::Auger);
}

void Site::burst(int layer, Tiles tiles, Effects& effects) {
  const int finds = (tiles & pebble_left(layer)).count();
  won_ += finds * plot_.worths[layer];
  works_[layer].holes |= tiles;
  works_[layer].flags -= tiles;
  count(layer, tiles);
  if (has(Tool::Broom) && finds > 0 && !pebble_left(layer).any()) {
    digs_left_ += kBroomDigs;
    effects.helped.push_back(Tool::Broom);
  }
  if (layer == plot_.size().bottom()) return;
  works_[layer + 1].shown |= tiles;
  if (has(Tool::Echo)) count(layer + 1, tiles);
}

void Site::count(int layer, Tiles tiles) {
  works_[layer].counted |= tiles;
  works_[layer].shown |= tiles;
}

Tiles Site::pebble_left(int layer) const { return beds_[layer].pebble - works_[layer].holes; }

Knowledge Site::knowledge_of(int layer) const {
  const Bed& bed = beds_[layer];
  const Works& works = works_[layer];
  const Grid tiles = grid();
  Knowledge known{.holes = works.holes,
                  .shown = works.shown,
                  .full = bed.pebble & works.shown,
                  .boulder = bed.boulder & works.holes,
                  .finds_left = pebble_left(layer).count(),
                  .worth = static_cast<double>(plot_.worths[layer])};
  for (const int tile : works.counted) {
    const Tiles around = tiles.around(tile);
    known.counts.push_back(
        {.tile = tile, .around = around, .pebble = (around & bed.pebble).count()});
  }
  if (!bed.hazard) return known;

  const bool is_hidden = bed.hazard->danger != Danger::CaveIn;
  Tiles suspects = bed.hazard->suspects(works.holes, tiles);
  if (is_hidden && has(Tool::Canary)) suspects = suspects & Tiles::of(bed.hazard->tile);
  known.threat = {.suspects = suspects,
                  .chance = is_hidden ? 1.0 / std::max(1, suspects.count()) : 1,
                  .toll = has(Tool::Helmet) ? -kHelmetDigs : toll_of(bed.hazard->danger)};
  return known;
}

Position Site::position() const {
  Position position{.size = plot_.size(),
                    .pattern = plot_.pattern,
                    .layer = layer_,
                    .digs = digs_left_,
                    .need = std::max(0, plot_.quota - won_),
                    .most_spared = plot_.most_spared,
                    .belt = outfit_.belt,
                    .drop_cost = drop_cost()};
  for (int z = 0; z < plot_.size().depth; ++z) position.layers.push_back(knowledge_of(z));
  for (const Act act : kActs) {
    if (check(act)) position.acts.push_back(act);
  }
  return position;
}

}  // namespace gridbox::dig
