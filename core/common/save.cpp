#include "common/save.hpp"

#include <utility>

namespace gridbox {
namespace {

constexpr std::string_view kFormat = "gridbox-save";

Result<int> version_of(const Json& envelope, std::string_view record) {
  const JsonReader reader(envelope);
  if (reader.text("format") != kFormat) return fail("this is not a Gridbox save");
  if (reader.text("record") != record) reader.reject("record", "must be " + std::string(record));
  return reader.finish(reader.integer("version", 1));
}

}  // namespace

std::string Record::seal(Json data) const {
  Json envelope{{"format", kFormat}, {"record", name}, {"version", version}};
  envelope["data"] = std::move(data);
  return to_text(envelope);
}

Result<Json> Record::open(std::string_view save) const {
  Result<Json> envelope = parse_json(save);
  if (!envelope) return envelope;
  const Result<int> found = version_of(*envelope, name);
  if (!found) return fail(found.error());
  if (*found > version) return fail("it was saved by a later release of Gridbox");
  return std::move((*envelope)["data"]);
}

bool Record::is_from_later_release(std::string_view save) const {
  const Result<Json> envelope = parse_json(save);
  return envelope && version_of(*envelope, name).value_or(0) > version;
}

}  // namespace gridbox
