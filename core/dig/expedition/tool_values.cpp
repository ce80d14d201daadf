#include "dig/expedition/tool_values.hpp"

#include <cmath>
#include <utility>

#include "dig/expedition/route.hpp"

namespace gridbox::dig::expedition {
namespace {

double strength_at(Tool tool, int level) {
  const auto [_, first, top] = kToolGains[std::to_underlying(tool)];
  return 1 + ((first + ((top - first) * (level - 1.0) / (kTopToolLevel - 1))) / 100);
}

}  // namespace

std::vector<Tool> partners_of(Tool tool, const ToolBelt& belt) {
  std::vector<Tool> partners;
  for (const Combination& pair : kCombinations) {
    if (pair.first == tool && holds(belt, pair.second)) partners.push_back(pair.second);
    if (pair.second == tool && holds(belt, pair.first)) partners.push_back(pair.first);
  }
  return partners;
}

double strength_of(const ToolBelt& belt) {
  double strength = 1;
  for (const Tool tool : kinds_on(belt)) strength *= strength_at(tool, level_of(belt, tool));
  for (const auto [first, second, gain] : kCombinations) {
    // What a pair adds to the product of its strengths grows with its levels, but ever more slowly.
    const double extra =
        ((1 + (gain / 100.0)) / strength_at(first, 1) / strength_at(second, 1)) - 1;
    strength *= 1 + (extra * std::sqrt(level_of(belt, first) * level_of(belt, second)));
  }
  return strength;
}

}  // namespace gridbox::dig::expedition
