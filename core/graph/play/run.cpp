#include "graph/play/run.hpp"

#include <algorithm>

namespace gridbox::graph {

/// A glance at another tab needs no summary.
constexpr std::int64_t kSecondsWorthASummary = 60;
constexpr std::int64_t kMostTicksBeforeAnEdit = 60;

World start_of(const Quest& quest) {
  return std::visit([](const auto& chosen) { return chosen.start(); }, quest);
}

std::optional<Area> Run::bounds() const {
  const auto* const map = std::get_if<Map>(&game.world().setting().terrain.ground);
  return map != nullptr ? std::optional(map->area) : std::nullopt;
}

void Run::owe(const Lapse& lapse) {
  if (lapse.was_away && !is_classic()) return;
  if (lapse.seconds_away >= kSecondsWorthASummary) {
    Absence& away = absence ? *absence : absence.emplace();
    away.seconds += lapse.seconds_away;
    away.ticks += lapse.ticks;
  }
  ticks_owed = std::min(ticks_owed + lapse.ticks, kMaxTicks - game.world().age());
}

int Run::run_slice() {
  if (ticks_owed == 0) return 0;
  const World& world = game.world();
  const bool is_catching_up = absence && absence->ticks_run < absence->ticks;
  const int building = world.building();
  ticks_owed -= game.advance(ticks_owed, [&](std::int64_t ticks) {
    chart.record(world.age() - ticks, world.age(), world.income());
    if (is_classic()) history.record(world.age() - ticks, world.age(), world.income());
    if (!is_catching_up) return;
    absence->ticks_run += ticks;
    absence->earned += to_units(world.income()) * static_cast<double>(ticks);
  });
  const int built = building - world.building();
  if (is_catching_up) absence->built += built;
  return built;
}

bool Run::is_far_behind() const { return is_classic() && ticks_owed >= kMostTicksBeforeAnEdit; }

bool Run::is_settled() const {
  if (is_classic() || ticks_owed > 0) return false;
  if (frontier() != nullptr) return frontier()->is_halted();
  if (is_won) return game.world().building() == 0;
  return std::ranges::all_of(game.world().network().ledger().links,
                             [](Link link) { return link.from == kNoStruct; });
}

Run::Win Run::note_win() {
  if (frontier() != nullptr) return Win::None;
  const auto shines = [this](StructId id) { return is_lit(game.world(), game.steady(), id); };
  const bool was_won = is_won;
  is_won =
      feeds_every_beacon(game) && (was_won || std::ranges::all_of(game.world().beacons(), shines));
  if (!is_won || was_won) return Win::None;

  auto* const old = std::get_if<OldFrontier>(&quest);
  if (old == nullptr || old->lit == OldFrontier::kMostBeacons) return Win::Whole;
  old->best = std::max(old->best, ++old->lit);
  game.alter([old](World& world) { old->add_beacon(world, old->lit); });
  is_won = false;
  return Win::NextBeacon;
}

}  // namespace gridbox::graph
