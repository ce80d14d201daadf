#include "graph/json/values.hpp"

#include <algorithm>
#include <string>

namespace gridbox::graph::json {
namespace {

/// What JavaScript can count to exactly.
constexpr std::int64_t kHighest = std::int64_t{1} << 53U;

}  // namespace

Json write(Tile tile) { return {{"x", tile.x}, {"y", tile.y}}; }

Json write(const Area& area) { return {{"low", write(area.low)}, {"high", write(area.high)}}; }

Tile read_tile(const JsonReader& from) {
  return {.x = from.integer("x", -kMaxCoordinate, kMaxCoordinate),
          .y = from.integer("y", -kMaxCoordinate, kMaxCoordinate)};
}

Json write(const Log& log) {
  Json messages = Json::array();
  for (const auto& [serial, topic, text] : log.messages) {
    messages.push_back({{"serial", serial}, {"topic", kTopicNames.of(topic)}, {"text", text}});
  }
  return messages;
}

Log read_log(const JsonReader& from, const char* key) {
  Log log;
  for (const JsonReader& message : from.objects(key, Log::kLength)) {
    log.messages.push_back({.serial = message.integer<std::int64_t>("serial", 0, kHighest),
                            .topic = message.choice("topic", kTopicNames),
                            .text = std::string(message.text("text"))});
  }
  return log;
}

Json write(const std::optional<Absence>& absence) {
  if (!absence) return nullptr;
  return {{"seconds", absence->seconds},
          {"ticks", absence->ticks},
          {"ticksRun", absence->ticks_run},
          {"earned", absence->earned},
          {"built", absence->built}};
}

Absence read_absence(const JsonReader& from) {
  return {.seconds = from.integer<std::int64_t>("seconds", 0, kHighest),
          .ticks = from.integer<std::int64_t>("ticks", 0, kHighest),
          .ticks_run = from.integer<std::int64_t>("ticksRun", 0, kHighest),
          .earned = from.number("earned", 0, 1e30),
          .built = from.integer("built", 0, 1'000'000'000)};
}

Instant read_instant(const JsonReader& from, const char* key) {
  return from.integer<Instant>(key, -kHighest, kHighest);
}

int read_speed(const JsonReader& from) {
  const int speed = from.integer("speed");
  if (std::ranges::count(kSpeeds, speed) == 0) from.reject("speed", "is not one of the speeds");
  return speed;
}

}  // namespace gridbox::graph::json
