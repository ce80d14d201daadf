#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "common/save.hpp"
#include "graph/play/campaign.hpp"

namespace gridbox::graph {

inline constexpr Record kRecord{.name = "graph-classic", .version = 1};
inline constexpr Record kFrontierRecord{.name = "graph-frontier", .version = 1};
inline constexpr Record kCampaignRecord{.name = "graph-campaign", .version = 1};

/// Of Classic or Frontier. Outputs, soil and relations are left out: they follow from the rest.
[[nodiscard]] std::string save(const Session& session);

/// Rebuilds the world under the rules, so a save cannot hold what play could not.
[[nodiscard]] Result<Session> load(std::string_view text, const Record& record = kRecord);

/// An attempt holds its level's text, so that a later release can change the level.
[[nodiscard]] std::string save(const Campaign& campaign, const Session& playing);
[[nodiscard]] Result<std::pair<Campaign, Session>> load_campaign(std::string_view text);

}  // namespace gridbox::graph
