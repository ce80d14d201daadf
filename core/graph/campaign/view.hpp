#pragma once

#include "graph/campaign/campaign.hpp"
#include "graph/campaign/levels.hpp"
#include "graph/session/view.hpp"

namespace gridbox::graph {

/// The cost of the planner's best network.
struct BestPlanCost {
  std::optional<int> cost;  ///< Empty if the planner found no win.
  bool is_proven = false;   ///< Whether it proved that no win is cheaper, or that there is none.
};
BOOST_DESCRIBE_STRUCT(BestPlanCost, (), (cost, is_proven))

/// The hint that is shown, and what the planner has found.
struct CoachView {
  HintDepth depth = HintDepth::None;
  std::optional<HintStep> step;
  std::optional<BestPlanCost> plan = std::nullopt;
  bool shows_solution = false;
  int hints = 0;
};
BOOST_DESCRIBE_STRUCT(CoachView, (), (depth, step, plan, shows_solution, hints))

/// The level on the screen, and how well it is won.
struct LevelView {
  std::string id;
  std::optional<int> number = std::nullopt;             ///< Its position in the campaign, from 1.
  std::optional<std::string_view> next = std::nullopt;  ///< The ID of the following level.
  std::string name;
  std::string idea;
  std::string tip;
  /// These would give away which pieces to use, so they are empty until the first win.
  std::optional<Level::StarCosts> star_costs;
  int stars = 0;  ///< The stars for the current network, or 0 if it does not win.
  Area area;
  std::optional<StructKind> new_piece = std::nullopt;  ///< The piece to demonstrate.
  std::vector<StructView> structs = {};                ///< The structs, for screen readers.
};
BOOST_DESCRIBE_STRUCT(LevelView, (),
                      (id, number, next, name, idea, tip, star_costs, stars, area, new_piece,
                       structs))

/// What the campaign's panels show.
struct CampaignView : SessionView {
  LevelView level;
  CoachView coach;
  std::optional<CampaignQuestion> question;
  std::optional<DailyPuzzleView> daily = std::nullopt;  ///< Set while a daily level is on screen.
};
BOOST_DESCRIBE_STRUCT(CampaignView, (SessionView), (level, coach, question, daily))

[[nodiscard]] CampaignView campaign_view(const Campaign& campaign, Day today);

/// One level in the list of levels.
struct LevelListItem {
  std::string id;
  std::string name;
  int stars = 0;
};
BOOST_DESCRIBE_STRUCT(LevelListItem, (), (id, name, stars))
BOOST_DESCRIBE_STRUCT(Chapter, (), (first, id))

struct LevelList {
  std::vector<LevelListItem> built_in;
  std::vector<LevelListItem> shared;
  std::span<const Chapter> chapters = kChapters;
};
BOOST_DESCRIBE_STRUCT(LevelList, (), (built_in, shared, chapters))

[[nodiscard]] LevelList level_list(const Campaign& campaign);

}  // namespace gridbox::graph
