#pragma once

#include <cstdint>
#include <vector>

#include "graph/play/session.hpp"
#include "graph/scene/sheet.hpp"

namespace gridbox::graph {

/// How much of the network is drawn. It falls as the count of structs on the screen rises, which
/// bounds the cost of a frame in any world.
enum class Detail : std::uint8_t {
  Full,     ///< Circles, and connections with their marks.
  Sketch,   ///< Dots and hairlines.
  Summary,  ///< Only the ground, tinted by how many structs stand on it.
};

/// The soil under the screen as a small picture, with a square of tiles to each cell.
struct Ground {
  struct Cell {
    std::uint8_t tended = 0;   ///< 255 where the tile gives all that it can.
    std::uint8_t structs = 0;  ///< In a summary, how many stand here, up to 255.
    std::uint8_t surface = 0;  ///< One more than its `Surface`, or 0 on Classic's plain.
  };

  Tile corner;
  int tiles_per_cell = 1;
  int columns = 0;
  int rows = 0;
  std::vector<Cell> cells;
};

struct Scene {
  Detail detail = Detail::Full;
  Ground ground;
  std::vector<Shape> shapes;
};

/// Chooses what to draw. Nothing outside the screen is visited.
[[nodiscard]] Scene compose(const Session& session);

/// The whole network as a small picture, and the camera that it is seen through.
struct Minimap {
  Camera camera;
  Ground ground;
  Area structs;  ///< While all of this is on the screen, there is no need for a minimap.
};

[[nodiscard]] Minimap overview(const Session& session);

[[nodiscard]] Ground survey(const World& world, const Camera& camera, bool count_structs);

}  // namespace gridbox::graph
