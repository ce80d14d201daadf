#include "dig/custom/ground.hpp"

#include <algorithm>

#include "dig/round/round.hpp"
#include "dig/round/sight.hpp"

namespace gridbox::dig::custom {
namespace {

void scatter_specials(std::span<const Special> specials, std::span<Cell> layer, Random& random) {
  std::vector<Cell*> empty;
  for (Cell& cell : layer) {
    if (cell.pebble == 0) empty.push_back(&cell);
  }
  for (int kind = 0; kind < std::ssize(specials); ++kind) {
    for (int placed = 0; placed < specials[kind].count && !empty.empty(); ++placed) {
      const auto picked = empty.begin() + random.below(static_cast<int>(empty.size()));
      (*picked)->special = kind;
      empty.erase(picked);
    }
  }
}

}  // namespace

Ground::Ground(const Design& design, const Land& land, std::uint64_t seed) : cells(land.size()) {
  const Stack stack = harden(land, design.terms.hardness, seed);
  std::ranges::transform(
      land.all(), stack.hit_points.all(), cells.all().begin(),
      [](Pebble pebble, int points) { return Cell{.pebble = pebble, .hit_points = points}; });
  Random random(Random(~seed).next());  // Not the sequence of the pebble, nor of the hit points.
  for (int z = 0; z < land.size().depth; ++z) {
    scatter_specials(design.specials, cells.layer(z), random);
    if (design.hazard) hazards.push_back(Hazard::place(*design.hazard, land.size(), random));
  }
}

Tiles Ground::holes(int layer) const {
  Tiles holes;
  for (int tile = 0; tile < cells.size().area(); ++tile) {
    if (cells.layer(layer)[tile].is_hole()) holes |= Tiles::of(tile);
  }
  return holes;
}

int Ground::count_around(Spot spot) const {
  int count = 0;
  for_patch(cells.size(), spot.tile, [&](int near) {
    count += near != spot.tile && cells.layer(spot.layer)[near].left() > 0 ? 1 : 0;
  });
  return count;
}

std::optional<int> Ground::steps_to_pebble(Spot from) const {
  std::optional<int> nearest;
  cells.size().for_each_spot([&](Spot to) {
    if (cells[to].pebble == 0) return;
    const int steps = distance(cells.size(), from, to);
    nearest = std::min(steps, nearest.value_or(steps));
  });
  return nearest;
}

bool Ground::has_pebble_left(int layer) const {
  return std::ranges::any_of(cells.layer(layer), [](const Cell& cell) { return cell.left() > 0; });
}

bool Ground::has_hole(int layer) const {
  return std::ranges::any_of(cells.layer(layer), &Cell::is_hole);
}

}  // namespace gridbox::dig::custom
