#include "graph/json.hpp"

#include <algorithm>

namespace gridbox::graph {
namespace {

/// A puzzle runs what it owes at once before an edit. Time away never counts in one, so a larger
/// debt is no progress, and would only hang the page.
constexpr std::int64_t kMostTicksOwedByAPuzzle = 1000;

struct BestForm : Campaign::Best {
  std::string id;
};
BOOST_DESCRIBE_STRUCT(BestForm, (), (id, stars, cost))
void limit(const BestForm& best, Limits& limits) {
  limits.range(1, 3, best.stars);
  limits.require(best.cost, best.cost >= 0, "cannot be negative");
}

struct CampaignForm {
  std::string current;
  Session attempt;
  std::vector<BestForm> bests = {};
  std::vector<Attempt> parked = {};
  std::optional<Diary> daily = std::nullopt;
};
BOOST_DESCRIBE_STRUCT(CampaignForm, (), (current, attempt, bests, parked, daily))
void limit(const CampaignForm& form, Limits& limits) {
  const auto has_level = [](const Session& session) { return session.run.level() != nullptr; };
  limits.require(form.attempt, has_level(form.attempt), "must have a level");
  limits.require(form.parked, std::ranges::all_of(form.parked, has_level, &Attempt::attempt),
                 "must each have a level");
}

}  // namespace

SessionForm to_form(const Session& session, As<Session> /*as*/) {
  const auto& [run, controls, log, coach, debrief] = session;
  const World& world = run.game.world();
  const StructId queried = run.game.queried();
  SessionForm form{
      .tick = world.age(),
      .world = world.snapshot(),
      .undo = run.game.history().done,
      .redo = run.game.history().undone,
      .query = queried == kNoStruct ? std::nullopt : std::optional(world.network().tile(queried)),
      .ticks_owed = run.ticks_owed,
      .absence = run.absence,
      .chart = run.chart.samples,
      .has_queried = run.has_queried,
      .log = log.messages,
      .clock = controls.clock,
      .camera = {controls.camera.center, controls.camera.zoom},
      .tool = controls.tool == Tool::Paste ? Tool::Select : controls.tool,
      .guided = controls.is_guided,
      .shows_flow = controls.shows_flow,
      .piece = controls.piece,
      .won = run.is_won};
  if (const auto* const frontier = std::get_if<OldFrontier>(&run.quest)) form.frontier = *frontier;
  if (const Level* const level = run.level()) form.level = *level;
  if (run.frontier() != nullptr) form.run = *run.frontier();
  const auto* const classic = std::get_if<Classic>(&run.quest);
  if (classic != nullptr && classic->opened > 0) form.opened = classic->opened;
  if (!run.history.samples.empty()) form.history = run.history.samples;
  if (coach.hints() > 0) form.hints = coach.hints();
  return form;
}

Result<Session> from_form(SessionForm form, As<Session> /*as*/) {
  Quest quest = Classic{.opened = form.opened.value_or(0)};
  if (form.run) quest = *std::move(form.run);
  if (form.frontier) quest = *form.frontier;
  if (form.level) quest = *std::move(form.level);
  Result<World> world = World::restore(form.tick, std::move(form.world), start_of(quest));
  if (!world) return fail(world.error());

  Run run{
      .quest = std::move(quest),
      .game = {*std::move(world), {.done = std::move(form.undo), .undone = std::move(form.redo)}},
      .ticks_owed = form.ticks_owed,
      .absence = form.absence,
      .chart = {std::move(form.chart)},
      .history = {std::move(form.history).value_or(std::vector<Currency>{})},
      .has_queried = form.has_queried,
      .is_won = form.won.value_or(false)};
  if (!run.is_classic()) run.ticks_owed = std::min(run.ticks_owed, kMostTicksOwedByAPuzzle);
  if (form.query) std::ignore = run.game.apply(action::Query{*form.query});
  return Session{.run = std::move(run),
                 .controls = {.clock = form.clock,
                              .camera = {.center = form.camera, .zoom = form.camera.zoom},
                              .tool = form.tool,
                              .piece = form.piece.value_or(Kind::Farm),
                              .shows_flow = form.shows_flow.value_or(false),
                              .is_guided = form.guided},
                 .log = {std::move(form.log)},
                 .coach = Coach(form.hints.value_or(0))};
}

/// The parked worlds are written one by one, as a form would have to copy them all.
Json write_campaign(const Campaign& campaign, const Session& playing) {
  CampaignForm form{.current = campaign.current, .attempt = playing};
  for (const auto& [id, best] : campaign.bests) form.bests.push_back({best, id});
  if (campaign.daily != Diary{}) form.daily = campaign.daily;
  Json data = json_of(form);
  for (const auto& [id, session] : campaign.parked) {
    data["parked"].push_back({{"id", id}, {"attempt", json_of(session)}});
  }
  return data;
}

Result<std::pair<Session, Campaign>> read_campaign(const Json& data) {
  Result<CampaignForm> form = read_json<CampaignForm>(data);
  if (!form) return fail(form.error());
  Campaign campaign{.current = form->current, .daily = form->daily.value_or(Diary{})};
  for (const BestForm& best : form->bests) campaign.bests[best.id] = best;
  for (Attempt& left : form->parked) campaign.parked.emplace(left.id, std::move(left.attempt));
  return std::pair{std::move(form->attempt), std::move(campaign)};
}

LevelSketch sketch_of(const Level& level) {
  const Level::Puzzle& puzzle = level.puzzle;
  LevelSketch sketch{
      .name = level.name,
      .idea = level.idea,
      .rows = rows_of(puzzle),
      .command = puzzle.command_output / 10.0,
      .soil = puzzle.soil_percent,
      .pieces = puzzle.pieces,
      .three_star_cost = level.stars ? std::optional(level.stars->three) : std::nullopt};
  for (const Level::Beacon& beacon : puzzle.beacons) sketch.burns.push_back(beacon.burn / 10.0);
  return sketch;
}

}  // namespace gridbox::graph
