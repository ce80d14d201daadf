#include "graph/flow/outlook.hpp"

#include <cmath>

namespace gridbox::graph {

constexpr int kMostStructsInATrial = 2000;

std::optional<Outlook> outlook_of(const World& world, const Action& edit) {
  const bool is_too_large = world.network().size() > kMostStructsInATrial;
  if (!is_edit(edit) || world.beacons().empty() || is_too_large) return std::nullopt;

  const auto finish = [](World& it) { it.finish_building(); };
  Game trial(world);
  trial.alter(finish);
  const SteadyState before = trial.steady();
  if (!trial.apply(edit)) return std::nullopt;
  trial.alter(finish);

  Outlook outlook{.cost = trial.world().cost()};
  for (const StructId id : world.beacons()) {
    const Outlook::Change after{.beacon = world.network().tile(id),
                                .supply = trial.steady().intake(id),
                                .is_fed = trial.steady().is_fed(trial.world(), id)};
    outlook.fed += after.is_fed ? 1 : 0;
    if (std::abs(after.supply - before.intake(id)) > kRateTolerance) {
      outlook.changes.push_back(after);
    }
  }
  return outlook;
}

}  // namespace gridbox::graph
