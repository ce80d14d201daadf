#include "common/message_json.hpp"

#include <algorithm>

#include "common/text.hpp"

namespace gridbox {

std::string camel_case(std::string_view name) {
  std::string word = lower_case(name.substr(0, 1));
  for (std::size_t at = 1; at < name.size(); ++at) {
    if (name[at] == '_') continue;
    word += name[at - 1] == '_' ? static_cast<char>(name[at] - 'a' + 'A') : name[at];
  }
  return word;
}

std::string key_of(const char* name, bool keeps_name) {
  return keeps_name ? name : camel_case(name);
}

ObjectWriter::ObjectWriter(bool keeps_names) : object_(Json::object()), keeps_names_(keeps_names) {}

void ObjectWriter::set(const char* name, Json&& value) {
  object_[key_of(name, keeps_names_)] = std::move(value);
}

void ObjectWriter::merge(Json&& fields) { object_.update(fields); }

Json ObjectWriter::finish() { return std::move(object_); }

Json with_tag(Json&& object, std::string_view type_name) {
  object["type"] = camel_case(type_name);
  return std::move(object);
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as phrases are nested.
Json json_of(const Phrase& text) {
  if (text.id.empty()) return text.untranslated;
  Json values = Json::object();
  for (const auto& [name, number, inner] : text.values) {
    values[name] = inner ? json_of(*inner) : Json(number);
  }
  Json json;
  json["id"] = text.id;
  json["values"] = std::move(values);
  return json;
}

Error MessageReader::error() const {
  if (!cause_) {
    return {.message = untranslated((path_.empty() ? "it " : "\"" + path_ + "\" ") + problem_)};
  }
  if (path_.empty()) return {.message = *cause_};
  return {.message = phrase("common.data.invalidPart", {{"part", path_}, {"reason", *cause_}})};
}

bool MessageReader::read(const Json& json, bool& flag) {
  if (!json.is_boolean()) return reject("must be true or false");
  flag = json.get<bool>();
  return true;
}

bool MessageReader::read(const Json& json, double& number) {
  if (!json.is_number()) return reject("must be a number");
  number = json.get<double>();
  return true;
}

bool MessageReader::read(const Json& json, std::string& text) {
  if (!json.is_string()) return reject("must be text");
  text = json.get_ref<const std::string&>();
  return true;
}

// NOLINTNEXTLINE(misc-no-recursion): `parse_json` limits the depth.
bool MessageReader::read(const Json& json, Phrase& text) {
  text = {};
  if (!json.is_object()) return read(json, text.untranslated);
  const Json& values = field_of(json, "values", true);
  if (!values.is_object()) return reject("must be text");
  for (auto item = values.begin(); item != values.end(); ++item) {
    NamedValue& value = text.values.emplace_back(NamedValue{.name = item.key()});
    if (item->is_number()) {
      value.number = item->get<double>();
      continue;
    }
    const auto inner = std::make_shared<Phrase>();
    if (!read(*item, *inner)) return false;
    value.text = inner;
  }
  return read(field_of(json, "id", true), text.id);
}

const Json& MessageReader::field_of(const Json& object, const char* name, bool keeps_name) {
  static const Json missing;
  const auto found = object.find(key_of(name, keeps_name));
  return found == object.end() ? missing : *found;
}

std::optional<std::int64_t> MessageReader::read_integer(const Json& json, std::int64_t least,
                                                        std::int64_t most) {
  const bool fits = json.is_number_unsigned()
                        ? std::in_range<std::int64_t>(json.get<std::uint64_t>())
                        : json.is_number_integer();
  const auto whole = fits ? json.get<std::int64_t>() : 0;
  if (fits && whole >= least && whole <= most) return whole;
  reject("must be a whole number from " + std::to_string(least) + " to " + std::to_string(most));
  return std::nullopt;
}

std::optional<std::size_t> MessageReader::read_choice(const Json& json,
                                                      const std::vector<std::string>& words) {
  std::string word;
  const auto found = read(json, word) ? std::ranges::find(words, word) : words.end();
  if (found != words.end()) return found - words.begin();
  reject("must be " + list_choices(words));
  return std::nullopt;
}

bool MessageReader::reject(std::string_view problem) {
  problem_ = problem;
  return false;
}

bool MessageReader::reject(const Error& cause) {
  cause_ = with_line(cause).message;
  return false;
}

bool MessageReader::add_to_path(const std::string& key) {
  path_ = path_.empty() ? key : key + "." + path_;
  return false;
}

bool MessageReader::add_field_to_path(const char* name, bool keeps_name) {
  return add_to_path(key_of(name, keeps_name));
}

}  // namespace gridbox
