#include "dig/round/sight.hpp"

#include <algorithm>
#include <cstdlib>

namespace gridbox::dig {
namespace {

int distance_to_pebble(const Land& land, Spot from) {
  const Size size = land.size();
  int nearest = size.width + size.height + size.depth;
  size.for_each_spot([&](Spot to) {
    if (land[to] > 0) nearest = std::min(nearest, distance(size, from, to));
  });
  return nearest;
}

/// One who has not dropped past the pebble is a step nearer to it with each layer, so the page can
/// spare the player from remembering the holes above.
void add_distance(const Round& round, Spot spot, TileSight& sight) {
  const int highest = round.ending() ? spot.layer : 0;
  for (Spot hole = spot; hole.layer >= highest && !sight.clue; --hole.layer) {
    if (round.is_burst(hole)) sight.clue = distance_to_pebble(round.dealt().pebble, spot);
  }
}

/// The count is of what is still there, so it falls as the neighbours are dug.
void add_neighbours(const Round& round, Spot spot, TileSight& sight) {
  const Land& left = round.left().pebble;
  if (!round.is_burst(spot)) {
    const bool told =
        spot.layer > 0 && round.is_burst({.layer = spot.layer - 1, .tile = spot.tile});
    if (told || round.is_scanned(spot)) sight.holds_pebble = left[spot] > 0;
    return;
  }
  int count = 0;
  for_patch(round.size(), spot.tile,
            [&](int near) { count += left[{.layer = spot.layer, .tile = near}] > 0 ? 1 : 0; });
  sight.clue = count;
  sight.pebble_below =
      spot.layer < round.size().bottom() && left[{.layer = spot.layer + 1, .tile = spot.tile}] > 0;
}

}  // namespace

std::vector<TileSight> look_at(const Round& round, int layer) {
  std::vector<TileSight> tiles;
  for (Spot spot{.layer = layer}; spot.tile < round.size().area(); ++spot.tile) {
    TileSight sight{.damage = round.dealt().hit_points[spot] - round.left().hit_points[spot],
                    .digs = round.digs_to_burst(spot),
                    .flagged = round.is_flagged(spot)};
    if (round.is_burst(spot) || round.ending()) sight.pebble = round.dealt().pebble[spot];
    if (round.mechanics().clue == Clue::Distance) add_distance(round, spot, sight);
    if (round.mechanics().clue == Clue::Neighbours) add_neighbours(round, spot, sight);
    tiles.push_back(sight);
  }
  return tiles;
}

std::optional<Hoard> hoard_left(const Round& round, int layer) {
  if (round.mechanics().aim == Aim::Hunt && !round.ending()) return std::nullopt;
  return hoard_of(round.left().pebble.layer(layer));
}

int distance(Size size, Spot from, Spot to) {
  return std::abs(size.x_of(from.tile) - size.x_of(to.tile)) +
         std::abs(size.y_of(from.tile) - size.y_of(to.tile)) + std::abs(from.layer - to.layer);
}

}  // namespace gridbox::dig
