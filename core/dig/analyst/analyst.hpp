#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include "dig/analyst/analysis.hpp"
#include "dig/analyst/atlas.hpp"
#include "dig/analyst/position.hpp"
#include "dig/analyst/veins.hpp"

namespace gridbox::dig {

/// Dig's expert. It works from a `Position`, and so from nothing that the player cannot see.
///
/// It keeps the atlas of each pattern that it has met, and has no other memory. Each answer is
/// nothing if the position is one that its hide method cannot make, as in an edited save.
class Analyst {
public:
  [[nodiscard]] std::optional<Belief> believe(const Position& position, std::uint64_t seed = 0);

  /// There must be a move to make.
  [[nodiscard]] std::optional<Analysis> analyse(const Position& position, std::uint64_t seed = 0);

private:
  std::map<Pattern, Atlas> atlases_;
  std::optional<Veins> veins_;
};

}  // namespace gridbox::dig
