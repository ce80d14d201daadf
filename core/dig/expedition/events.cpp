#include "dig/expedition/events.hpp"

#include <array>
#include <utility>

namespace gridbox::dig::expedition {

std::vector<SiteEvent> events_of(const Site& site, const Effects& effects, int won_before) {
  using Kind = Event::Kind;
  const auto [act, tile] = site.moves().back();
  std::vector<SiteEvent> events;
  const auto tell = [&](Kind kind) { events.push_back({{.kind = kind, .tile = tile}}); };

  if (act == Act::Drop) tell(Kind::Drop);
  if (act == Act::Climb) tell(Kind::Climb);
  if (is_aimed_tool(act)) tell(act == Act::Charge ? Kind::Blast : Kind::Scan);

  const int z = site.layer();
  int told = 0;
  for (const int burst : effects.burst) {
    const int pebble = site.beds()[z].pebble.has(burst) ? site.plot().worths[z] : 0;
    events.push_back({{.kind = Kind::Burst, .tile = burst, .pebble = pebble}});
    told += pebble;
  }
  if (effects.set_off) {
    tell(std::array{Kind::Gas, Kind::Water, Kind::CaveIn}[std::to_underlying(*effects.set_off)]);
    if (!holds(site.outfit().belt, Tool::Helmet)) events.back().digs = -toll_of(*effects.set_off);
  }
  for (const Tool tool : effects.helped) {
    const int from_below = tool == Tool::Auger ? site.won() - won_before - told : 0;
    events.push_back(
        {{.kind = Kind::Help, .tile = tile, .pebble = from_below}, tool, digs_from(tool)});
  }
  if (won_before < site.plot().quota && site.won() >= site.plot().quota) tell(Kind::Quota);
  return events;
}

}  // namespace gridbox::dig::expedition
