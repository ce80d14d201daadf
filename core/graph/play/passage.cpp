#include "graph/play/passage.hpp"

#include <algorithm>

#include "common/text.hpp"

namespace gridbox::graph {
namespace {

/// A glance at another tab needs no summary.
constexpr std::int64_t kSecondsWorthASummary = 60;

constexpr std::int64_t kMostTicksBeforeAnEdit = 60;

/// The income is steady through a slice, which ends when a struct is built.
void run_slice(Session& session) {
  const World& world = session.game.world();
  const Currency income = world.income();
  const int building = world.building();

  const std::int64_t ticks = session.game.advance(session.ticks_owed);
  const int built = building - world.building();
  session.chart.record(world.age() - ticks, world.age(), income);
  session.ticks_owed -= ticks;

  if (std::optional<Absence>& absence = session.absence; absence && absence->is_filling()) {
    absence->ticks_run += ticks;
    absence->earned += to_units(income) * static_cast<double>(ticks);
    absence->built += built;
  }
  if (built > 0) session.log.add(Log::Topic::Built, count_of(built, "struct") + " turned ACTIVE");
}

}  // namespace

void pass_time(Session& session, const command::Advance& advance) {
  const Clock::Lapse lapse = session.clock.read(advance.now, advance.was_away);
  if (lapse.was_away && !session.is_classic()) return;
  if (lapse.seconds_away >= kSecondsWorthASummary) {
    Absence absence = session.absence.value_or(Absence{});
    absence.seconds += lapse.seconds_away;
    absence.ticks += lapse.ticks;
    session.absence = absence;
  }
  session.ticks_owed =
      std::min(session.ticks_owed + lapse.ticks, kMaxTicks - session.game.world().age());
  if (session.ticks_owed > 0) run_slice(session);
}

bool catch_up_for_edit(Session& session) {
  if (session.is_classic() && session.ticks_owed >= kMostTicksBeforeAnEdit) return false;
  while (session.ticks_owed > 0) run_slice(session);
  return true;
}

bool is_settled(const Session& session) {
  if (session.is_classic() || session.ticks_owed > 0) return false;
  const World& world = session.game.world();
  if (session.is_won) return world.building() == 0;
  return std::ranges::all_of(world.network().ledger().links,
                             [](Link link) { return link.from == kNoStruct; });
}

void note_win(Session& session) {
  Game& game = session.game;
  const auto shines = [&game](StructId id) { return is_lit(game.world(), game.steady(), id); };
  const bool was_won = session.is_won;
  session.is_won =
      feeds_every_beacon(game) && (was_won || std::ranges::all_of(game.world().beacons(), shines));
  if (!session.is_won || was_won) return;

  auto* const frontier = std::get_if<Frontier>(&session.quest);
  if (frontier == nullptr || frontier->lit == Frontier::kMostBeacons) {
    session.log.add(Log::Topic::Lit, "every beacon is lit");
    return;
  }
  frontier->best = std::max(frontier->best, ++frontier->lit);
  game.alter([frontier](World& world) { frontier->add_beacon(world, frontier->lit); });
  session.is_won = false;
  if (!session.pointer.is_down()) session.center();
  session.log.add(Log::Topic::Lit,
                  count_of(frontier->lit, "beacon") + " lit, and another is in sight");
}

}  // namespace gridbox::graph
