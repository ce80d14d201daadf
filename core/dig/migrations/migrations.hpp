#pragma once

// The steps that convert Dig's older saves. Each list starts with the step from version 1 to 2.

#include <array>

#include "host/migration.hpp"

namespace gridbox::dig::migrations {

Result<> add_flags_and_hints(host::OldSave& save);
Result<> add_waiting_daily_rounds(host::OldSave& save);
Result<> convert_daily_stack_results(host::OldSave& save);
Result<> convert_daily_run_streak(host::OldSave& save);
Result<> add_text_parameters_to_library(host::OldSave& save);
Result<> add_text_parameters_to_file(host::OldSave& save);

inline constexpr std::array kNormalAndMotherlode{add_flags_and_hints};
inline constexpr std::array kProspector{add_flags_and_hints, add_waiting_daily_rounds,
                                        convert_daily_stack_results};
inline constexpr std::array kExpedition{convert_daily_run_streak};
inline constexpr std::array kScriptLibrary{host::no_change, add_text_parameters_to_library};
inline constexpr std::array kScriptFile{add_text_parameters_to_file};

}  // namespace gridbox::dig::migrations
