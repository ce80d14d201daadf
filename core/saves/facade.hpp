#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "common/json.hpp"

namespace gridbox::saves {

/// Backups as the page sees them. `web/shell/backup/transfer.ts` lists the requests.
class Facade {
public:
  [[nodiscard]] Result<Json> handle(const JsonReader& request);
  [[nodiscard]] static std::span<const std::byte> data() { return {}; }

private:
  std::vector<std::string> packed_;  ///< The records of the backup being made.
};

}  // namespace gridbox::saves
