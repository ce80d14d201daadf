// How Expedition's hazards and tools work in a custom mode, whose tiles can be hard or special.

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

#include "dig/custom/match.hpp"
#include "dig/round/round.hpp"
#include "dig/round/sight.hpp"

namespace gridbox::dig::custom {

void Match::use_tool(Move move) {
  const auto [act, tile] = move;
  if (act == Act::Scan) {
    for_patch(size(), tile, [this](int near) { ground_.cells[at(near)].is_shown = true; });
  } else if (act == Act::Core) {
    for (Spot spot = at(tile); spot.layer < size().depth; ++spot.layer) {
      ground_.cells[spot].is_shown = true;
      give_clue(spot);
    }
  } else if (act == Act::Charge) {
    add_digs(-kChargeDigs);
    for (int x = 0; x < size().width; ++x) open(at(size().tile_at(x, size().y_of(tile))));
  } else if (act == Act::Dowse) {
    dowse(tile);
  } else if (act == Act::Climb) {
    --layer_;
    events_.push_back({.kind = Event::Kind::Climb});
  }
  if (!is_aimed_tool(act)) return;
  const auto kind = act == Act::Charge ? Event::Kind::Blast : Event::Kind::Scan;
  events_.insert(events_.begin(), {.kind = kind, .tile = tile});
}

void Match::dowse(int tile) {
  const auto steps_to = [&](int other) { return distance(size(), at(tile), at(other)); };
  int reach = std::numeric_limits<int>::max();
  for (int other = 0; other < size().area(); ++other) {
    const Cell& cell = ground_.cells[at(other)];
    if (cell.left() > 0 && !cell.is_shown) reach = std::min(reach, steps_to(other));
  }
  for (int other = 0; other < size().area(); ++other) {
    if (steps_to(other) <= reach) ground_.cells[at(other)].is_shown = true;
  }
}

/// Comes before the tile bursts.
void Match::meet_hazard(int tile) {
  if (!design_.hazard || !ground_.hazards[layer_].is_set_off(tile, ground_.holes(layer_))) return;
  constexpr std::array kKinds{Event::Kind::Gas, Event::Kind::Water, Event::Kind::CaveIn};
  events_.push_back({.kind = kKinds[std::to_underlying(*design_.hazard)], .tile = tile});
  add_digs(design_.has(Tool::Helmet) ? kHelmetDigs : -toll_of(*design_.hazard));
}

/// Bursts the tile that the player has dug, with the help of the tools that work by themselves.
void Match::help_with_dig(int tile) {
  const bool is_first = !ground_.has_hole(layer_);
  streak_ = ground_.cells[at(tile)].pebble > 0 ? streak_ + 1 : 0;
  if (design_.has(Tool::Charm) && streak_ > 0 && streak_ % kCharmFinds == 0) add_digs(1);
  open(at(tile));
  const bool crumbles = design_.has(Tool::Trowel) && ground_.count_around(at(tile)) == 0;
  for_patch(size(), tile, [&](int near) {
    if (crumbles) open(at(near));
    if (is_first && design_.has(Tool::Lantern)) ground_.cells[at(near)].is_shown = true;
  });
}

void Match::open(Spot spot) {
  if (ground_.cells[spot].is_hole()) return;
  burst(spot);
  const Spot below{.layer = spot.layer + 1, .tile = spot.tile};
  if (design_.has(Tool::Auger) && below.layer < size().depth && ground_.cells[below].left() > 0) {
    burst(below);
  }
}

void Match::burst(Spot spot) {
  Cell& cell = ground_.cells[spot];
  cell.damage = cell.hit_points;
  cell.is_shown = true;
  add_score(cell.pebble);
  give_clue(spot);
  changes_.push_back(spot);
  if (spot.layer == layer_) {
    events_.push_back({.kind = Event::Kind::Burst, .tile = spot.tile, .pebble = cell.pebble});
  }
  if (design_.has(Tool::Broom) && cell.pebble > 0 && !ground_.has_pebble_left(spot.layer)) {
    add_digs(kBroomDigs);
  }
  if (spot.layer == size().bottom()) return;
  const Spot below{.layer = spot.layer + 1, .tile = spot.tile};
  if (design_.clue == Clue::Neighbours) ground_.cells[below].is_shown = true;
  if (design_.has(Tool::Echo) || design_.clue == Clue::Distance) give_clue(below);
}

}  // namespace gridbox::dig::custom
