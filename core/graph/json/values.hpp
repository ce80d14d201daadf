#pragma once

#include "common/json.hpp"
#include "graph/play/session.hpp"

/// The JSON of the values that saves, requests and views share. A reader reports its problems
/// through the `JsonReader` that it was given.
namespace gridbox::graph::json {

[[nodiscard]] Json write(Tile tile);
[[nodiscard]] Json write(const Area& area);
[[nodiscard]] Tile read_tile(const JsonReader& from);

[[nodiscard]] Json write(const Log& log);
[[nodiscard]] Log read_log(const JsonReader& from, const char* key);

[[nodiscard]] Json write(const std::optional<Absence>& absence);
[[nodiscard]] Absence read_absence(const JsonReader& from);

[[nodiscard]] Instant read_instant(const JsonReader& from, const char* key);
[[nodiscard]] int read_speed(const JsonReader& from);

}  // namespace gridbox::graph::json
