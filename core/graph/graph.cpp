#include "graph/graph.hpp"

#include <algorithm>
#include <ranges>

#include "graph/level/designed.hpp"
#include "graph/level/file.hpp"
#include "graph/words.hpp"

namespace gridbox::graph {
namespace {

using Turn = GraphGame::Turn;

Result<> start_level(const Play& play, Result<Level> level, std::string_view id, Turn& turn) {
  if (play.session.run.level() == nullptr) return fail(words::kWrongMode);
  if (!level) return fail(with_line(level.error()));
  turn.starts = {.id = std::string(id), .attempt = Session::first(*std::move(level))};
  return {};
}

Result<> start_world(const Session& old, std::uint32_t seed, Turn& turn) {
  if (old.run.level() != nullptr) return fail(words::kWrongMode);
  Session fresh = Session::first(old.run.is_classic() ? Quest() : Frontier{.seed = seed});
  const std::optional<Lesson> lesson = old.controls.lesson(old.run);
  fresh.controls.is_guided = lesson && lesson->step != Lesson::Step::Done;
  turn.starts = {.id = "", .attempt = std::move(fresh)};
  return {};
}

}  // namespace

Result<Play> GraphGame::start(const host::Opening& opening) {
  Play play;
  if (opening.record == kFrontier.name) {
    play.session = Session::first(Frontier{.seed = opening.seed});
  }
  play.session.controls.clock.last_reading = opening.now;
  if (opening.record != kCampaign.name) return play;
  const Result<> opened = play.campaign.open(play.session, designed_levels().front().id);
  return opened ? Result<Play>(std::move(play)) : fail(opened.error());
}

Result<std::vector<GraphGame::Action>> GraphGame::interpret(Play& play, const Input& input,
                                                            Turn& turn) {
  auto& [run, controls, log] = play.session;
  std::vector<Action> actions;
  if (const Result<std::vector<RunAction>> asked = controls.interpret(run, input)) {
    for (const RunAction& action : *asked) {
      std::visit([&actions](const auto& chosen) { actions.emplace_back(chosen); }, action);
    }
  } else {
    log.add(Topic::Refused, asked.error().message);
    turn.events.push_back(Topic::Refused);
  }
  return actions;
}

Result<> GraphGame::apply(Play& play, const Action& action, Turn& turn) {
  Session& session = play.session;
  const host::Overloaded handler{
      [&](const auto& change) {
        const std::int64_t told = session.log.last_serial();
        session.apply(change);
        for (const Log::Message& message : session.log.messages) {
          if (message.serial > told) turn.events.push_back(message.topic);
        }
        play.campaign.review(session);
        return Result<>{};
      },
      [&](const action::DismissSummary&) {
        if (session.run.ticks_owed == 0) session.run.absence.reset();
        return Result<>{};
      },
      [&](const action::NewWorld& world) { return start_world(session, world.seed, turn); },
      [&](const action::OpenLevel& level) {
        if (session.run.level() == nullptr) return Result<>(fail(words::kWrongMode));
        return play.campaign.open(session, level.id);
      },
      [&](const action::OpenFile& file) {
        return start_level(play, read_level(file.data), file.is_draft ? kDraftLevel : "", turn);
      }};
  return std::visit(handler, action);
}

Time GraphGame::answer(const Play& play, GetTime /*query*/) {
  return {.tick = play.session.run.game.world().age(), .ticks_owed = play.session.run.ticks_owed};
}

FrameData GraphGame::answer(const Play& play, GetFrame /*query*/) {
  const Camera& camera = play.session.controls.camera;
  const Scene scene = compose(play.session);
  return {.detail = scene.detail,
          .zoom = camera.zoom,
          .shapes = scene.shapes.size(),
          .ground = place_of(scene.ground, camera),
          .data = bytes_of(scene.shapes) + bytes_of(scene.ground.cells)};
}

MinimapData GraphGame::answer(const Play& play, GetMinimap /*query*/) {
  const auto [camera, ground, structs] = overview(play.session);
  return {.side = camera.screen.x,
          .zoom = camera.zoom,
          .origin = camera.to_world({}),
          .ground = place_of(ground, camera),
          .beacons = beacons_of(play.session.run.game),
          .structs = structs,
          .data = bytes_of(ground.cells)};
}

Area GraphGame::answer(const Play& play, GetWindow /*query*/) {
  return play.session.controls.camera.visible();
}

LevelList GraphGame::answer(const Play& play, GetLevels /*query*/) {
  return levels_of(play.session, play.campaign);
}

std::optional<Attempt> GraphGame::exchange(Play& play, Attempt attempt) {
  Session& session = play.session;
  Quest& quest = attempt.attempt.run.quest;
  if (quest.index() != session.run.quest.index()) return attempt;  // Only in a doctored save.
  if (session.run.level() != nullptr) return play.campaign.take_in(session, std::move(attempt));
  if (auto* const frontier = std::get_if<Frontier>(&quest)) {
    frontier->best = std::max(frontier->best, std::get<Frontier>(session.run.quest).best);
  }
  return Attempt{.id = "", .attempt = session.exchange(std::move(attempt.attempt))};
}

bool GraphGame::is_same(const Attempt& wanted, const Attempt& aside) {
  const Level* const level = wanted.attempt.run.level();
  const Level* const other = aside.attempt.run.level();
  return wanted.id != kDraftLevel && level != nullptr && other != nullptr && *level == *other;
}

bool GraphGame::has_progress(const Play& play) {
  const auto& [session, campaign] = play;
  const auto* const frontier = std::get_if<Frontier>(&session.run.quest);
  return session.has_edits() || (frontier != nullptr && frontier->best > 0) ||
         !campaign.bests.empty() || !campaign.shared_ids().empty() ||
         std::ranges::any_of(campaign.parked | std::views::values, &Session::has_edits);
}

bool GraphGame::has_progress(const Attempt& attempt) {
  return attempt.is_shared() || (attempt.attempt.has_edits() && !attempt.attempt.run.is_won);
}

std::string GraphGame::summary(const Play& play) {
  if (play.session.run.level() == nullptr) return words::world(play.session.run.game.world());
  std::size_t stars = 0;
  for (const auto& [id, best] : play.campaign.bests) stars += best.stars;
  return words::campaign(play.campaign.bests.size(), stars);
}

std::string GraphGame::summary(const Attempt& attempt) {
  const Run& run = attempt.attempt.run;
  return words::attempt(run.game.world(), run.level());
}

Json GraphGame::save(const Play& play) {
  const auto& [session, campaign] = play;
  return session.run.level() != nullptr ? write_campaign(campaign, session) : json_of(session);
}

Result<Play> GraphGame::load(const Json& data, std::string_view record) {
  if (record == kCampaign.name) {
    Result<std::pair<Session, Campaign>> both = read_campaign(data);
    if (!both) return fail(both.error());
    return Play{.session = std::move(both->first), .campaign = std::move(both->second)};
  }
  Result<Session> session = read_json<Session>(data);
  if (!session) return fail(session.error());
  if (session->run.level() != nullptr || session->run.is_classic() != (record == kClassic.name)) {
    return fail("it holds the world of another mode");
  }
  return Play{.session = *std::move(session)};
}

std::optional<std::string> GraphGame::link(const Play& play) {
  const Level* const level = play.session.run.level();
  return level != nullptr ? std::optional(level_query(*level)) : std::nullopt;
}

/// A query without a level, such as a tracker's, is no link.
Result<> GraphGame::open_link(Play& play, std::string_view query, Turn& turn) {
  if (!Query(query).has("level")) return {};
  return start_level(play, level_from_query(query), "", turn);
}

}  // namespace gridbox::graph
