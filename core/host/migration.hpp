#pragma once

// An old save is converted once, as it is loaded, by a chain of steps. Each game keeps its steps in
// its own `migrations/` folder, so its rules know only the newest format.

#include <functional>
#include <string_view>
#include <vector>

#include "common/json.hpp"

namespace gridbox::host {

/// The JSON of a save that is being migrated. It has not been validated yet, so a step must expect
/// any value anywhere. The result of the last step is validated in full.
struct OldSave {
  using Parts = std::vector<std::reference_wrapper<Json>>;

  std::string_view record;  ///< The record's name, such as "dig-normal".
  Json envelope;            ///< An object with "data", and possibly "undo" and "aside".

  /// Returns the current state.
  [[nodiscard]] Json& data() { return envelope["data"]; }
  /// Returns the current state, followed by the earlier states that are kept for undo.
  [[nodiscard]] Parts states();
  /// Returns each piece of work that was set aside.
  [[nodiscard]] Parts set_aside() { return items_of(envelope, "aside"); }

  /// Returns the items of the list `object[key]`, or none if there is no such list.
  [[nodiscard]] static Parts items_of(Json& object, const char* key);
};

/// Converts a save from one version to the next, or says why it cannot.
using MigrationStep = Result<> (*)(OldSave& save);

/// The step to a version that reads the previous version's JSON as it is.
inline Result<> no_change(OldSave& /*save*/) { return {}; }

/// Adds each key of `defaults` that `object` lacks. Anything but an object is left alone.
void add_missing(Json& object, const Json& defaults);

/// The editors' first versions kept one earlier state, as "before" beside `key`. This moves that
/// state to the undo list.
void move_before_to_undo(Json& envelope, const char* key);

}  // namespace gridbox::host
