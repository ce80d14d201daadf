#include "common/json.hpp"

#include <algorithm>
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

double JsonReader::number(const char* key, double least, double most) const {
  if (!field(key).is_number()) {
    reject(key, "must be a number");
    return std::clamp(0.0, least, most);
  }
  const auto value = field(key).get<double>();
  if (value < least || value > most) reject(key, "is out of range");
  return std::clamp(value, least, most);
}

std::string_view JsonReader::text(const char* key) const {
  if (field(key).is_string()) return field(key).get_ref<const std::string&>();
  reject(key, "must be text");
  return {};
}

JsonReader JsonReader::object(const char* key) const { return inner(key, field(key)); }

std::vector<JsonReader> JsonReader::objects(const char* key, std::size_t most) const {
  std::vector<JsonReader> items;
  if (!is_list(key, most)) return items;
  for (const Json& item : field(key)) items.push_back(inner(key, item));
  return items;
}

std::vector<std::int64_t> JsonReader::integers(const char* key, std::size_t most) const {
  if (!is_list(key, most)) return {};
  if (std::ranges::all_of(field(key), &Json::is_number_integer)) return field(key);
  reject(key, "must hold whole numbers");
  return {};
}

std::vector<std::pair<std::string, double>> JsonReader::numbers(const char* key,
                                                                std::size_t most) const {
  const Json& members = field(key);
  if (!members.is_object() || members.size() > most ||
      !std::ranges::all_of(members, &Json::is_number)) {
    reject(key, "must be an object of at most " + std::to_string(most) + " numbers");
    return {};
  }
  std::vector<std::pair<std::string, double>> named;
  for (const auto& [name, value] : members.items()) named.emplace_back(name, value.get<double>());
  return named;
}

JsonReader JsonReader::inner(const char* key, const Json& value) const {
  if (!value.is_object()) reject(key, "must be an object");
  JsonReader reader = *this;
  reader.json_ = &value;
  reader.path_ += std::string(key) + ".";
  return reader;
}

bool JsonReader::is_list(const char* key, std::size_t most) const {
  if (field(key).is_array() && field(key).size() <= most) return true;
  reject(key, "must be a list of at most " + std::to_string(most));
  return false;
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
