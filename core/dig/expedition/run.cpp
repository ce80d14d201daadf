#include "dig/expedition/run.hpp"

#include <algorithm>
#include <utility>

#include "dig/expedition/words.hpp"

namespace gridbox::dig::expedition {

Run Run::begin(Route route, Analyst& analyst) {
  return {.route = route, .site = route.deal(0, Shape::Wide, {}, analyst)};
}

Result<Effects> Run::play(Move move) {
  Result<Effects> effects = site.play(move);
  if (!effects || !site.is_over()) return effects;

  const Plot& plot = site.plot();
  visits.push_back(
      {.shape = shape, .pattern = plot.pattern, .quota = plot.quota, .won = site.won()});
  if (site.won() + std::min(purse, kMostMadeUp) < plot.quota) {
    stage = Stage::Lost;
    return effects;
  }
  purse += site.won() - plot.quota;
  outfit.digs = site.spared();
  stage = std::ssize(visits) == kSites ? Stage::Won : Stage::Tally;
  return effects;
}

Result<> Run::make_camp() {
  if (stage != Stage::Tally) return fail(words::kNotNow);
  stage = Stage::Tools;
  return {};
}

Result<> Run::take(Tool tool, std::optional<Tool> instead_of, Analyst& analyst) {
  if (stage != Stage::Tools) return fail(words::kNotNow);
  const std::vector<Ware> wares = camp().wares;
  const auto ware = std::ranges::find(wares, tool, &Ware::tool);
  if (ware == wares.end()) return fail(words::kNotOnOffer);
  if (ware->price > purse) return fail(words::too_dear(ware->price - purse));

  Belt& belt = outfit.belt;
  if (std::ssize(belt) < route.belt_size()) {
    belt.push_back(tool);
  } else if (instead_of && holds(belt, *instead_of)) {
    std::ranges::replace(belt, *instead_of, tool);
  } else {
    return fail(words::kBeltIsFull);
  }
  purse -= ware->price;
  return take_nothing(analyst);
}

Result<> Run::take_nothing(Analyst& analyst) {
  if (stage != Stage::Tools) return fail(words::kNotNow);
  for (const Shape way : kShapeNames.values()) {
    ahead.push_back(route.deal(stop() + 1, way, outfit, analyst));
  }
  stage = Stage::Fork;
  return {};
}

Result<> Run::go(Shape chosen) {
  if (stage != Stage::Fork) return fail(words::kNotNow);
  site = std::exchange(ahead, {})[std::to_underlying(chosen)];
  shape = chosen;
  stage = Stage::Digging;
  return {};
}

int Run::sites_passed() const {
  return static_cast<int>(visits.size()) - (stage == Stage::Lost ? 1 : 0);
}

Camp Run::camp() const {
  const int next = stop() + 1;
  return {.stop = next,
          .purse = purse,
          .outfit = outfit,
          .belt_size = route.belt_size(),
          .wares = route.wares(next, outfit.belt),
          .wide = ahead.empty() ? Plot{} : ahead.front().plot(),
          .deep = ahead.empty() ? Plot{} : ahead.back().plot()};
}

}  // namespace gridbox::dig::expedition
