#include <algorithm>
#include <utility>

#include "dig/hide/random_walk.hpp"
#include "dig/hide/registry.hpp"

namespace gridbox::dig::methods {
namespace {

constexpr Parameter kSeams{
    .name = "seams", .about = "how many seams there are", .least = 1, .most = 20, .usual = 2};
constexpr Parameter kRun{.name = "run",
                         .about = "the tiles that a seam covers in each layer",
                         .least = 1,
                         .most = 50,
                         .usual = 6};

/// Lists a seam's tiles so that each touches the one before it. A seam that is cut short therefore
/// stays connected.
std::vector<TileAddress> trace_seam(HideKit& kit, int run) {
  std::vector<TileAddress> seam;
  int tile = kit.below(kit.size().area());
  for (int layer = 0; layer < kit.size().depth; ++layer) {
    for (const int step : random_walk(kit, tile, run)) {
      seam.push_back({.layer = layer, .tile = step});
    }
    tile = seam.back().tile;
  }
  return seam;
}

/// If there is little pebble, this makes fewer and shorter seams, so that they still reach the
/// bottom.
void hide_in_veins(HideKit& kit, const Params& params) {
  const Pebble per_layer = kit.total() / kit.size().depth;
  const auto within = [](Pebble affordable, double wanted) {
    return static_cast<int>(std::clamp<Pebble>(affordable, 1, static_cast<Pebble>(wanted)));
  };
  const int seams = within(per_layer, params[kSeams]);
  const int run = within(per_layer / seams, params[kRun]);
  const auto weight_of = [&kit](TileAddress tile) { return (2 + tile.layer) * (2 + kit.below(3)); };
  for (int seam = 0; seam < seams; ++seam) {
    kit.share_out(trace_seam(kit, run), part_of(kit.total(), seam, seams), weight_of);
  }
}

}  // namespace

HideMethod veins() {
  return {.name = "veins",
          .summary = "Connected seams that run down through the layers, richer as they go",
          .parameters = {kSeams, kRun},
          .hide = hide_in_veins};
}

}  // namespace gridbox::dig::methods
