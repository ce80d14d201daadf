#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "dig/analyst/analyst.hpp"
#include "dig/expedition/museum.hpp"
#include "dig/expedition/offers.hpp"
#include "dig/expedition/route.hpp"
#include "dig/expedition/site.hpp"

namespace gridbox::dig::expedition {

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
  int won = 0;  ///< The score at this site.
  std::optional<Boss> boss = std::nullopt;

  bool operator==(const SiteResult&) const = default;
};

/// What the player knows in camp, between two sites.
struct CampChoices {
  int site_index = 0;  ///< The index of the next site.
  Equipment equipment;
  int belt_size = 0;
  std::vector<Tool> offers = {};
  /// At the stage `Fork`, the wide site and the deep one, or else the one site of a boss.
  std::vector<SiteSpec> sites = {};
};

/// One play-through of Expedition, of up to eight sites. An action that is refused changes nothing.
struct Run {
  Route route;
  std::optional<Day> day = std::nullopt;  ///< The date, if this is a daily run.
  RunStage stage = RunStage::Digging;
  SiteKind shape = SiteKind::Wide;
  Site site = {};  ///< The site that is being dug, or between sites the last one.
  std::vector<SiteResult> visits = {};
  int score = 0;          ///< The sum of the sites' scores.
  Equipment outfit = {};  ///< What the player will take to the next site.
  /// At the stage `Fork`, the sites to choose from. They are already dealt, because dealing can
  /// change a site's quota.
  std::vector<Site> ahead = {};
  int hints = 0;
  std::uint32_t key = 0;  ///< The key of its result. Each attempt at a route has its own.
  /// Every move and choice so far (see `run_steps.hpp`). Saves from before challenges have none.
  std::optional<std::string> steps = std::nullopt;
  /// The treasures that were new to the museum when the last site ended.
  std::vector<Treasure> new_treasures = {};

  [[nodiscard]] static Run start(const Route& route, Analyst& analyst);

  Result<Events> play(Move move);
  Result<> make_camp();
  Result<> take_tool(ToolChoice choice, Analyst& analyst);
  Result<> take_no_tool(Analyst& analyst);
  Result<> choose_site(SiteKind chosen);

  [[nodiscard]] bool is_begun() const { return !visits.empty() || !site.round.moves().empty(); }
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
