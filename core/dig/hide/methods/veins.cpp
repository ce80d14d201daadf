#include <algorithm>
#include <utility>

#include "dig/hide/registry.hpp"
#include "dig/hide/wander.hpp"

namespace gridbox::dig::methods {
namespace {

constexpr Parameter kSeams{
    .name = "seams", .about = "how many seams there are", .least = 1, .most = 20, .usual = 2};
constexpr Parameter kRun{.name = "run",
                         .about = "the tiles that a seam covers in each layer",
                         .least = 1,
                         .most = 50,
                         .usual = 6};

/// Each tile touches the one before it, so a seam that is cut short is still in one piece.
std::vector<Spot> trace_seam(HideKit& kit, int run) {
  std::vector<Spot> seam;
  int tile = kit.below(kit.size().area());
  for (int layer = 0; layer < kit.size().depth; ++layer) {
    for (const int step : wander(kit, tile, run)) seam.push_back({.layer = layer, .tile = step});
    tile = seam.back().tile;
  }
  return seam;
}

/// One pebble a tile keeps the seam whole. The rest goes by weight, which grows with depth.
void fill_seam(HideKit& kit, std::vector<Spot> seam, Pebble amount) {
  if (amount < std::ssize(seam)) seam.resize(amount);
  amount -= std::ssize(seam);

  std::vector<int> weights;
  Pebble weight_left = 0;
  for (const Spot spot : seam) {
    weights.push_back((2 + spot.layer) * (2 + kit.below(3)));
    weight_left += weights.back();
  }
  for (std::size_t i = 0; i < seam.size(); ++i) {
    const Pebble share = share_of(amount, weights[i], weight_left);
    kit.add(seam[i], 1 + share);
    amount -= share;
    weight_left -= weights[i];
  }
}

/// When pebble is scarce, the seams get fewer and shorter so that they still reach the bottom.
void hide_in_veins(HideKit& kit, const Params& params) {
  const Pebble per_layer = kit.total() / kit.size().depth;
  const auto within = [](Pebble affordable, double wanted) {
    return static_cast<int>(std::clamp<Pebble>(affordable, 1, static_cast<Pebble>(wanted)));
  };
  const int seams = within(per_layer, params[kSeams]);
  const int run = within(per_layer / seams, params[kRun]);
  for (int seam = 0; seam < seams; ++seam) {
    fill_seam(kit, trace_seam(kit, run), part_of(kit.total(), seam, seams));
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
