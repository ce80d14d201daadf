#include "dig/expedition/museum.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "dig/expedition/run.hpp"
#include "dig/expedition/tool_values.hpp"

namespace gridbox::dig::expedition {
namespace {

/// The patterns under which the first treasures lie, in the order of `Treasure`.
constexpr std::array kBuriedUnder{ShapeMethod::Seam,   ShapeMethod::Pockets, ShapeMethod::Ring,
                                  ShapeMethod::Mirror, ShapeMethod::Fault,   ShapeMethod::Rooks,
                                  ShapeMethod::Fossil, ShapeMethod::Corners};

/// Those treasures lie only at this site of a run and later ones, counting from 1.
constexpr int kFirstSiteWithTreasure = 5;
constexpr int kStreakForBeads = 15;
constexpr int kMultiplierForComet = 40;
constexpr int kRankForStatue = 3;

Boss boss_guarding(Treasure treasure) {
  return static_cast<Boss>(std::to_underlying(treasure) - std::to_underlying(Treasure::Shell));
}

bool has_met_quota_with_last_dig(const Round& round) {
  return round.digs_left() == 0 &&
         round.rewound(round.moves().size() - 1).score() < round.rules().quota;
}

/// The run's last site must have been passed.
bool is_earned(Treasure treasure, const Run& run) {
  const auto& [spec, layers, equipment, round] = run.site;
  const ToolBelt& belt = equipment.belt;
  const bool has_won = run.stage == RunStage::Won && run.route.site_count() == kSites;
  switch (treasure) {
    case Treasure::Beads:
      return round.scoring().longest_streak >= kStreakForBeads;
    case Treasure::Comet:
      return round.scoring().multiplier >= kMultiplierForComet;
    case Treasure::Orb:
      return round.size().depth > 1 && round.scoring().misses == 0;
    case Treasure::Hourglass:
      return has_met_quota_with_last_dig(round);
    case Treasure::Scroll:
      return std::ranges::any_of(belt, [&](Tool tool) { return !partners_of(tool, belt).empty(); });
    case Treasure::Dagger:
      return std::ranges::any_of(belt,
                                 [&](Tool tool) { return level_of(belt, tool) == kTopToolLevel; });
    case Treasure::Sun:
      return run.stage == RunStage::Won && run.route.variant == RunVariant::Sprint;
    case Treasure::Trophy:
      return has_won;
    case Treasure::Statue:
      return has_won && run.route.rank >= kRankForStatue;
    case Treasure::Dinosaur:
      return has_won && run.route.rank == kTopRank;
    default:
      break;
  }
  if (treasure >= Treasure::Shell) return spec.boss == boss_guarding(treasure);
  return spec.pattern.method == kBuriedUnder[std::to_underlying(treasure)] && !spec.boss &&
         std::ssize(run.visits) >= kFirstSiteWithTreasure &&
         round.pebble_left_in(round.size().bottom()).pebble == 0;
}

/// Whether a treasure that is still to be found unlocks this choice.
template <class Choice>
bool is_locked(const Museum& museum, std::optional<Choice> Unlock::* field, Choice choice) {
  return std::ranges::any_of(kTreasureNames.values(), [&](Treasure treasure) {
    return !museum.has(treasure) && unlock_of(treasure).*field == choice;
  });
}

}  // namespace

Unlock unlock_of(Treasure treasure) {
  switch (treasure) {
    case Treasure::Amphora:
      return {.tool = Tool::Anchor};
    case Treasure::Gem:
      return {.tool = Tool::Crown};
    case Treasure::Bone:
      return {.tool = Tool::Rod};
    case Treasure::Map:
      return {.tool = Tool::Core};
    case Treasure::Shell:
      return {.tool = Tool::Echo};
    case Treasure::Scroll:
      return {.tool = Tool::Bell};
    case Treasure::Comet:
      return {.kit = Kit::Blaster};
    case Treasure::Candle:
      return {.kit = Kit::Scout};
    case Treasure::Beads:
      return {.kit = Kit::Ringer};
    case Treasure::Apple:
      return {.kit = Kit::Miner};
    case Treasure::Sun:
      return {.variant = RunVariant::Sprint};
    case Treasure::Trophy:
      return {.variant = RunVariant::BossRush};
    case Treasure::Orb:
      return {.variant = RunVariant::LuckyDip};
    default:
      return {};
  }
}

Phrase way_to_find(Treasure treasure) {
  switch (treasure) {
    case Treasure::Beads:
      return phrase("dig.museum.way.streak", {{"finds", kStreakForBeads}});
    case Treasure::Comet:
      return phrase("dig.museum.way.multiplier", {{"multiplier", kMultiplierForComet}});
    case Treasure::Orb:
      return phrase("dig.museum.way.noMiss");
    case Treasure::Hourglass:
      return phrase("dig.museum.way.lastDig");
    case Treasure::Scroll:
      return phrase("dig.museum.way.combination");
    case Treasure::Dagger:
      return phrase("dig.museum.way.topLevel", {{"level", kTopToolLevel}});
    case Treasure::Sun:
      return phrase("dig.museum.way.daily");
    case Treasure::Trophy:
      return phrase("dig.museum.way.win");
    case Treasure::Statue:
      return phrase("dig.museum.way.rank", {{"rank", kRankForStatue}});
    case Treasure::Dinosaur:
      return phrase("dig.museum.way.rank", {{"rank", kTopRank}});
    default:
      break;
  }
  if (treasure >= Treasure::Shell) {
    return phrase("dig.museum.way.boss",
                  {{"boss", std::string(kBossNames.of(boss_guarding(treasure)))}});
  }
  const ShapeMethod method = kBuriedUnder[std::to_underlying(treasure)];
  return phrase("dig.museum.way.shape", {{"shape", std::string(kShapeMethodNames.of(method))},
                                         {"site", kFirstSiteWithTreasure}});
}

std::vector<Treasure> treasures_earned(const Run& run) {
  std::vector<Treasure> earned;
  for (const Treasure treasure : kTreasureNames.values()) {
    if (run.stage != RunStage::Lost && is_earned(treasure, run)) earned.push_back(treasure);
  }
  return earned;
}

bool Museum::has(Treasure treasure) const {
  return (found >> std::to_underlying(treasure) & 1U) != 0;
}

void Museum::add(Treasure treasure) { found |= 1U << std::to_underlying(treasure); }

int Museum::count() const { return std::popcount(found); }

std::vector<Tool> Museum::locked_tools() const {
  std::vector<Tool> locked;
  for (const Tool tool : kToolNames.values()) {
    if (is_locked(*this, &Unlock::tool, tool)) locked.push_back(tool);
  }
  return locked;
}

bool Museum::allows(Kit kit) const { return !is_locked(*this, &Unlock::kit, kit); }

bool Museum::allows(RunVariant variant) const {
  return !is_locked(*this, &Unlock::variant, variant);
}

}  // namespace gridbox::dig::expedition
