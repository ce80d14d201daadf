#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "spill/screenshot/reading.hpp"

/// Describes a picture's reading, for people and for programs.
namespace gridbox::cli {

inline constexpr std::string_view kSolveCommand = "gridbox spill solve";

/// Returns an everyday name without spaces for each colour, such as "light-blue".
[[nodiscard]] std::vector<std::string> color_tokens(const spill::screenshot::Reading& reading);

/// Says in a few lines what is in doubt, and how to settle it. It suggests options for `command`,
/// which include those that were `given`.
[[nodiscard]] std::string describe_doubts(const spill::screenshot::Reading& reading,
                                          const spill::screenshot::ReadingOptions& given,
                                          std::string_view command = kSolveCommand);

/// Returns the line that `spill read --json` prints.
[[nodiscard]] std::string reading_as_json(const spill::screenshot::Reading& reading);

}  // namespace gridbox::cli
