#include "dig/json/save.hpp"

#include <utility>

#include "dig/json/values.hpp"

namespace gridbox::dig {
namespace {

using json::read_pebble;
using json::read_records;
using json::write;

Streak read_streak(const JsonReader& from) {
  return {.now = read_pebble(from, "streak"), .best = read_pebble(from, "bestStreak")};
}

Json write_career(const Normal& normal) {
  return {{"level", normal.level},
          {"progress", normal.progress},
          {"levelsGained", normal.levels_gained},
          {"records", write(normal.records)}};
}

Normal read_normal(const JsonReader& from) {
  return {.level = from.integer("level", 1, kTopLevel),
          .progress = read_pebble(from, "progress"),
          .levels_gained = from.integer("levelsGained", 0, kTopLevel),
          .records = read_records(from.object("records"))};
}

Json write_career(const Motherlode& hunt) {
  return {{"streak", hunt.streak.now},
          {"bestStreak", hunt.streak.best},
          {"finds", hunt.finds},
          {"fewestDigs", or_null(hunt.fewest_digs)},
          {"records", write(hunt.records)}};
}

Motherlode read_motherlode(const JsonReader& from) {
  return {.streak = read_streak(from),
          .finds = read_pebble(from, "finds"),
          .fewest_digs = from.optional_integer("fewestDigs", 1, kMaxDigs),
          .records = read_records(from.object("records"))};
}

Json write_career(const Prospector& prospector) {
  Json grades;
  for (const Upgrade upgrade : kUpgradeNames.values()) {
    grades[std::string(kUpgradeNames.of(upgrade))] = prospector.grade(upgrade);
  }
  const Daily& daily = prospector.daily;
  return {{"purse", prospector.purse},
          {"grades", grades},
          {"records", write(prospector.records)},
          {"onDaily", prospector.on_daily},
          {"daily",
           {{"dealt", or_null(daily.dealt)},
            {"finished", or_null(daily.finished)},
            {"streak", daily.streak.now},
            {"bestStreak", daily.streak.best},
            {"records", write(daily.records)}}}};
}

Prospector read_prospector(const JsonReader& from) {
  const JsonReader daily = from.object("daily");
  const DailyHabit habit{.dealt = daily.optional_integer("dealt", 0, kLastDay),
                         .finished = daily.optional_integer("finished", 0, kLastDay),
                         .streak = read_streak(daily)};
  Prospector prospector{.purse = read_pebble(from, "purse"),
                        .records = read_records(from.object("records")),
                        .daily = {habit, read_records(daily.object("records"))},
                        .on_daily = from.flag("onDaily")};
  for (const Upgrade upgrade : kUpgradeNames.values()) {
    const std::string name(kUpgradeNames.of(upgrade));
    prospector.grades[std::to_underlying(upgrade)] =
        from.object("grades").integer(name.c_str(), 0, top_grade(upgrade));
  }
  return prospector;
}

Json write_career(const Trial& trial) { return {{"records", write(trial.records)}}; }

Career read_career(Mode mode, const JsonReader& from) {
  switch (mode) {
    case Mode::Normal:
      return read_normal(from);
    case Mode::Motherlode:
      return read_motherlode(from);
    case Mode::Prospector:
      return read_prospector(from);
    case Mode::Trial:
      break;
  }
  return Trial{read_records(from.object("records"))};
}

}  // namespace

Record record_of(Mode mode) {
  constexpr Names<Mode, 4> kRecords{
      {"dig-normal", "dig-motherlode", "dig-prospector", "dig-trial"}};
  return {.name = kRecords.of(mode), .version = 1};
}

std::string save(const Session& session) {
  return record_of(session.mode())
      .seal({{"career", std::visit([](const auto& c) { return write_career(c); }, session.career)},
             {"round", write(session.round)},
             {"otherRound", session.other_round ? write(*session.other_round) : Json()}});
}

Result<Session> load(Mode mode, std::string_view text) {
  const Result<Json> data = record_of(mode).open(text);
  if (!data) return fail(data.error());
  const JsonReader from(*data);

  Result<Round> round = json::read_round(from.object("round"));
  if (!round) return fail(round.error());
  Session session{.career = read_career(mode, from.object("career")), .round = *std::move(round)};

  const auto* prospector = std::get_if<Prospector>(&session.career);
  if (prospector != nullptr && (prospector->daily.dealt || prospector->on_daily)) {
    Result<Round> other = json::read_round(from.object("otherRound"));
    if (!other) return fail(other.error());
    session.other_round = *std::move(other);
  }
  return from.finish(std::move(session));
}

}  // namespace gridbox::dig
