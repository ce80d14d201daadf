#pragma once

#include <string>
#include <string_view>

#include "common/error.hpp"
#include "common/json.hpp"

namespace gridbox {

/// One game's record in the envelope that all saves share (see `docs/formats.md`).
struct Record {
  std::string_view name;
  int version = 1;  ///< The one that this release writes. It reads that and all before it.

  [[nodiscard]] std::string seal(Json data) const;

  /// The data of a save that belongs to this record.
  [[nodiscard]] Result<Json> open(std::string_view save) const;

  /// Whether a later release wrote the save. A host must then leave it alone.
  [[nodiscard]] bool is_from_later_release(std::string_view save) const;
};

/// What an envelope says of itself.
struct Label {
  std::string record;
  int version = 1;
};

[[nodiscard]] Result<Label> label_of(std::string_view save);

}  // namespace gridbox
