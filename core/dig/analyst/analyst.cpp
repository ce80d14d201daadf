#include "dig/analyst/analyst.hpp"

#include <utility>

namespace gridbox::dig {

std::optional<Belief> Analyst::believe(const Position& position, std::uint64_t seed) {
  if (!position.pattern) {
    if (!veins_ || veins_->size() != position.size) veins_.emplace(position.size);
    return veins_->believe(position, seed);
  }
  const Atlas& atlas = atlases_.try_emplace(*position.pattern, *position.pattern).first->second;
  return atlas.believe(position.layers);
}

std::optional<Analysis> Analyst::analyse(const Position& position, std::uint64_t seed) {
  std::optional<Belief> belief = believe(position, seed);
  if (!belief) return std::nullopt;
  return value_moves(position, *std::move(belief), seed);
}

}  // namespace gridbox::dig
