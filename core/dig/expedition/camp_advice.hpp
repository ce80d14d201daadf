#pragma once

#include <optional>

#include "dig/expedition/run.hpp"

/// The analyst's choices between two sites: which tool to take, and which site to go to.
namespace gridbox::dig::expedition {

/// Returns the offer that makes the belt strongest, or nothing if each would weaken it.
[[nodiscard]] std::optional<ToolChoice> best_tool(const CampChoices& camp);

/// Returns the site at which the player can expect the highest score, allowing for the risk of
/// missing its quota.
[[nodiscard]] SiteKind best_site(const CampChoices& camp, Analyst& analyst);

/// A hint for the player in camp: a tool to take or a site to go to, with the reason.
struct CampAdvice {
  std::optional<ToolChoice> choice = std::nullopt;
  std::optional<SiteKind> site = std::nullopt;
  Phrase reason;
};

/// The run must be at the stage `Tools` or `Fork`.
[[nodiscard]] CampAdvice camp_advice_for(const Run& run, Analyst& analyst);

}  // namespace gridbox::dig::expedition
