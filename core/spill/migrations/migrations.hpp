#pragma once

#include <array>

#include "host/migration.hpp"

/// The steps that convert older saves of Color Spill. Each step is named for what it changes.
namespace gridbox::spill::migrations {

Result<> add_modes_and_coach(host::OldSave& save);
Result<> set_interrupted_game_aside(host::OldSave& save);
Result<> add_past_boards(host::OldSave& save);
Result<> convert_results(host::OldSave& save);
Result<> add_puzzle_log(host::OldSave& save);
Result<> move_previous_draft_to_undo(host::OldSave& save);
Result<> turn_doubtful_cells_into_doubts(host::OldSave& save);

inline constexpr std::array<host::MigrationStep, 5> kGame{
    add_modes_and_coach,         // Version 1 to 2.
    set_interrupted_game_aside,  // Version 2 to 3.
    add_past_boards,             // Version 3 to 4.
    host::no_change,             // Version 4 to 5. The next step adds "days" where it is missing.
    convert_results,             // Version 5 to 6.
};

inline constexpr std::array<host::MigrationStep, 1> kPuzzles{add_puzzle_log};
inline constexpr std::array<host::MigrationStep, 1> kEditor{move_previous_draft_to_undo};
inline constexpr std::array<host::MigrationStep, 1> kSolver{turn_doubtful_cells_into_doubts};

}  // namespace gridbox::spill::migrations
