#include "dig/analyst/analyst.hpp"

#include <utility>

namespace gridbox::dig {

std::optional<PebbleBelief> Analyst::posterior(const Position& position, std::uint64_t seed) {
  if (!position.pattern) {
    if (!vein_model_ || vein_model_->size() != position.size) vein_model_.emplace(position.size);
    return vein_model_->posterior(position, seed);
  }
  const PatternProbabilityModel& model =
      layout_models_.try_emplace(*position.pattern, *position.pattern).first->second;
  return model.posterior(position.layers);
}

std::optional<MoveAnalysis> Analyst::analyse(const Position& position, std::uint64_t seed) {
  std::optional<PebbleBelief> belief = posterior(position, seed);
  if (!belief) return std::nullopt;
  return value_moves(position, *std::move(belief), seed);
}

}  // namespace gridbox::dig
