#include "graph/graph.hpp"

#include <algorithm>
#include <ranges>

#include "graph/level/designed.hpp"
#include "graph/level/file.hpp"
#include "graph/words.hpp"

namespace gridbox::graph {
namespace {

/// An overload for each action.
class Performer {
public:
  Performer(Play& play, GraphGame::Turn& turn)
      : session_(&play.session), campaign_(&play.campaign), turn_(&turn) {}

  /// The actions of a run.
  Result<> operator()(const auto& change) const {
    const std::int64_t told = session_->log.last_serial();
    session_->apply(change);
    for (const Log::Message& message : session_->log.messages) {
      if (message.serial > told) turn_->events.push_back(message.topic);
    }
    campaign_->review(*session_);
    return {};
  }

  Result<> operator()(action::DismissSummary /*dismiss*/) const {
    if (session_->run.ticks_owed == 0) session_->run.absence.reset();
    return {};
  }

  Result<> operator()(action::NewWorld world) const {
    const Run& old = session_->run;
    if (is_campaign()) return fail(words::kWrongMode);
    Session fresh = Session::first(old.is_classic() ? Quest() : Frontier{.seed = world.seed});
    const std::optional<Lesson> lesson = session_->controls.lesson(old);
    fresh.controls.is_guided = lesson && lesson->step != Lesson::Step::Done;
    turn_->starts = {.id = "", .attempt = std::move(fresh)};
    return {};
  }

  Result<> operator()(const action::OpenLevel& level) const {
    return is_campaign() ? campaign_->open(*session_, level.id) : fail(words::kWrongMode);
  }

  Result<> operator()(const action::OpenFile& file) const {
    return start_level(read_level(file.data), file.is_draft ? kDraftLevel : "");
  }

  Result<> operator()(action::OpenDaily open) const {
    if (!is_campaign()) return fail(words::kWrongMode);
    campaign_->open_daily(*session_, open.today);
    return {};
  }

  Result<> operator()(action::Hint /*hint*/) const {
    session_->hint();
    return {};
  }

  Result<> operator()(action::HideHint /*hide*/) const {
    session_->hide_hint();
    return {};
  }

  Result<> operator()(action::ShowBest show) const {
    session_->coach.exhibit_best(session_->run, show.on);
    return {};
  }

  Result<> operator()(const action::Answer& given) const {
    if (const auto* const verdict = std::get_if<plan::Verdict>(&given.answer)) {
      session_->hear(*verdict);
    }
    const auto* const daily = std::get_if<DailyLevel>(&given.answer);
    if (daily == nullptr || daily->day != campaign_->awaited_day) return {};
    campaign_->daily.dealt = daily->day;
    return start_level(daily->level, kDailyLevel);
  }

  [[nodiscard]] Result<> start_level(Result<Level> level, std::string_view id) const {
    if (!is_campaign()) return fail(words::kWrongMode);
    if (!level) return fail(with_line(level.error()));
    turn_->starts = {.id = std::string(id), .attempt = Session::first(*std::move(level))};
    return {};
  }

private:
  [[nodiscard]] bool is_campaign() const { return session_->run.level() != nullptr; }

  Session* session_;
  Campaign* campaign_;
  GraphGame::Turn* turn_;
};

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
  auto& [run, controls, log, coach] = play.session;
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
  return std::visit(Performer(play, turn), action);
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
          .beacons = beacons_of(play.session.on_show()),
          .structs = structs,
          .data = bytes_of(ground.cells)};
}

Area GraphGame::answer(const Play& play, GetWindow /*query*/) {
  return play.session.controls.camera.visible();
}

LevelList GraphGame::answer(const Play& play, GetLevels /*query*/) {
  return levels_of(play.session, play.campaign);
}

std::optional<Trial> GraphGame::answer(const Play& play, GetTrial /*query*/) {
  const Session* const draft = play.campaign.session_at(play.session, kDraftLevel);
  const auto best = play.campaign.bests.find(kDraftLevel);
  if (draft == nullptr || best == play.campaign.bests.end()) return std::nullopt;
  return Trial{.link = level_query(*draft->run.level()), .cost = best->second.cost};
}

Answer GraphGame::answer(const Play& /*play*/, const Consult& consult) {
  return answer_to(consult.question);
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
  return wanted.id.empty() && level != nullptr && other != nullptr && *level == *other;
}

bool GraphGame::has_progress(const Play& play) {
  const auto& [session, campaign] = play;
  const auto* const frontier = std::get_if<Frontier>(&session.run.quest);
  return session.has_edits() || (frontier != nullptr && frontier->best > 0) ||
         !campaign.bests.empty() || campaign.daily.finished || !campaign.shared_ids().empty() ||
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
  return Performer(play, turn).start_level(level_from_query(query), "");
}

}  // namespace gridbox::graph
