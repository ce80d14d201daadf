#pragma once

#include <string>
#include <string_view>

#include "common/message_json.hpp"

namespace gridbox::host {

/// A kind of save, in the envelope that all of them share (see `docs/formats.md`).
struct Record {
  std::string_view name;
  int version = 1;              ///< The one that this release writes. It reads all up to that.
  std::string_view title = {};  ///< "Dig, Normal".

  /// Labels an envelope that holds "data", and returns its text.
  [[nodiscard]] std::string seal(Json envelope) const;
  /// Refuses an envelope of another record, or of a later release. Returns its version.
  [[nodiscard]] Result<int> check(const Json& envelope) const;
};

/// What an envelope says of itself.
struct Label {
  std::string record;
  int version = 1;
};
BOOST_DESCRIBE_STRUCT(Label, (), (record, version))
inline void limit(const Label& label, Limits& limits) {
  limits.require(label.version, label.version >= 1, "must be 1 or more");
}

[[nodiscard]] Result<Label> label_of(const Json& envelope);

}  // namespace gridbox::host
