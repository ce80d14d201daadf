#include "graph/view.hpp"

#include "graph/level/file.hpp"
#include "graph/world/checks.hpp"
#include "graph/world/forecast.hpp"

namespace gridbox::graph {
namespace {

constexpr std::size_t kMostStructsDescribed = 200;

Queried describe(const World& world, StructId id, const Camera& camera) {
  const Network& network = world.network();
  Queried view{traits(network.kind(id))};
  view.tile = network.tile(id);
  view.at = camera.to_screen(center_of(view.tile));
  view.active = world.is_active(id);
  view.currency = to_units(world.currency(id));
  view.progress = world.progress(id);
  view.output = to_units(world.output(id));
  network.for_each_sender(id, [&](StructId from) { view.senders.push_back(network.tile(from)); });
  network.for_each_receiver(id, [&](StructId to) { view.receivers.push_back(network.tile(to)); });
  return view;
}

std::optional<Queried> describe_any(const World& world, StructId id, const Camera& camera) {
  return id == kNoStruct ? std::nullopt : std::optional(describe(world, id, camera));
}

std::vector<Queried> describe_all(const World& world, const Camera& camera) {
  std::vector<Queried> all;
  world.network().for_each([&](StructId id) {
    if (all.size() < kMostStructsDescribed) all.push_back(describe(world, id, camera));
  });
  return all;
}

std::optional<Preview> preview_of(const World& world, const std::optional<Action>& intent) {
  const auto* const place = intent ? std::get_if<action::Place>(&*intent) : nullptr;
  if (place == nullptr || !traits(place->kind).works_soil() ||
      !check_place(world, unbuilt(place->kind, place->tile))) {
    return std::nullopt;
  }
  const Forecast outlook = forecast(world, place->kind, place->tile);
  return Preview{.tile = place->tile,
                 .makes = to_units(outlook.makes),
                 .takes = to_units(outlook.takes),
                 .gain = to_units(outlook.makes - outlook.takes)};
}

std::optional<CursorView> cursor_of(const World& world, const Controls& controls) {
  if (!controls.cursor) return std::nullopt;
  const Network& network = world.network();
  const Terrain& terrain = world.setting().terrain;
  const Tile tile = controls.cursor->at();
  const std::optional<Tile> anchor = controls.cursor->anchor();
  CursorView view{.tile = tile,
                  .below = controls.camera.to_screen({.x = tile.x + 0.0, .y = tile.y + 0.5}),
                  .is_anchored = anchor.has_value(),
                  .surface = world.soil().surface(tile, terrain),
                  .occupant = describe_any(world, network.find(tile), controls.camera)};
  if (anchor && controls.tool == Tool::Struct) {
    view.is_in_reach = terrain.is_reached(network.kind(network.find(*anchor)), *anchor, tile);
  }
  return view;
}

int count_selected(const Game& game) {
  const Network& network = game.world().network();
  int count = 0;
  if (const std::optional<Area>& area = game.selection()) {
    network.for_each_in(*area, [&](StructId id, Tile /*tile*/) {
      count += traits(network.kind(id)).is_fixed ? 0 : 1;
    });
  }
  return count;
}

BeaconView beacon_of(const Game& game, StructId id) {
  const World& world = game.world();
  return {.tile = world.network().tile(id),
          .burn = to_units(world.burn(id)),
          .supply = game.steady().intake(id),
          .is_fed = game.steady().is_fed(world, id),
          .is_lit = is_lit(world, game.steady(), id)};
}

std::optional<DiagnosisView> diagnosis_of(const Game& game) {
  const Diagnosis* const found = game.diagnosis();
  if (found == nullptr) return std::nullopt;
  DiagnosisView view{beacon_of(game, game.queried()), found->cause,
                     to_units(found->most),           found->links.size(),
                     found->marked().size(),          !found->unfed.empty()};
  if (found->marked().empty()) return view;
  const Network& network = game.world().network();
  const StructId id = found->marked().front();
  view.culprit = {.title = traits(network.kind(id)).title,
                  .intake = game.steady().intake(id),
                  .outbound = network.outbound(id)};
  return view;
}

CoachView coach_of(const Coach& coach) {
  CoachView view{.depth = coach.depth(),
                 .nudge = coach.nudge(),
                 .shows_best = coach.exhibit().has_value(),
                 .hints = coach.hints()};
  if (const std::optional<plan::Verdict>& verdict = coach.verdict()) {
    view.finding = {.cost = verdict->plan ? std::optional(verdict->plan->cost) : std::nullopt,
                    .is_proven = verdict->is_optimal() || verdict->is_impossible()};
  }
  return view;
}

std::optional<Question> question_of(const Session& session, const Campaign& campaign) {
  if (session.run.is_lost() && !session.debrief.rescue) {
    return question::Remedy{.run = *session.run.frontier(),
                            .standing = session.run.game.world().snapshot()};
  }
  if (campaign.awaited_day) return question::Daily{*campaign.awaited_day};
  return session.coach.question();
}

std::optional<Goal> goal_of(const Session& session, const Campaign& campaign) {
  const Run& run = session.run;
  if (run.is_classic()) return std::nullopt;
  Goal goal{.beacons = beacons_of(run.game), .cost = run.game.world().cost()};
  if (const auto intent = session.intent()) goal.outlook = outlook_of(run.game.world(), *intent);
  if (const auto* const frontier = std::get_if<OldFrontier>(&run.quest)) goal.frontier = *frontier;
  if (run.frontier() != nullptr) goal.run = view_of(*run.frontier(), run.game, session.debrief);
  if (const Level* const level = run.level()) {
    const auto best = campaign.bests.find(campaign.current);
    goal.level = {
        .id = campaign.current,
        .number = campaign.number(),
        .next = campaign.next(),
        .name = level->name,
        .idea = level->idea,
        .tip = level->tip,
        .star_costs = level->stars,
        .stars = run.is_won ? level->stars_for(goal.cost) : 0,
        .best_stars = best == campaign.bests.end() ? 0 : best->second.stars,
        .best_cost = best == campaign.bests.end() ? std::nullopt : std::optional(best->second.cost),
        .area = level->puzzle.map.area,
        .structs = describe_all(session.on_show().world(), session.controls.camera)};
  }
  return goal;
}

}  // namespace

View view_of(const Session& session, const Campaign& campaign, const FrontierRecords& records,
             Day today) {
  const auto& [run, controls, log, coach, debrief] = session;
  const World& world = run.game.world();
  View view{.tick = world.age(),
            .structs = world.network().size(),
            .income = to_units(world.income()),
            .wealth = world.wealth(),
            .is_settled = run.is_settled(),
            .absence = run.absence,
            .goal = goal_of(session, campaign),
            .query = describe_any(world, run.game.queried(), controls.camera),
            .diagnosis = diagnosis_of(run.game),
            .selected = count_selected(run.game),
            .pace = controls.clock,
            .tool = controls.tool,
            .piece = controls.piece,
            .shows_flow = controls.shows_flow,
            .copied = controls.clipboard.structs.size(),
            .preview = preview_of(world, session.intent()),
            .cursor = cursor_of(world, controls),
            .lesson = controls.lesson(run),
            .log = log.messages,
            .coach = coach_of(coach),
            .daily = campaign.current == kDailyLevel ? gridbox::view_of(campaign.daily, today)
                                                     : std::nullopt,
            .daily_map = gridbox::view_of(records.daily, today),
            .question = question_of(session, campaign),
            .records = records};
  if (const auto* const classic = std::get_if<Classic>(&run.quest)) {
    view.milestone = classic->next();
  }
  for (const Currency income : run.history.samples) {
    view.history.push_back(income < 0 ? std::nullopt : std::optional(to_units(income)));
  }
  for (const Currency income : run.chart.samples) view.chart.push_back(to_units(income));
  for (const Kind kind : world.setting().pieces) {
    view.pieces.push_back({traits(kind), kind, world.left(kind)});
  }
  return view;
}

std::vector<BeaconView> beacons_of(const Game& game) {
  std::vector<BeaconView> beacons;
  for (const StructId id : game.world().beacons()) beacons.push_back(beacon_of(game, id));
  return beacons;
}

LevelList levels_of(const Session& playing, const Campaign& campaign) {
  const auto station = [&campaign](std::string_view id, const Level& level) {
    const auto best = campaign.bests.find(id);
    return Station{sketch_of(level), std::string(id),
                   best == campaign.bests.end() ? 0 : best->second.stars};
  };
  LevelList list;
  for (const auto& [id, file] : designed_levels()) {
    list.designed.push_back(station(id, read_level(file).value()));
  }
  for (const std::string& id : campaign.shared_ids()) {
    list.shared.push_back(station(id, *campaign.session_at(playing, id)->run.level()));
  }
  return list;
}

}  // namespace gridbox::graph
