#include "host/record.hpp"

namespace gridbox::host {

constexpr std::string_view kSaveFormat = "gridbox-save";

Result<Label> label_of(const Json& envelope) {
  const auto format = envelope.find("format");
  if (format == envelope.end() || read_json<std::string>(*format) != kSaveFormat) {
    return fail("this is not a Gridbox save");
  }
  return read_json<Label>(envelope);
}

std::string Record::seal(Json envelope) const {
  envelope["format"] = kSaveFormat;
  envelope["record"] = name;
  envelope["version"] = version;
  return to_text(envelope);
}

Result<int> Record::check(const Json& envelope) const {
  const Result<Label> label = label_of(envelope);
  if (!label) return fail(label.error());
  if (label->record != name) return fail("\"record\" must be " + std::string(name));
  if (label->version > version) return fail("it was saved by a later release of Gridbox");
  return label->version;
}

}  // namespace gridbox::host
