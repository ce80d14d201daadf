#include "dig/custom/view.hpp"

#include "dig/site/words.hpp"

namespace gridbox::dig::custom {
namespace {

MatchTile look_at(const Match& match, Spot spot) {
  const Design& design = match.design();
  const Ground& ground = match.ground();
  const Cell& cell = ground.cells[spot];
  const bool is_known = cell.is_shown || match.finish();

  MatchTile tile;
  tile.damage = cell.damage;
  tile.digs = cell.hit_points - cell.damage;
  tile.label = cell.label;
  if (cell.is_hole() || match.finish()) tile.pebble = cell.pebble;
  if (!cell.is_hole() && cell.is_shown) tile.holds_pebble = cell.pebble > 0;
  if (cell.special && (is_known || design.specials[*cell.special].is_visible)) {
    tile.special = cell.special;
  }
  if (cell.has_clue && design.clue == Clue::Distance) tile.clue = ground.steps_to_pebble(spot);
  if (cell.has_clue && design.clue == Clue::Neighbours) {
    tile.clue = ground.count_around(spot);
    tile.pebble_below = cell.is_hole() && spot.layer < match.size().bottom() &&
                        ground.cells[{.layer = spot.layer + 1, .tile = spot.tile}].left() > 0;
  }
  return tile;
}

void add_hazard(const Match& match, int layer, std::vector<MatchTile>& tiles) {
  const Hazard& hazard = match.ground().hazards[layer];
  const Tiles holes = match.ground().holes(layer);
  show_hazard(hazard, holes, match.size(), tiles);
  Tiles suspects = hazard.suspects(holes, Grid(match.size()));
  const bool is_hidden = hazard.danger != Danger::CaveIn;
  if (is_hidden && match.design().has(Tool::Canary)) suspects = suspects & Tiles::of(hazard.tile);
  for (const int tile : suspects) tiles[tile].is_trap = !is_hidden || suspects.count() == 1;
}

}  // namespace

std::vector<MatchTile> look_at(const Match& match, int layer) {
  std::vector<MatchTile> tiles;
  tiles.reserve(match.size().area());
  for (Spot spot{.layer = layer}; spot.tile < match.size().area(); ++spot.tile) {
    tiles.push_back(look_at(match, spot));
  }
  if (match.design().hazard) add_hazard(match, layer, tiles);
  return tiles;
}

MatchView view_of(const Match& match) {
  const Design& design = match.design();
  MatchView view{
      .name = design.name,
      .rules = design.rules,
      .terms = design.terms,
      .goal = design.goal,
      .clue = design.clue,
      .has_clues = design.clue != Clue::None || design.has(Hook::Clue),
      .hazard = design.hazard,
      .warning = design.hazard.transform([](Danger danger) { return rules::of(danger); }),
      .specials = design.specials,
      .layer = match.layer(),
      .digs_left = design.has_endless_digs ? std::nullopt : std::optional(match.digs_left()),
      .score = match.score(),
      .finish = match.finish(),
      .is_won = match.is_won(),
      .can_drop = match.check(Act::Drop).has_value(),
      .can_leave = match.check(Act::Leave).has_value(),
      .message = match.message(),
      .events = match.events()};
  view.terms.drop_cost = match.drop_cost();
  if (view.finish) {
    view.events.push_back({.kind = view.is_won ? Event::Kind::Triumph : Event::Kind::Blank});
  }
  for (const Tool tool : design.belt) {
    Slot& slot = view.belt.emplace_back(dig::view_of(tool));
    slot.can_use = slot.act && match.check(*slot.act);
  }
  for (int z = 0; z < match.size().depth; ++z) view.layers.push_back(look_at(match, z));
  return view;
}

}  // namespace gridbox::dig::custom
