#pragma once

// What the page shows of Expedition. Nothing that is hidden from the player is here.

#include "dig/expedition/json.hpp"

namespace gridbox::dig::expedition {

struct SiteView : SiteSpec {
  int finds = 0;        ///< The number of tiles with pebble in each layer.
  int fewest_digs = 0;  ///< The digs that would meet the quota if none of them missed.
  Phrase rule;          ///< Describes the pattern in which the pebble is hidden.
};
BOOST_DESCRIBE_STRUCT(SiteView, (SiteSpec), (finds, fewest_digs, rule))

struct ToolOfferView : ToolView {
  int price = 0;
  bool is_affordable = false;
};
BOOST_DESCRIBE_STRUCT(ToolOfferView, (ToolView), (price, is_affordable))

struct CampView {
  int spared = 0;
  std::vector<ToolView> belt = {};
  int belt_size = 0;
  std::vector<ToolOfferView> offers = {};
  /// The wide and the deep site to choose from. This is empty until the player has chosen a tool.
  std::vector<SiteView> fork = {};
};
BOOST_DESCRIBE_STRUCT(CampView, (), (spared, belt, belt_size, offers, fork))

struct DailyExpeditionView : DailyRunView {
  std::optional<RunSummary> result;  ///< The result of today's run, once it is over.
};
BOOST_DESCRIBE_STRUCT(DailyExpeditionView, (DailyRunView), (result))

struct RankView {
  Phrase hardship;  ///< Describes what makes this rank harder than the one before.
  bool is_open = false;
  std::optional<int> best = std::nullopt;
};
BOOST_DESCRIBE_STRUCT(RankView, (), (hardship, is_open, best))

struct ExpeditionView {
  int rank = 1;
  std::optional<Day> day;
  RunStage stage = RunStage::Digging;
  int site_index = 0;
  int site_count = kSites;
  int most_made_up = kMostMadeUp;
  RunSummary so_far;
  bool has_coach = true;
  bool is_practice = false;
  SiteView site;
  RoundView round;
  bool should_drop_soon = false;
  std::optional<CampView> camp = std::nullopt;

  bool is_first_run = false;
  std::vector<RankView> ranks = {};
  DailyExpeditionView daily;
};
BOOST_DESCRIBE_STRUCT(ExpeditionView, (),
                      (rank, day, stage, site_index, site_count, most_made_up, so_far, has_coach,
                       is_practice, site, round, should_drop_soon, camp, is_first_run, ranks,
                       daily))

[[nodiscard]] ExpeditionView view_of(const ExpeditionState& state, Day today);

}  // namespace gridbox::dig::expedition
