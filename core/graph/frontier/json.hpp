#pragma once

// The JSON form of a run, and the checks that a loaded run must pass.

#include <set>

#include "graph/frontier/run.hpp"
#include "progress/streak.hpp"

namespace gridbox::graph {

constexpr const auto& names_of(TypeTag<Grant> /*tag*/) { return kGrantNames; }

/// The saved form of a `TileMap`. It has one of `kSurfaceSigns` for each tile, row by row.
struct TileMapDto : Area {
  std::string surfaces;
};
BOOST_DESCRIBE_STRUCT(TileMapDto, (Area), (surfaces))

inline TileMapDto to_dto(const TileMap& map, TypeTag<TileMap> /*tag*/) {
  TileMapDto dto{map.area, ""};
  for (const Surface it : map.surfaces) dto.surfaces += kSurfaceSigns[std::to_underlying(it)];
  return dto;
}

inline Result<TileMap> from_dto(const TileMapDto& dto, TypeTag<TileMap> /*tag*/) {
  const std::int64_t tiles = std::int64_t{std::max(0, dto.width())} * dto.height();
  if (tiles <= 0 || tiles != std::ssize(dto.surfaces) ||
      dto.surfaces.find_first_not_of(kSurfaceSigns) != std::string::npos) {
    return fail(untranslated("it must have a surface for each tile"));
  }
  TileMap map{.area = dto};
  for (const char sign : dto.surfaces) {
    map.surfaces.push_back(static_cast<Surface>(kSurfaceSigns.find(sign)));
  }
  return map;
}

BOOST_DESCRIBE_STRUCT(Terrain, (), (maps))
BOOST_DESCRIBE_STRUCT(FrontierMap, (), (terrain, sites))

BOOST_DESCRIBE_STRUCT(RunOptions, (), (seed, is_calm, day))
inline void validate(const RunOptions& it, Validator& validator) {
  validator.range(0, kLastDay, it.day);
}

BOOST_DESCRIBE_ENUM(MapEventKind, Flood, Drought, Festival)
BOOST_DESCRIBE_STRUCT(MapEvent, (), (kind, center, begins))
inline void validate(const MapEvent& event, Validator& validator) {
  validator.range<std::int64_t>(0, kMaxTicks, event.begins);
}

[[nodiscard]] inline bool are_within(const std::vector<int>& values, int min, int max) {
  return std::ranges::all_of(values, [=](int value) { return value >= min && value <= max; });
}

BOOST_DESCRIBE_STRUCT(Supplies, (), (pieces, soil_percent, command_output))
inline void validate(const Supplies& it, Validator& validator) {
  constexpr int kMaxPieces = 100'000'000;
  validator.require(it.pieces,
                    it.pieces.size() == kStructSpecs.size() && are_within(it.pieces, 0, kMaxPieces),
                    "must have a count for each kind");
  validator.range(1, 100, it.soil_percent);
  validator.range(1, Supplies::kMaxCommandOutput, it.command_output);
}

BOOST_DESCRIBE_STRUCT(RunConditions, (), (tick, burns, event))
inline void validate(const RunConditions& it, Validator& validator) {
  validator.range<std::int64_t>(0, kMaxTicks, it.tick);
  validator.require(it.burns, are_within(it.burns, 1, kMaxBurn), "is out of range");
}

BOOST_DESCRIBE_STRUCT(ReplayFrame, (RunConditions), (layout))

BOOST_DESCRIBE_STRUCT(FrontierRun, (RunConditions),
                      (terms, map, supplies, strain, burned, awaits_grant, carried_over, film))

inline void validate(const FrontierRun& run, Validator& validator) {
  validate(static_cast<const RunConditions&>(run), validator);
  validator.range<std::int64_t>(0, kMaxCount, run.burned);
  validator.range<std::int64_t>(-schedule::kEnd, run.tick, run.carried_over);
  validator.require(run.film, run.film.size() <= FrontierRun::kMaxReplayFrames, "is too long");
  const auto has_too_many = [&run](const ReplayFrame& it) {
    return it.burns.size() > run.burns.size();
  };
  validator.require(run.film, std::ranges::none_of(run.film, has_too_many), "has too many beacons");

  // Once a calm run's schedule has ended, nothing depends on its seed, so any map is playable.
  const bool is_free_play = run.terms.is_calm && run.tick >= schedule::kEnd;
  validator.require(run.map, is_free_play || run.has_generated_map(), "must follow from the seed");

  const std::set<Tile> sites(run.map.sites.begin(), run.map.sites.end());
  validator.require(run.map,
                    !run.map.terrain.is_plain() && sites.size() == run.map.sites.size() &&
                        !sites.contains({}) && sites.size() >= run.burns.size(),
                    "must have a site for each beacon");
  validator.require(run.strain, !run.strain.empty() && run.strain.size() == run.burns.size(),
                    "must be one for each beacon");
  const int max_strain = run.terms.is_calm ? 0 : FrontierRun::kMaxStrain;
  validator.require(run.strain, are_within(run.strain, FrontierRun::kNewStrain, max_strain),
                    "is out of range");
}

}  // namespace gridbox::graph
