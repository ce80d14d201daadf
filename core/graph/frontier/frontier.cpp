#include "graph/frontier/frontier.hpp"

#include <algorithm>

#include "common/random.hpp"
#include "graph/blueprint.hpp"
#include "graph/words.hpp"

namespace gridbox::graph {
namespace {

constexpr int kSecondsInTheDark = 60;
constexpr int kTicksPerFrame = 15;

// A beacon appears, or one grows, only on a beat.
constexpr int kTicksPerBeat = 15;
constexpr int kBeatsPerBeacon = 5;

/// What a beacon burns at each size. The steps are amounts that connections can be split into.
constexpr std::array<Tenths, 8> kSizes{3, 5, 10, 15, 20, 30, 40, 60};

/// Growth comes on every eighth beat at first, and from the twentieth minute on each.
bool grows_on(std::int64_t beat) {
  const auto growths = [](std::int64_t by) { return (by / 8) + (by * by * by / 24'000); };
  return growths(beat) > growths(beat - 1);
}

}  // namespace

Terms Terms::of_day(Day day) {
  return {.seed = static_cast<std::uint32_t>(Random(day).next()), .day = day};
}

std::vector<Tenths> Frontier::burns_at(std::uint32_t seed, std::int64_t tick) {
  Random random(~std::uint64_t{seed});
  std::vector<int> sizes{1};
  for (std::int64_t beat = 1; beat <= std::min(tick, kLastEventTick) / kTicksPerBeat; ++beat) {
    if (grows_on(beat)) {
      // The smaller of two, so that no beacon runs far ahead.
      const int count = static_cast<int>(sizes.size());
      int& one = sizes[random.below(count)];
      int& other = sizes[random.below(count)];
      int& size = one <= other ? one : other;
      size = std::min<int>(size + 1, kSizes.size() - 1);
    }
    const bool is_due = beat % kBeatsPerBeacon == 2 && std::ssize(sizes) < Land::kSites;
    if (is_due) sizes.push_back(random.below(2));
  }
  for (int& size : sizes) size = kSizes[size];
  return sizes;
}

World Frontier::start() const {
  Land land = Land::of(terms.seed);
  World world(setting_after(grants, std::move(land.map)));
  for (std::size_t beacon = 0; const Tenths burn : burns_at(terms.seed, tick)) {
    world.add_beacon(land.sites[beacon++], from_tenths(burn));
  }
  return world;
}

Result<World> Frontier::world_in(const Frame& frame) const {
  World world = Frontier{.terms = terms, .tick = frame.tick, .grants = grants}.start();
  if (auto ok = world.insert(frame.layout); !ok) return fail(ok.error());
  world.finish_building();
  return world;
}

Level::Puzzle Frontier::puzzle() const {
  Land land = Land::of(terms.seed);
  const Setting setting = setting_after(grants, {});
  Level::Puzzle puzzle{.map = std::move(land.map),
                       .command_output = static_cast<Tenths>(10 * setting.command_output / kOne),
                       .soil_percent = setting.soil_percent,
                       .pieces = setting.pieces};
  for (const Tenths burn : burns_at(terms.seed, tick)) {
    const Tile site = land.sites[puzzle.beacons.size()];
    puzzle.map.surfaces[puzzle.map.index_of(site)] = Surface::Barren;
    puzzle.beacons.push_back({.tile = site, .burn = burn});
  }
  return puzzle;
}

int Frontier::most_strain() const {
  return 2 * (kSecondsInTheDark +
              (kEmbersSeconds * static_cast<int>(std::ranges::count(grants, Grant::Embers))));
}

std::optional<int> Frontier::lost_beacon() const {
  const auto worst = std::ranges::max_element(strain);
  if (*worst < most_strain()) return std::nullopt;
  return static_cast<int>(worst - strain.begin());
}

std::optional<std::array<Grant, 2>> Frontier::offer() const {
  const bool is_due = std::ssize(grants) < std::min(tick, kLastEventTick) / kTicksPerMilestone;
  if (!is_due || lost_beacon()) return std::nullopt;
  return offer_at(terms.seed, static_cast<int>(grants.size()));
}

Frontier::News Frontier::advance(Game& game) {
  game.advance(1);
  ++tick;
  News news{.is_urgent = burn(game)};
  if (tick % kTicksPerBeat == 0 && tick <= kLastEventTick) {
    game.alter([&](World& world) {
      const std::vector<Tenths> burns = burns_at(terms.seed, tick);
      for (std::size_t beacon = 0; const StructId id : world.beacons()) {
        const Currency burn = from_tenths(burns[beacon++]);
        news.grew = news.grew || burn != world.burn(id);
        world.set_burn(id, burn);
      }
      if (burns.size() == strain.size()) return;
      news.appeared = Land::of(terms.seed).sites[strain.size()];
      world.add_beacon(*news.appeared, from_tenths(burns.back()));
      strain.push_back(0);
    });
  }
  if (!terms.is_calm && (tick % kTicksPerFrame == 0 || lost_beacon())) shoot(game.world());
  return news;
}

Result<> Frontier::take(Grant grant, Game& game) {
  const std::optional<std::array<Grant, 2>> offered = offer();
  if (!offered || std::ranges::count(*offered, grant) == 0) return fail(words::kNotOffered);
  grants.push_back(grant);
  game.alter(
      [this](World& world) { world.refit(setting_after(grants, Land::of(terms.seed).map)); });
  return {};
}

/// Scores each lit beacon, and strains each dark one. Returns whether one has become urgent.
bool Frontier::burn(const Game& game) {
  const World& world = game.world();
  const int urgent = 2 * most_strain() / 3;
  bool is_urgent = false;
  for (std::size_t beacon = 0; const StructId id : world.beacons()) {
    int& its = strain[beacon++];
    if (is_lit(world, game.steady(), id)) {
      burned += ((10 * world.burn(id)) + (kOne / 2)) / kOne;
      its = std::max(0, its - 1);
    } else if (!terms.is_calm) {
      is_urgent = is_urgent || (its < urgent && its + 2 >= urgent);
      its = std::min(most_strain(), its + 2);
    }
  }
  return is_urgent;
}

/// When the film is full, every other frame goes.
void Frontier::shoot(const World& world) {
  Patch layout = layout_of(world);
  if (!film.empty() && film.back().layout == layout && !lost_beacon()) return;
  if (film.size() == kMostFrames) {
    std::erase_if(film,
                  [is_odd = false](const Frame& /*frame*/) mutable { return is_odd = !is_odd; });
  }
  film.push_back({.tick = tick, .layout = std::move(layout)});
}

}  // namespace gridbox::graph
