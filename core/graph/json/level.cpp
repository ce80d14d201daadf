#include "graph/json/level.hpp"

#include "common/base64.hpp"
#include "graph/level/file.hpp"

namespace gridbox::graph::json {

Json write(const Level& level) {
  const Level::Puzzle& puzzle = level.puzzle;
  Json burns = Json::array();
  for (const Level::Beacon& beacon : puzzle.beacons) burns.push_back(beacon.burn / 10.0);
  Json pieces = Json::array();
  for (const Kind kind : puzzle.pieces) pieces.push_back(kKindNames.of(kind));
  return {{"name", level.name},
          {"idea", level.idea},
          {"rows", rows_of(puzzle)},
          {"burns", burns},
          {"command", puzzle.command_output / 10.0},
          {"soil", puzzle.soil_percent},
          {"pieces", pieces},
          {"threeStarCost", level.stars ? Json(level.stars->three) : Json()}};
}

Result<Level> read_level_request(const JsonReader& from) {
  if (from.has("query")) return level_from_query(from.text("query"));
  if (from.has("bytes")) return read_level(from_base64(from.text("bytes")).value_or(""));
  return read_level(from.text("file"));
}

}  // namespace gridbox::graph::json
