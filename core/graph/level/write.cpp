#include <optional>

#include "common/base64.hpp"
#include "common/query.hpp"
#include "graph/level/level_file.hpp"
#include "graph/simulation/script.hpp"

namespace gridbox::graph {
namespace {

/// Every level file that is written ends with this line. A link that lacks it has been truncated.
constexpr std::string_view kLastLine = "\nend\n";

std::string decimal(TenthsPerSecond rate) {
  return std::to_string(rate / 10) + (rate % 10 == 0 ? "" : "." + std::to_string(rate % 10));
}

char letter_of(std::size_t beacon) { return static_cast<char>('A' + beacon); }

}  // namespace

std::vector<std::string> rows_of(const Level::Puzzle& puzzle) {
  const Area& area = puzzle.map.area;
  std::vector<std::string> rows(area.height(), std::string(area.width(), ' '));
  const auto sign = [&](Tile tile) -> char& {
    return rows[tile.y - area.low.y][tile.x - area.low.x];
  };
  area.for_each_tile(
      [&](Tile tile) { sign(tile) = kSurfaceSigns[static_cast<int>(puzzle.map.at(tile))]; });
  sign({}) = kCommandSign;
  for (std::size_t i = 0; i < puzzle.beacons.size(); ++i) {
    sign(puzzle.beacons[i].tile) = letter_of(i);
  }
  return rows;
}

std::string write_level(const Level& level) {
  const Level::Puzzle& puzzle = level.puzzle;
  std::string text;
  const auto field = [&text](const std::string& key, const std::string& value) {
    if (!value.empty()) text += key + ": " + value + "\n";
  };
  std::string pieces;
  for (const StructKind kind : puzzle.pieces) pieces += " " + std::string(kKindNames.of(kind));

  field("format", "1");
  field("name", level.name);
  field("idea", level.idea);
  field("tip", level.tip);
  field("command", decimal(puzzle.command_output));
  field("soil", std::to_string(puzzle.soil_percent) + "%");
  field("pieces", pieces.empty() ? "none" : pieces.substr(1));
  if (level.stars) {
    field("stars", std::to_string(level.stars->three) + " " + std::to_string(level.stars->two));
  }
  for (std::size_t i = 0; i < puzzle.beacons.size(); ++i) {
    field(std::string("beacon ") + letter_of(i), decimal(puzzle.beacons[i].burn));
  }
  for (const PlacedStruct& placed : level.guide.structs) field("guide", script_line(placed));
  for (const Connection& link : level.guide.connections) field("guide", script_line(link));
  text += "map:";
  for (const std::string& row : rows_of(puzzle)) text += "\n" + row;
  return text + std::string(kLastLine);
}

std::string level_query(const Level& level) { return "level=" + to_base64(write_level(level)); }

Result<Level> level_from_query(std::string_view text) {
  // This returns the error about the size limit.
  if (text.size() > 2 * kMaxLevelBytes) return read_level(text);
  QueryString query(text);
  const std::optional<std::string> file = from_base64(query.verbatim("level"));
  if (auto ok = query.status(); !ok) return fail(ok.error());
  if (!file) return fail(phrase("graph.link.damaged"));
  if (!file->ends_with(kLastLine)) return fail(phrase("graph.link.cutShort"));
  return read_level(*file);
}

}  // namespace gridbox::graph
