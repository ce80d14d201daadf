#include <ranges>

#include "graph/blueprint.hpp"
#include "graph/scene/overlays.hpp"

namespace gridbox::graph {
namespace {

constexpr int kMostStructsBlamed = 2500;
constexpr double kRegionRadius = 3.2;

void draw_query(Sheet& sheet, const Game& game) {
  const Network& network = game.world().network();
  if (game.queried() != kNoStruct) sheet.add(Shape::Type::Queried, network.tile(game.queried()));
  if (const std::optional<Area>& area = game.selection()) {
    sheet.add(Shape::Type::Selection, area->low, area->high);
  }
  const Diagnosis* const diagnosis = game.diagnosis();
  if (diagnosis == nullptr) return;
  for (const StructId id : diagnosis->marked() | std::views::take(kMostStructsBlamed)) {
    sheet.add(Shape::Type::Blame, network.tile(id), network.tile(id));
  }
  if (!diagnosis->unfed.empty()) return;
  for (const auto [from, to] : diagnosis->links) {
    sheet.add(Shape::Type::Blame, network.tile(from), network.tile(to));
  }
}

void point_at(Sheet& sheet, std::optional<Tile> source, Tile target) {
  if (source) {
    sheet.add(Shape::Type::GuideDrag, *source, target);
  } else {
    sheet.add(Shape::Type::GuideRing, target);
  }
}

/// The region is off centre, by a tile or two that follow from the place, so as not to give it
/// away.
void draw_region(Sheet& sheet, const Nudge& nudge) {
  const Tile place = nudge.deed == Nudge::Deed::Move ? nudge.to : nudge.from;
  const auto offset = [](int salt) { return (((salt % 3) + 3) % 3) - 1; };
  const Tile center{.x = place.x + (2 * offset(place.x + place.y)),
                    .y = place.y + offset(place.x - place.y)};
  sheet.add(Shape::Type::Region, center, {}, kRegionRadius);
}

void draw_plan(Sheet& sheet, const Remainder& remainder) {
  sheet.add_planned(remainder.missing, [](const StructRecord& /*record*/) { return true; });
  for (const StructRecord& record : remainder.surplus.structs) {
    sheet.add(Shape::Type::DoomedArea, record.tile, record.tile);
  }
  for (const auto& [from, to] : remainder.surplus.connections) {
    sheet.add(Shape::Type::DoomedLine, from, to);
  }
}

/// The part of a plan that is one nudge.
Remainder step_of(const Nudge& nudge) {
  using enum Nudge::Deed;
  Remainder step;
  if (nudge.deed == Place || nudge.deed == Move) {
    step.missing.structs = {unbuilt(nudge.piece, nudge.to)};
  }
  if (nudge.deed == Remove) step.surplus.structs = {unbuilt(nudge.piece, nudge.from)};
  if (nudge.deed == Disconnect) step.surplus.connections = {{.from = nudge.from, .to = nudge.to}};
  return step;
}

void draw_hint(Sheet& sheet, const World& world, const Coach& coach) {
  using enum Nudge::Deed;
  const std::optional<Nudge>& nudge = coach.nudge();
  if (!nudge || nudge->deed == Wait) return;
  if (coach.depth() == Coach::Depth::Region) {
    draw_region(sheet, *nudge);
    return;
  }
  const bool is_whole = coach.depth() == Coach::Depth::Whole;
  draw_plan(sheet, is_whole ? remainder_of(world, *coach.plan()) : step_of(*nudge));
  if (nudge->deed == Place) point_at(sheet, std::nullopt, nudge->to);
  if (nudge->deed == Move || nudge->deed == Connect) point_at(sheet, nudge->from, nudge->to);
}

void draw_timers(Sheet& sheet, const Frontier& run, const World& world) {
  for (std::size_t beacon = 0; const StructId id : world.beacons()) {
    const int left = run.most_strain() - run.strain[beacon++];
    if (left == run.most_strain()) continue;
    const double share = static_cast<double>(left) / run.most_strain();
    sheet.add(Shape::Type::Timer, world.network().tile(id), {}, share).bx =
        static_cast<float>(left) / 2;
  }
}

void draw_rescue(Sheet& sheet, const World& world, const Debrief& debrief) {
  if (!debrief.shows_rescue || !debrief.rescue || !debrief.rescue->network) return;
  const Patch& wanted = *debrief.rescue->network;
  const Patch layout = layout_of(world);
  draw_plan(sheet, {.missing = without(wanted, layout), .surplus = without(layout, wanted)});
}

}  // namespace

void draw_guidance(Sheet& sheet, const Session& session) {
  const auto& [run, controls, log, coach, debrief] = session;
  if (debrief.frame) return;
  if (run.frontier() != nullptr) draw_timers(sheet, *run.frontier(), run.game.world());
  draw_rescue(sheet, run.game.world(), debrief);
  draw_query(sheet, session.on_show());
  draw_hint(sheet, run.game.world(), coach);
  const std::optional<Lesson> lesson = controls.lesson(run);
  if (lesson && lesson->target && !coach.nudge()) point_at(sheet, lesson->source, *lesson->target);
  if (const std::optional<Cursor>& cursor = controls.cursor) {
    sheet.add(Shape::Type::Cursor, cursor->at(), cursor->anchor().value_or(cursor->at()));
  }
}

}  // namespace gridbox::graph
