#pragma once

#include <array>

#include "host/migration.hpp"

/// The steps that bring GraphGame's older saves up to the current format, one for each version.
namespace gridbox::graph::migrations {

/// Adds the chosen piece and the flow overlay, which Classic's earliest saves did not have.
Result<> add_control_settings(host::OldSave& save);

// Up to version 4 the three modes shared one format, with null for each field that did not apply.
// These steps convert it to each mode's own format.
Result<> convert_classic(host::OldSave& save);
Result<> convert_campaign(host::OldSave& save);
Result<> convert_frontier(host::OldSave& save);

/// Keeps Frontier's scores under the slower rules on record, apart from today's. Older progress
/// links need this too.
void set_slow_records_apart(Json& records);

/// Moves the editor's one earlier level to the undo list.
Result<> move_previous_level(host::OldSave& save);

// The first step of each list converts version 1 to version 2.
inline constexpr std::array<host::MigrationStep, 4> kClassic{add_control_settings, host::no_change,
                                                             host::no_change, convert_classic};
inline constexpr std::array<host::MigrationStep, 4> kCampaign{host::no_change, host::no_change,
                                                              host::no_change, convert_campaign};
inline constexpr std::array<host::MigrationStep, 4> kFrontier{host::no_change, host::no_change,
                                                              host::no_change, convert_frontier};
inline constexpr std::array<host::MigrationStep, 2> kEditor{move_previous_level, host::no_change};

}  // namespace gridbox::graph::migrations
