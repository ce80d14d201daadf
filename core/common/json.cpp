#include "common/json.hpp"

#include <utility>

namespace gridbox {
namespace {

constexpr int kMaxDepth = 32;

bool nests_too_deeply(std::string_view text) {
  int depth = 0;
  bool quoted = false;
  bool escaped = false;
  for (const char c : text) {
    if (std::exchange(escaped, false)) continue;
    escaped = quoted && c == '\\';
    if (c == '"') quoted = !quoted;
    if (quoted) continue;
    if (c == '[' || c == '{') ++depth;
    if (c == ']' || c == '}') --depth;
    if (depth > kMaxDepth) return true;
  }
  return false;
}

}  // namespace

Result<Json> parse_json(std::string_view text) {
  if (nests_too_deeply(text)) {
    return fail("the JSON nests more than " + std::to_string(kMaxDepth) + " levels deep");
  }
  Json json = Json::parse(text, nullptr, /*allow_exceptions=*/false);
  if (json.is_discarded()) return fail("the text is not complete, valid JSON");
  return json;
}

std::string to_text(const Json& json) {
  return json.dump(-1, ' ', /*ensure_ascii=*/false, Json::error_handler_t::replace);
}

JsonReader::JsonReader(const Json& json) : json_(&json), status_(std::make_shared<Result<>>()) {}

const Json& JsonReader::field(const char* key) const {
  static const Json missing;
  const auto found = json_->find(key);
  return found == json_->end() ? missing : *found;
}

bool JsonReader::has(const char* key) const { return !field(key).is_null(); }

bool JsonReader::flag(const char* key) const {
  if (field(key).is_boolean()) return field(key).get<bool>();
  reject(key, "must be true or false");
  return false;
}

double JsonReader::number(const char* key) const {
  if (field(key).is_number()) return field(key).get<double>();
  reject(key, "must be a number");
  return 0;
}

std::string_view JsonReader::text(const char* key) const {
  if (field(key).is_string()) return field(key).get_ref<const std::string&>();
  reject(key, "must be text");
  return {};
}

JsonReader JsonReader::object(const char* key) const {
  if (!field(key).is_object()) reject(key, "must be an object");
  JsonReader inner = *this;
  inner.json_ = &field(key);
  inner.path_ += std::string(key) + ".";
  return inner;
}

std::int64_t JsonReader::wide_integer(const char* key, std::int64_t least,
                                      std::int64_t most) const {
  const Json& value = field(key);
  const bool fits = value.is_number_unsigned()
                        ? std::in_range<std::int64_t>(value.get<std::uint64_t>())
                        : value.is_number_integer();
  if (fits) {
    const auto whole = value.get<std::int64_t>();
    if (whole >= least && whole <= most) return whole;
  }
  reject(key,
         "must be a whole number from " + std::to_string(least) + " to " + std::to_string(most));
  return least;
}

void JsonReader::reject(const char* key, const std::string& problem) const {
  if (*status_) *status_ = fail("\"" + path_ + key + "\" " + problem);
}

}  // namespace gridbox
