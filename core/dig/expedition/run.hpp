#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "dig/expedition/route.hpp"

namespace gridbox::dig::expedition {

/// The purse can make up a missed quota by at most this much pebble. So even a rich player can
/// lose.
inline constexpr int kMostMadeUp = 10;

enum class RunStage : std::uint8_t {
  Digging,
  Tally,  ///< The site is over and its result is shown. The run will go on.
  Tools,
  Fork,
  Won,
  Lost,
};

/// The result of one finished site of a run.
struct SiteResult {
  SiteKind shape = SiteKind::Wide;
  HidePattern pattern = {};
  int quota = 0;
  int won = 0;

  bool operator==(const SiteResult&) const = default;
};

/// What the player knows in camp, between two sites.
struct CampChoices {
  int site_index = 0;  ///< The index of the next site.
  int purse = 0;
  Equipment equipment;
  int belt_size = 0;
  std::vector<ToolOffer> offers = {};
  SiteSpec wide = {};  ///< The two sites to choose from. They are set only at the stage `Fork`.
  SiteSpec deep = {};
};

/// One play-through of Expedition, of up to eight sites. An action that is refused changes nothing.
struct Run {
  Route route;
  std::optional<Day> day = std::nullopt;  ///< The date, if this is a daily run.
  RunStage stage = RunStage::Digging;
  SiteKind shape = SiteKind::Wide;
  Site site = {};  ///< The site that is being dug, or between sites the last one.
  std::vector<SiteResult> visits = {};
  /// The pebble won beyond the quotas. It buys tools and makes up a near miss. What is left at the
  /// end is the score.
  int purse = 0;
  Equipment outfit = {};  ///< What the player will take to the next site.
  /// At the stage `Fork`, the wide and the deep site. Both are already dealt, because dealing can
  /// change a site's digs.
  std::vector<Site> ahead = {};
  int hints = 0;
  std::uint32_t key = 0;  ///< The key of its result. Each attempt at a route has its own.
  /// Every move and choice so far (see `run_steps.hpp`). Saves from before challenges have none.
  std::optional<std::string> steps = std::nullopt;

  [[nodiscard]] static Run start(Route route, Analyst& analyst);

  Result<Events> play(Move move);
  Result<> make_camp();
  /// Buys a tool. If the belt is full, `instead_of` names the tool to give up.
  Result<> take_tool(Tool tool, std::optional<Tool> instead_of, Analyst& analyst);
  Result<> take_no_tool(Analyst& analyst);
  Result<> choose_site(SiteKind chosen);

  [[nodiscard]] bool is_over() const { return stage == RunStage::Won || stage == RunStage::Lost; }
  [[nodiscard]] bool is_in_camp() const {
    return stage == RunStage::Tools || stage == RunStage::Fork;
  }
  /// Returns the index of `site` in the run, from 0.
  [[nodiscard]] int site_index() const {
    return static_cast<int>(visits.size()) - (stage == RunStage::Digging ? 0 : 1);
  }
  [[nodiscard]] int sites_passed() const;
  [[nodiscard]] CampChoices camp() const;

  bool operator==(const Run&) const = default;
};

}  // namespace gridbox::dig::expedition
