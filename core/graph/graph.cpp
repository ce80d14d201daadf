#include "graph/graph.hpp"

#include <algorithm>
#include <ranges>

#include "graph/level/designed.hpp"
#include "graph/level/file.hpp"
#include "graph/words.hpp"

namespace gridbox::graph {
namespace {

std::string_view record_of(const Run& run) {
  if (run.is_classic()) return GraphGame::kClassic.name;
  return (run.level() != nullptr ? GraphGame::kCampaign : GraphGame::kFrontier).name;
}

/// An overload for each action.
class Performer {
public:
  Performer(Play& play, GraphGame::Turn& turn)
      : session_(&play.session), campaign_(&play.campaign), records_(&play.records), turn_(&turn) {}

  /// The actions of a run.
  Result<> operator()(const auto& change) const {
    const std::int64_t told = session_->log.last_serial();
    session_->apply(change);
    for (const Log::Message& message : session_->log.messages) {
      if (message.serial > told) turn_->events.push_back(message.topic);
    }
    campaign_->review(*session_);
    if (const Frontier* const run = session_->run.frontier()) records_->note(*run);
    return {};
  }

  Result<> operator()(action::DismissSummary /*dismiss*/) const {
    if (session_->run.ticks_owed == 0) session_->run.absence.reset();
    return {};
  }

  Result<> operator()(action::NewWorld world) const {
    const Run& old = session_->run;
    if (is_campaign()) return fail(words::kWrongMode);
    if (!old.is_classic()) {
      return start_run({.seed = world.seed, .is_calm = world.is_calm.value_or(false)});
    }
    Session fresh = Session::first();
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
    if (is_campaign()) return campaign_->open_daily(*session_, open);
    DailyHabit& daily = records_->daily;
    const Day day = daily.is_new(open.today) ? open.today : daily.dealt.value_or(open.today);
    if (auto ok = start_run(Terms::of_day(day)); !ok) return ok;
    daily.dealt = day;
    return {};
  }

  Result<> operator()(action::OpenMilestone /*open*/) const {
    if (auto ok = session_->open_milestone(); !ok) return ok;
    turn_->events.push_back(Topic::Milestone);
    return {};
  }

  Result<> operator()(action::TakeGrant take) const { return session_->take(take.grant); }

  Result<> operator()(action::ShowFrame show) const {
    if (const Frontier* const run = session_->run.frontier()) {
      session_->debrief.show_frame(*run, show.index);
    }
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
    session_->debrief.shows_rescue = show.on;
    return {};
  }

  Result<> operator()(const action::Answer& given) const {
    if (const auto* const verdict = std::get_if<plan::Verdict>(&given.answer)) {
      session_->hear(*verdict);
    }
    const auto* const rescue = std::get_if<Rescue>(&given.answer);
    if (rescue != nullptr && session_->run.is_lost()) session_->debrief.rescue = *rescue;
    const auto* const daily = std::get_if<DailyLevel>(&given.answer);
    if (daily == nullptr || daily->day != campaign_->awaited_day) return {};
    turn_->starts = {
        .id = std::string(kDailyLevel), .attempt = Session::first(daily->level), .day = daily->day};
    return {};
  }

  [[nodiscard]] Result<> start_level(Result<Level> level, std::string_view id) const {
    if (!is_campaign()) return fail(words::kWrongMode);
    if (!level) return fail(with_line(level.error()));
    turn_->starts = {.id = std::string(id), .attempt = Session::first(*std::move(level))};
    return {};
  }

  /// A run on the same terms that is under way goes on.
  [[nodiscard]] Result<> start_run(const Terms& terms) const {
    const Run& old = session_->run;
    if (is_campaign() || old.is_classic()) return fail(words::kWrongMode);
    if (old.frontier() != nullptr && old.frontier()->terms == terms && !old.is_lost()) return {};
    turn_->starts = {.id = "", .attempt = Session::first(Frontier{.terms = terms})};
    return {};
  }

private:
  [[nodiscard]] bool is_campaign() const { return session_->run.level() != nullptr; }

  Session* session_;
  Campaign* campaign_;
  FrontierRecords* records_;
  GraphGame::Turn* turn_;
};

}  // namespace

Result<Play> GraphGame::start(const host::Opening& opening) {
  Play play;
  if (opening.record == kFrontier.name) {
    play.session = Session::first(Frontier{.terms = {.seed = opening.seed}});
  }
  play.session.controls.clock.last_reading = opening.now;
  if (opening.record != kCampaign.name) return play;
  const Result<> opened = play.campaign.open(play.session, designed_levels().front().id);
  return opened ? Result<Play>(std::move(play)) : fail(opened.error());
}

Result<std::vector<GraphGame::Action>> GraphGame::interpret(Play& play, const Input& input,
                                                            Turn& turn) {
  auto& [run, controls, log, coach, debrief] = play.session;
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
  if (auto ok = std::visit(Performer(play, turn), action); !ok) return ok;
  if (play.campaign.current == kDailyLevel) play.campaign.note_daily(play.session);
  return {};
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
  // Only a doctored save has work of another mode.
  if (record_of(attempt.attempt.run) != record_of(session.run)) return attempt;
  if (session.run.level() != nullptr) return play.campaign.take_in(session, std::move(attempt));
  if (const auto* const old = std::get_if<OldFrontier>(&session.run.quest)) {
    play.records.old_best = std::max(play.records.old_best, old->best);
  }
  return Attempt{.id = "", .attempt = session.exchange(std::move(attempt.attempt))};
}

bool GraphGame::is_same(const Attempt& wanted, const Attempt& aside) {
  const Run& one = wanted.attempt.run;
  const Run& other = aside.attempt.run;
  if (one.frontier() != nullptr && other.frontier() != nullptr) {
    return one.frontier()->terms == other.frontier()->terms;
  }
  if (wanted.day || aside.day) return wanted.day == aside.day;
  return wanted.id.empty() && one.level() != nullptr && other.level() != nullptr &&
         *one.level() == *other.level();
}

bool GraphGame::has_progress(const Play& play) {
  const auto& [session, campaign, records] = play;
  const auto* const old = std::get_if<OldFrontier>(&session.run.quest);
  return session.has_edits() || (old != nullptr && old->best > 0) || records != FrontierRecords{} ||
         !campaign.bests.empty() || campaign.daily.has_play() || !campaign.shared_ids().empty() ||
         std::ranges::any_of(campaign.parked | std::views::values, &Session::has_edits);
}

bool GraphGame::has_progress(const Attempt& attempt) {
  const Run& run = attempt.attempt.run;
  return attempt.is_shared() || (attempt.attempt.has_edits() && !run.is_won && !run.is_lost());
}

std::string GraphGame::summary(const Play& play) {
  if (const Frontier* const run = play.session.run.frontier()) {
    return words::frontier(run->score(), run->tick);
  }
  if (play.session.run.level() == nullptr) return words::world(play.session.run.game.world());
  std::size_t stars = 0;
  for (const auto& [id, best] : play.campaign.bests) stars += best.stars;
  return words::campaign(play.campaign.bests.size(), stars);
}

std::string GraphGame::summary(const Attempt& attempt) {
  const Run& run = attempt.attempt.run;
  if (run.frontier() != nullptr) {
    return words::frontier(run.frontier()->score(), run.frontier()->tick);
  }
  return words::attempt(run.game.world(), run.level());
}

Json GraphGame::save(const Play& play) {
  const auto& [session, campaign, records] = play;
  if (session.run.level() != nullptr) return write_campaign(campaign, session);
  Json data = json_of(session);
  if (records != FrontierRecords{}) data["records"] = json_of(records);
  return data;
}

Result<Play> GraphGame::load(const Json& data, std::string_view record) {
  if (record == kCampaign.name) {
    Result<std::pair<Session, Campaign>> both = read_campaign(data);
    if (!both) return fail(both.error());
    auto& [session, campaign] = *both;
    // An older save has no entry for its daily level.
    if (campaign.daily.in_play() == nullptr) campaign.note_daily(session);
    return Play{.session = std::move(session), .campaign = std::move(campaign)};
  }
  Result<Session> session = read_json<Session>(data);
  if (!session) return fail(session.error());
  if (record_of(session->run) != record) return fail("it holds the world of another mode");
  const auto records = read_json<RecordsForm>(data);
  if (!records) return fail(records.error());
  return Play{.session = *std::move(session),
              .records = records->records.value_or(FrontierRecords{})};
}

/// Version 4 added the days of the campaign's diary. All else that was added may be left out.
void GraphGame::migrate(Json& envelope, int /*version*/) {
  Json& data = envelope["data"];
  if (data.contains("daily")) member_of(data["daily"], "days") = Json::array();
}

std::optional<std::string> GraphGame::link(const Play& play) {
  const Run& run = play.session.run;
  if (run.level() != nullptr) return level_query(*run.level());
  if (run.frontier() == nullptr) return std::nullopt;
  const Terms& terms = run.frontier()->terms;
  return "seed=" + std::to_string(terms.seed) + (terms.is_calm ? "&calm=1" : "");
}

/// A query with neither a level nor a seed, such as a tracker's, is no link.
Result<> GraphGame::open_link(Play& play, std::string_view text, Turn& turn) {
  Query query(text);
  if (query.has("level")) return Performer(play, turn).start_level(level_from_query(text), "");
  if (!query.has("seed") || record_of(play.session.run) != kFrontier.name) return {};
  const Terms terms{.seed = query.integer<std::uint32_t>("seed", 0, UINT32_MAX),
                    .is_calm = query.has("calm") && query.integer("calm", 0, 1) == 1};
  return query.status() ? Performer(play, turn).start_run(terms) : query.status();
}

}  // namespace gridbox::graph
