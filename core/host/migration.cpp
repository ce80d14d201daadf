#include "host/migration.hpp"

namespace gridbox::host {

OldSave::Parts OldSave::states() {
  Parts states = items_of(envelope, "undo");
  states.insert(states.begin(), data());
  return states;
}

OldSave::Parts OldSave::items_of(Json& object, const char* key) {
  const auto list = object.find(key);
  if (list == object.end() || !list->is_array()) return {};
  return {list->begin(), list->end()};
}

void add_missing(Json& object, const Json& defaults) {
  if (!object.is_object()) return;
  for (const auto& [key, value] : defaults.items()) object.emplace(key, value);
}

void move_before_to_undo(Json& envelope, const char* key) {
  const Json before = member_of(envelope["data"], "before");
  if (!before.is_null()) envelope["undo"] = Json::array({Json::object({{key, before}})});
}

}  // namespace gridbox::host
