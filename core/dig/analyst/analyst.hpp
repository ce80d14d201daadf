#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include "dig/analyst/analysis.hpp"
#include "dig/analyst/layout_model.hpp"
#include "dig/analyst/position.hpp"
#include "dig/analyst/vein_model.hpp"

namespace gridbox::dig {

/// Dig's computer player. It works only from a `Position`, so it knows no more than the player.
///
/// It caches a model for each pattern that it has met, and has no other state. Its functions return
/// nothing if the hide method could not have produced the position, which happens only in an edited
/// save.
class Analyst {
public:
  [[nodiscard]] std::optional<PebbleBelief> posterior(const Position& position,
                                                      std::uint64_t seed = 0);

  /// Scores every legal move. The round must not be over.
  [[nodiscard]] std::optional<MoveAnalysis> analyse(const Position& position,
                                                    std::uint64_t seed = 0);

private:
  std::map<HidePattern, PatternProbabilityModel> layout_models_;
  std::optional<VeinProbabilityModel> vein_model_;
};

}  // namespace gridbox::dig
