#include "common/save.hpp"

#include <utility>

namespace gridbox {
namespace {

constexpr std::string_view kFormat = "gridbox-save";

Result<Label> read_label(const Json& envelope) {
  const JsonReader reader(envelope);
  if (reader.text("format") != kFormat) return fail("this is not a Gridbox save");
  return reader.finish(
      Label{.record = std::string(reader.text("record")), .version = reader.integer("version", 1)});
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
  const Result<Label> label = read_label(*envelope);
  if (!label) return fail(label.error());
  if (label->record != name) return fail("\"record\" must be " + std::string(name));
  if (label->version > version) return fail("it was saved by a later release of Gridbox");
  return std::move((*envelope)["data"]);
}

bool Record::is_from_later_release(std::string_view save) const {
  const Result<Label> label = label_of(save);
  return label && label->record == name && label->version > version;
}

Result<Label> label_of(std::string_view save) {
  const Result<Json> envelope = parse_json(save);
  return envelope ? read_label(*envelope) : fail(envelope.error());
}

}  // namespace gridbox
