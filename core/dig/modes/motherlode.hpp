#pragma once

#include <optional>

#include "dig/modes/rules.hpp"

namespace gridbox::dig {

/// Find the one tile that holds everything. Each find in a row makes the next hunt harder.
struct Motherlode {
  Streak streak = {};
  std::int64_t finds = 0;
  std::optional<int> fewest_digs = std::nullopt;
  Records records = {};

  [[nodiscard]] Rules rules() const;
  void settle(const Round& round);

  bool operator==(const Motherlode&) const = default;
};

}  // namespace gridbox::dig
