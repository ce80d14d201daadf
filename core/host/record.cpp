#include "host/record.hpp"

namespace gridbox::host {

constexpr std::string_view kSaveFormat = "gridbox-save";

Result<SaveHeader> read_header(const Json& envelope) {
  const auto format = envelope.find("format");
  if (format == envelope.end() || read_json<std::string>(*format) != kSaveFormat) {
    return fail(phrase("common.save.notGridbox"));
  }
  return read_json<SaveHeader>(envelope);
}

std::string Record::serialize(Json envelope) const {
  envelope["format"] = kSaveFormat;
  envelope["record"] = name;
  envelope["version"] = version();
  return to_text(envelope);
}

Result<Json> Record::migrate(Json envelope) const {
  const Result<SaveHeader> header = read_header(envelope);
  if (!header) return fail(header.error());
  if (header->record != name) {
    return fail(untranslated("\"record\" must be " + std::string(name)));
  }
  if (header->version > version()) return fail(phrase("common.save.newerVersion"));
  OldSave save{.record = name, .envelope = std::move(envelope)};
  for (const MigrationStep step : migrations.subspan(header->version - 1)) {
    if (auto ok = step(save); !ok) return fail(ok.error());
  }
  return std::move(save.envelope);
}

}  // namespace gridbox::host
