#pragma once

#include <string>
#include <string_view>

#include "common/json.hpp"

namespace gridbox {

/// Passes a request's text to a game's facade. The reply is `{"ok": …}` or `{"error": "…"}`.
[[nodiscard]] std::string respond(auto& facade, std::string_view request) {
  const Result<Json> parsed = parse_json(request);
  const Result<Json> reply = parsed ? facade.handle(JsonReader(*parsed)) : parsed;
  return to_text(reply ? Json{{"ok", *reply}} : Json{{"error", reply.error().message}});
}

}  // namespace gridbox
