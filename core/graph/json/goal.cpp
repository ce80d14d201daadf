#include "graph/json/goal.hpp"

#include "graph/json/level.hpp"
#include "graph/json/values.hpp"
#include "graph/level/designed.hpp"
#include "graph/level/file.hpp"

namespace gridbox::graph::json {
namespace {

Json beacon_of(const Game& game, StructId id) {
  const World& world = game.world();
  return {{"tile", write(world.network().tile(id))},
          {"burn", to_units(world.burn(id))},
          {"supply", game.steady().intake(id)},
          {"isFed", game.steady().is_fed(world, id)},
          {"isLit", is_lit(world, game.steady(), id)}};
}

}  // namespace

Json goal_of(const Session& session) {
  const World& world = session.game.world();
  if (world.beacons().empty()) return nullptr;
  Json beacons = Json::array();
  for (const StructId id : world.beacons()) beacons.push_back(beacon_of(session.game, id));

  Json goal{
      {"beacons", beacons}, {"cost", world.cost()}, {"level", nullptr}, {"frontier", nullptr}};
  if (const Level* const level = session.level()) {
    goal["level"] = {
        {"name", level->name},
        {"idea", level->idea},
        {"tip", level->tip},
        {"starCosts", level->stars ? Json{level->stars->three, level->stars->two} : Json()},
        {"stars", session.is_won ? level->stars_for(world.cost()) : 0}};
  }
  if (const auto* const frontier = std::get_if<Frontier>(&session.quest)) {
    goal["frontier"] = {{"seed", frontier->seed}, {"lit", frontier->lit}, {"best", frontier->best}};
  }
  return goal;
}

Json diagnosis_of(const Game& game) {
  const Diagnosis* const diagnosis = game.diagnosis();
  if (diagnosis == nullptr) return nullptr;
  Json view = beacon_of(game, game.queried());
  view["cause"] = kCauseNames.of(diagnosis->cause);
  view["most"] = to_units(diagnosis->most);
  view["links"] = diagnosis->links.size();
  view["structs"] = diagnosis->structs.size();
  view["culprit"] = nullptr;
  if (!diagnosis->structs.empty()) {
    const Network& network = game.world().network();
    const StructId id = diagnosis->structs.front();
    view["culprit"] = {{"title", traits(network.kind(id)).title},
                       {"intake", game.steady().intake(id)},
                       {"outbound", network.outbound(id)}};
  }
  return view;
}

Json levels_of(const Campaign& campaign, const Session& playing) {
  const auto station = [&campaign](std::string_view id, const Level& level) {
    const auto best = campaign.bests.find(id);
    Json entry = write(level);
    entry["id"] = id;
    entry["stars"] = best == campaign.bests.end() ? 0 : best->second.stars;
    return entry;
  };
  Json levels = {{"designed", Json::array()}, {"shared", Json::array()}};
  for (const auto& [id, file] : designed_levels()) {
    levels["designed"].push_back(station(id, read_level(file).value()));
  }
  for (const std::string& id : campaign.shared_ids()) {
    levels["shared"].push_back(station(id, campaign.level_at(playing, id)));
  }
  return levels;
}

}  // namespace gridbox::graph::json
