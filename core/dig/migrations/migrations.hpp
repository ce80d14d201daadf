#pragma once

// The steps that convert Dig's older saves. Each list starts with the step from version 1 to 2.

#include <array>

#include "host/migration.hpp"

namespace gridbox::dig::migrations {

Result<> add_flags_and_hints(host::OldSave& save);
Result<> add_round_log(host::OldSave& save);
Result<> convert_prospector_results(host::OldSave& save);
Result<> convert_expedition(host::OldSave& save);
Result<> add_logs_to_received_modes(host::OldSave& save);
Result<> add_text_parameters_to_library(host::OldSave& save);
Result<> add_text_parameters_to_file(host::OldSave& save);

inline constexpr std::array kNormalAndMotherlode{add_flags_and_hints, add_round_log};
inline constexpr std::array kProspector{add_flags_and_hints, host::no_change,
                                        convert_prospector_results};
inline constexpr std::array kExpedition{convert_expedition};
inline constexpr std::array kReceivedModes{add_logs_to_received_modes};
inline constexpr std::array kScriptLibrary{host::no_change, add_text_parameters_to_library};
inline constexpr std::array kScriptFile{add_text_parameters_to_file};

}  // namespace gridbox::dig::migrations
