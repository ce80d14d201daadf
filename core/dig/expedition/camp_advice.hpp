#pragma once

#include <optional>

#include "dig/expedition/run.hpp"

/// The analyst's choices between two sites: which tool to take, and which site to go to.
namespace gridbox::dig::expedition {

struct ToolPurchase {
  Tool tool = Tool::Scanner;
  std::optional<Tool> instead_of = std::nullopt;
};

/// Returns the tool whose value most exceeds its price, or nothing if no tool is worth its price.
[[nodiscard]] std::optional<ToolPurchase> best_purchase(const CampChoices& camp);

/// Returns the site at which the player can expect the most pebble above the quota, allowing for
/// the risk of missing it.
[[nodiscard]] SiteKind best_site(const CampChoices& camp, Analyst& analyst);

/// A hint for the player in camp: a tool to take or a site to go to, with the reason.
struct CampAdvice {
  std::optional<ToolPurchase> purchase = std::nullopt;
  std::optional<SiteKind> site = std::nullopt;
  Phrase reason;
};

/// The run must be at the stage `Tools` or `Fork`.
[[nodiscard]] CampAdvice camp_advice_for(const Run& run, Analyst& analyst);

}  // namespace gridbox::dig::expedition
