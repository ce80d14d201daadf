#pragma once

// What the page shows of Expedition. Nothing that is hidden from the player is here.

#include "dig/expedition/json.hpp"

namespace gridbox::dig::expedition {

struct SiteView : SiteSpec {
  int finds = 0;  ///< The number of tiles with pebble in each layer.
  Phrase rule;    ///< Describes the pattern in which the pebble is hidden.
};
BOOST_DESCRIBE_STRUCT(SiteView, (SiteSpec), (finds, rule))

/// A tool on offer, at the level that it would have unless it replaces another. A level above 1 is
/// an upgrade of a tool on the belt.
struct ToolOfferView : ToolView {
  std::vector<Tool> partners = {};  ///< The tools on the belt that it combines with.
  bool needs_room = false;          ///< It has to replace a tool, whose level it then takes over.
};
BOOST_DESCRIBE_STRUCT(ToolOfferView, (ToolView), (partners, needs_room))

struct CampView {
  int spared = 0;
  std::vector<ToolView> belt = {};
  int belt_size = 0;
  std::vector<ToolOfferView> offers = {};
  /// The wide and the deep site to choose from, or the one site of a boss. This is empty until the
  /// player has chosen a tool.
  std::vector<SiteView> fork = {};
};
BOOST_DESCRIBE_STRUCT(CampView, (), (spared, belt, belt_size, offers, fork))

/// Asks the analyst to play a day's run, so that the player has a score to beat.
struct AskDailyScore {
  Day day = 0;
};
BOOST_DESCRIBE_STRUCT(AskDailyScore, (), (day))
inline void validate(const AskDailyScore& asked, Validator& validator) {
  validator.range(0, kLastDay, asked.day);
}

struct RankView {
  Phrase hardship;  ///< Describes what makes this rank harder than the one before.
  bool is_open = false;
  std::optional<int> best = std::nullopt;
  std::optional<int> earlier_best = std::nullopt;  ///< From before scores had a multiplier.
};
BOOST_DESCRIBE_STRUCT(RankView, (), (hardship, is_open, best, earlier_best))

struct TreasureView {
  Treasure treasure = Treasure::Coin;
  bool is_found = false;
  Phrase way_to_find;
  Unlock unlocks;
};
BOOST_DESCRIBE_STRUCT(Unlock, (), (tool, kit, variant))
BOOST_DESCRIBE_STRUCT(TreasureView, (), (treasure, is_found, way_to_find, unlocks))

struct KitView {
  Kit kit = Kit::None;
  bool is_open = false;
  ToolBelt tools;
  int quota_percent = 0;  ///< How much higher it makes each quota.
};
BOOST_DESCRIBE_STRUCT(KitView, (), (kit, is_open, tools, quota_percent))

struct VariantView {
  RunVariant variant = RunVariant::Standard;
  bool is_open = false;
};
BOOST_DESCRIBE_STRUCT(VariantView, (), (variant, is_open))

struct ExpeditionView {
  int rank = 1;
  RunVariant variant = RunVariant::Standard;
  Kit kit = Kit::None;
  RunStage stage = RunStage::Digging;
  int site_index = 0;
  int site_count = kSites;
  /// For each site of the run, its boss if it has one. They are all known from the start.
  std::vector<std::optional<Boss>> bosses = {};
  RunSummary so_far;
  bool has_coach = true;
  bool is_practice = false;
  SiteView site;
  RoundView round;
  bool should_drop_soon = false;
  std::optional<CampView> camp = std::nullopt;
  /// The treasures that the last site added to the museum, until the next site begins.
  std::vector<Treasure> new_treasures = {};

  bool is_first_run = false;
  std::vector<RankView> ranks = {};
  std::vector<TreasureView> museum = {};
  std::vector<KitView> kits = {};
  std::vector<VariantView> variants = {};

  /// This is set while the run on screen is a daily puzzle.
  std::optional<DailyPuzzleView> daily = std::nullopt;
  /// A question for the analyst's worker. It is a variant so that its JSON has a "type".
  std::optional<std::variant<AskDailyScore>> question = std::nullopt;
};
BOOST_DESCRIBE_STRUCT(ExpeditionView, (),
                      (rank, variant, kit, stage, site_index, site_count, bosses, so_far, has_coach,
                       is_practice, site, round, should_drop_soon, camp, new_treasures,
                       is_first_run, ranks, museum, kits, variants, daily, question))

[[nodiscard]] ExpeditionView view_of(const ExpeditionState& state, Day today);

}  // namespace gridbox::dig::expedition
