#include "common/json.hpp"

#include <utility>

namespace gridbox {
namespace {

constexpr int kMaxDepth = 32;
/// The largest real save, a round of Dig, has about 15,000 values. A GraphGame world of any size is
/// packed into a single string.
constexpr int kMaxValues = 1'000'000;

std::unexpected<Error> too_complicated(const std::string& detail) {
  return fail(phrase("common.data.tooComplicated", {{"detail", detail}}));
}

Result<> check_size(std::string_view text) {
  int depth = 0;
  int values = 0;
  bool quoted = false;
  bool escaped = false;
  for (const char c : text) {
    if (std::exchange(escaped, false)) continue;
    escaped = quoted && c == '\\';
    if (c == '"') quoted = !quoted;
    if (quoted) continue;
    const bool opens = c == '[' || c == '{';
    if (c == ']' || c == '}') --depth;
    if (opens && ++depth > kMaxDepth) {
      return too_complicated("it nests more than " + std::to_string(kMaxDepth) + " levels deep");
    }
    if ((opens || c == ',') && ++values > kMaxValues) {
      return too_complicated("it has more than " + std::to_string(kMaxValues) + " values");
    }
  }
  return {};
}

}  // namespace

Result<Json> parse_json(std::string_view text) {
  if (auto ok = check_size(text); !ok) return fail(ok.error());
  Json json = Json::parse(text, nullptr, /*allow_exceptions=*/false);
  if (json.is_discarded()) return fail(phrase("common.data.notJson"));
  return json;
}

std::string to_text(const Json& json) {
  return json.dump(-1, ' ', /*ensure_ascii=*/false, Json::error_handler_t::replace);
}

Json& member_of(Json& object, const char* key) {
  if (!object.is_object()) object = Json::object();
  return object[key];
}

}  // namespace gridbox
