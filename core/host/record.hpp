#pragma once

#include <span>
#include <string>
#include <string_view>

#include "common/message_json.hpp"
#include "host/migration.hpp"

namespace gridbox::host {

/// A kind of save, such as that of Dig's Normal mode. Every save is a JSON object, the envelope,
/// which names its record and version and holds the state as "data" (see `docs/formats.md`).
struct Record {
  std::string_view name;
  /// The first step converts version 1 to version 2, the second converts 2 to 3, and so on.
  std::span<const MigrationStep> migrations = {};

  /// Returns the version that this release writes.
  [[nodiscard]] constexpr int version() const { return static_cast<int>(migrations.size()) + 1; }
  /// Adds the record's name and version to an envelope, and returns its text.
  [[nodiscard]] std::string serialize(Json envelope) const;
  /// Converts an envelope to the newest version, unless it is of another record or a later release.
  [[nodiscard]] Result<Json> migrate(Json envelope) const;
};

/// The record and the version that an envelope names.
struct SaveHeader {
  std::string record;
  int version = 1;
};
BOOST_DESCRIBE_STRUCT(SaveHeader, (), (record, version))
inline void validate(const SaveHeader& header, Validator& validator) {
  validator.require(header.version, header.version >= 1, "must be 1 or more");
}

[[nodiscard]] Result<SaveHeader> read_header(const Json& envelope);

}  // namespace gridbox::host
