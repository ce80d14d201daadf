#pragma once

// The JSON form of the rules' types, in saves, requests and views.

#include "common/message.hpp"
#include "dig/hide/method.hpp"
#include "dig/rules/view.hpp"

namespace gridbox::dig {

inline const auto& names_of(TypeTag<ShapeMethod> /*tag*/) { return kShapeMethodNames; }
inline const auto& names_of(TypeTag<Tool> /*tag*/) { return kToolNames; }
BOOST_DESCRIBE_ENUM(MoveKind, Dig, Drop, Scan, Core, Charge, Dowse, Climb, Leave)
BOOST_DESCRIBE_ENUM(GoalKind, Gather, Hunt, Quota)
BOOST_DESCRIBE_ENUM(ClueKind, None, Distance, Neighbours, Scripted)
BOOST_DESCRIBE_ENUM(ClueStyle, Around, Lines, Knight, Parity, MissesOnly)
BOOST_DESCRIBE_ENUM(HazardKind, Gas, Water, CaveIn)
BOOST_DESCRIBE_ENUM(HazardSign, Hiss, WaterWest, WaterEast)
BOOST_DESCRIBE_ENUM(EndReason, Spent, Cleared, OutOfReach, Found, Passed, Left, Decided)
BOOST_DESCRIBE_ENUM(EventKind, Crack, Burst, Drop, Climb, Scan, Blast, Gas, Water, CaveIn, Help,
                    Quota, Streak, Cleared, Flawless, Flag, Unflag, Deal, Purchase, Treasure,
                    Triumph, Finish, Blank)

BOOST_DESCRIBE_STRUCT(Move, (), (act, tile))
BOOST_DESCRIBE_STRUCT(TileAddress, (), (layer, tile))
BOOST_DESCRIBE_STRUCT(PebbleSummary, (), (pebble, loot_tiles))
BOOST_DESCRIBE_STRUCT(Hazard, (), (danger, zone, tile))
BOOST_DESCRIBE_STRUCT(Event, (), (kind, tile, pebble, digs, multiplier, tool))
BOOST_DESCRIBE_STRUCT(TileOffset, (), (x, y))

BOOST_DESCRIBE_STRUCT(HidePattern, (), (method, side, amount))
void inline_fields(TypeTag<HidePattern>);

BOOST_DESCRIBE_STRUCT(RoundTerms, (), (size, total, hardness, digs, drop_cost))
inline void validate(const RoundTerms& terms, Validator& validator) {
  validator.range<Pebble>(0, kMaxPebble, terms.total);
  validator.range(1, kMaxDigs, terms.digs);
  validator.range(0, kMaxDigs, terms.drop_cost);
}

BOOST_DESCRIBE_STRUCT(StackSize, (), (width, height, depth))
void inline_fields(TypeTag<StackSize>);
inline void validate(const StackSize& size, Validator& validator) {
  validator.range(1, kMaxPlayable.width, size.width);
  validator.range(1, kMaxPlayable.height, size.height);
  validator.range(1, kMaxPlayable.depth, size.depth);
}

BOOST_DESCRIBE_STRUCT(HitPointRange, (), (softest, hardest))
void inline_fields(TypeTag<HitPointRange>);
inline void validate(const HitPointRange& hardness, Validator& validator) {
  validator.range(1, kMaxHitPoints, hardness.softest);
  validator.range(hardness.softest, kMaxHitPoints, hardness.hardest);
}

/// In JSON, a `TileSet` is the list of its tiles' numbers in ascending order.
inline std::vector<int> to_dto(TileSet tiles, TypeTag<TileSet> /*tag*/) { return tiles.numbers(); }
inline Result<TileSet> from_dto(const std::vector<int>& numbers, TypeTag<TileSet> /*tag*/) {
  const auto fits = [](int tile) { return tile >= 0 && tile < TileSet::kCapacity; };
  if (!std::ranges::all_of(numbers, fits)) {
    return fail(untranslated("it names a tile that no layer has"));
  }
  return TileSet::of(numbers);
}

/// In JSON, a `PebbleMap` is a list of layers from the surface down, each with its tiles row by
/// row.
inline std::vector<std::span<const Pebble>> to_dto(const PebbleMap& map,
                                                   TypeTag<PebbleMap> /*tag*/) {
  std::vector<std::span<const Pebble>> layers(map.size().depth);
  for (int z = 0; z < map.size().depth; ++z) layers[z] = map.layer(z);
  return layers;
}

inline decltype(Params::values) to_dto(const Params& params, TypeTag<Params> /*tag*/) {
  return params.values;
}
inline Result<Params> from_dto(decltype(Params::values) values, TypeTag<Params> /*tag*/) {
  return Params{std::move(values)};
}

BOOST_DESCRIBE_STRUCT(TileView, (),
                      (damage, digs, pebble, clue, pebble_below, holds_pebble, flagged, is_boulder,
                       is_in_zone, is_trap, is_spent, sign, label, special))
BOOST_DESCRIBE_STRUCT(LayerView, (), (left, won, tiles))
BOOST_DESCRIBE_STRUCT(ToolView, (), (tool, rule, bonus, act, level, uses_left, can_use))
BOOST_DESCRIBE_STRUCT(HazardView, (), (kind, rule))
BOOST_DESCRIBE_STRUCT(MultiplierView, (), (pebble, multiplier, streak, streak_length))
BOOST_DESCRIBE_STRUCT(RoundView, (),
                      (terms, clue, clue_style, counted, goal, quota, drop_digs, hazard, layer,
                       digs_left, spared, score, scoring, ending, is_won, can_drop, can_leave,
                       drop_forfeits, last_move, tools, layers))

}  // namespace gridbox::dig
