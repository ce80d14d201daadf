#pragma once

#include <cmath>
#include <optional>
#include <vector>

#include "graph/simulation/simulation.hpp"

namespace gridbox::graph {

inline constexpr int kMaxStructsToCopy = 2000;

/// Predicts the result of an edit, assuming that every struct has been built.
struct EditPreview {
  /// A beacon whose steady-state supply the edit changes.
  struct SupplyChange {
    Tile beacon;
    double supply = 0;
    bool is_fed = false;
  };

  int cost = 0;
  int fed = 0;  ///< The number of beacons that would get enough to stay lit.
  std::vector<SupplyChange> changes = {};
};

/// Returns nothing if the rules refuse the edit, if the world has no beacon, or if the world is too
/// large to copy on every frame.
[[nodiscard]] inline std::optional<EditPreview> preview_edit(const World& world,
                                                             const Action& edit) {
  const bool is_too_large = world.network().size() > kMaxStructsToCopy;
  if (!is_edit(edit) || world.beacons().empty() || is_too_large) return std::nullopt;

  const auto finish = [](World& it) { it.finish_building(); };
  Simulation trial(world);
  trial.change_world(finish);
  const SteadyState before = trial.steady();
  if (!trial.apply(edit)) return std::nullopt;
  trial.change_world(finish);

  EditPreview preview{.cost = trial.world().cost()};
  for (const StructId id : world.beacons()) {
    const EditPreview::SupplyChange after{.beacon = world.network().tile(id),
                                          .supply = trial.steady().inflow(id),
                                          .is_fed = trial.steady().is_fed(trial.world(), id)};
    preview.fed += after.is_fed ? 1 : 0;
    if (std::abs(after.supply - before.inflow(id)) > kRateTolerance) {
      preview.changes.push_back(after);
    }
  }
  return preview;
}

}  // namespace gridbox::graph
