#include "dig/json/view.hpp"

#include "dig/json/values.hpp"
#include "dig/round/sight.hpp"

namespace gridbox::dig::json {
namespace {

Json tiles_of(const Round& round, int layer) {
  Json tiles = Json::array();
  for (const TileSight& sight : look_at(round, layer)) {
    tiles.push_back({{"digs", sight.digs},
                     {"damage", sight.damage},
                     {"pebble", or_null(sight.pebble)},
                     {"clue", or_null(sight.clue)},
                     {"pebbleBelow", sight.pebble_below},
                     {"holdsPebble", or_null(sight.holds_pebble)}});
  }
  return tiles;
}

Json layers_of(const Round& round) {
  Json layers = Json::array();
  for (int z = 0; z < round.size().depth; ++z) {
    const std::optional<Hoard> left = hoard_left(round, z);
    const Pebble won = hoard_of(round.dealt().pebble.layer(z)).pebble -
                       hoard_of(round.left().pebble.layer(z)).pebble;
    layers.push_back(
        {{"left", left ? Json{{"pebble", left->pebble}, {"tiles", left->loot_tiles}} : Json()},
         {"won", won},
         {"tiles", round.ending() || z == round.layer() ? tiles_of(round, z) : Json()}});
  }
  return layers;
}

bool can_drop(const Round& round) {
  for (int tile = 0; tile < round.size().area(); ++tile) {
    if (round.check({.act = Act::Drop, .tile = tile})) return true;
  }
  return false;
}

Json last_move_of(const Round& round) {
  if (round.moves().empty()) return nullptr;
  return {{"act", kActNames.of(round.moves().back().act)}, {"tile", round.moves().back().tile}};
}

Json round_of(const Round& round) {
  const std::optional<Ending> ending = round.ending();
  return {{"terms", write(round.terms())},
          {"clue", kClueNames.of(round.mechanics().clue)},
          {"scans", round.mechanics().scans},
          {"layer", round.layer()},
          {"digsLeft", round.digs_left()},
          {"scansLeft", round.scans_left()},
          {"won", round.won()},
          {"left", round.terms().total - round.won()},
          {"canDrop", can_drop(round)},
          {"lastMove", last_move_of(round)},
          {"ending", ending ? Json(kEndingNames.of(*ending)) : Json()},
          {"layers", layers_of(round)}};
}

/// An overload for each mode.
struct CareerView {
  const Round* round;
  Day today;

  /// A round is settled at its end, but its pebble shows as it comes.
  [[nodiscard]] Pebble with_unsettled(Pebble settled) const {
    return capped_sum(settled, round->ending() ? 0 : round->won());
  }

  Json operator()(const Normal& normal) const {
    return {{"level", normal.level},
            {"progress", with_unsettled(normal.progress)},
            {"goal", or_null(normal.goal())},
            {"levelsGained", round->ending() ? normal.levels_gained : 0}};
  }

  Json operator()(const Motherlode& hunt) const {
    return {{"streak", hunt.streak.now},
            {"bestStreak", hunt.streak.best},
            {"finds", hunt.finds},
            {"fewestDigs", or_null(hunt.fewest_digs)}};
  }

  Json operator()(const Prospector& prospector) const {
    Json wares = Json::array();
    for (const Upgrade upgrade : kUpgradeNames.values()) {
      const int grade = prospector.grade(upgrade);
      wares.push_back({{"upgrade", kUpgradeNames.of(upgrade)},
                       {"grade", grade},
                       {"topGrade", top_grade(upgrade)},
                       {"effect", effect_of(upgrade, grade)},
                       {"nextEffect", effect_of(upgrade, grade + 1)},
                       {"price", or_null(prospector.price(upgrade))},
                       {"affordable", Prospector(prospector).buy(upgrade).has_value()}});
    }
    const Daily& daily = prospector.daily;
    return {{"purse", prospector.purse},
            {"wares", wares},
            {"daily",
             {{"playing", prospector.on_daily ? or_null(daily.dealt) : Json()},
              {"isDone", daily.is_done(today)},
              {"streak", daily.streak_on(today)},
              {"bestStreak", daily.streak.best},
              {"records", write(daily.records)}}}};
  }

  Json operator()(const Trial& /*trial*/) const { return Json::object(); }
};

}  // namespace

Json view_of(const Session& session, Day today) {
  Json career = std::visit(CareerView{.round = &session.round, .today = today}, session.career);
  career["mode"] = kModeNames.of(session.mode());
  career["records"] = std::visit([](const auto& c) { return write(c.records); }, session.career);
  return {{"career", career}, {"round", round_of(session.round)}};
}

}  // namespace gridbox::dig::json
