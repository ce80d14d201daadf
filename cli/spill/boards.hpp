#pragma once

#include <optional>
#include <string>
#include <vector>

#include "spill/formats/reader.hpp"

namespace gridbox::cli {

struct InputBoard {
  spill::FileBoard read;
  std::string file;
};

/// Reads every file before any work begins, and says on standard error what each one held.
[[nodiscard]] std::vector<InputBoard> load_boards(const std::vector<std::string>& paths,
                                                  std::optional<spill::Format> format,
                                                  spill::Start start);

}  // namespace gridbox::cli
