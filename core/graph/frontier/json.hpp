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

BOOST_DESCRIBE_STRUCT(ReplayFrame, (), (tick, layout))
inline void validate(const ReplayFrame& frame, Validator& validator) {
  validator.range<std::int64_t>(0, kMaxTicks, frame.tick);
}

BOOST_DESCRIBE_STRUCT(FrontierRun, (), (terms, map, tick, grants, burns, strain, burned, film))

inline void validate(const FrontierRun& run, Validator& validator) {
  validator.range<std::int64_t>(0, kMaxTicks, run.tick);
  validator.range<std::int64_t>(0, kMaxCount, run.burned);
  validator.require(run.film, run.film.size() <= FrontierRun::kMaxReplayFrames, "is too long");

  const std::int64_t last_event = std::min(run.tick, FrontierRun::kLastEventTick);
  const std::int64_t offers =
      (last_event / FrontierRun::kTicksPerMilestone) - std::ssize(run.grants);
  // Once a calm run's schedule has ended, nothing depends on its seed, so any map is playable.
  const bool is_free_play = run.terms.is_calm && last_event == FrontierRun::kLastEventTick;
  validator.require(run.grants, offers <= 1 && (offers >= 0 || is_free_play),
                    "must be one for each milestone");
  validator.require(run.map, is_free_play || run.has_generated_map(), "must follow from the seed");
  validator.require(run.burns,
                    is_free_play || run.burns == FrontierRun::burns_at(run.terms.seed, run.tick),
                    "must follow from the seed");

  const std::set<Tile> sites(run.map.sites.begin(), run.map.sites.end());
  validator.require(run.map,
                    !run.map.terrain.is_plain() && sites.size() == run.map.sites.size() &&
                        !sites.contains({}) && sites.size() >= run.burns.size(),
                    "must have a site for each beacon");
  validator.require(run.strain, !run.strain.empty() && run.strain.size() == run.burns.size(),
                    "must be one for each beacon");

  const auto are_within = [](const std::vector<int>& values, int max) {
    return std::ranges::all_of(values, [max](int value) { return value >= 0 && value <= max; });
  };
  validator.require(run.burns, are_within(run.burns, kMaxBurn), "is out of range");
  validator.require(run.strain, are_within(run.strain, run.terms.is_calm ? 0 : run.max_strain()),
                    "is out of range");
}

}  // namespace gridbox::graph
