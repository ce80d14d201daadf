#pragma once

#include "graph/frontier/json.hpp"

namespace gridbox::graph {

struct GrantView {
  Grant grant = Grant::Farms;
  std::optional<Kind> piece = std::nullopt;  ///< None for a perk.
  int amount = 0;                            ///< Of the pieces, or of what the perk adds.
};
BOOST_DESCRIBE_STRUCT(GrantView, (), (grant, piece, amount))

/// What the planner would have changed.
struct RescueView {
  bool is_found = false;
  std::size_t structs = 0;
  std::size_t connections = 0;
  int dark = 0;
};
BOOST_DESCRIBE_STRUCT(RescueView, (), (is_found, structs, connections, dark))

struct FrontierView : Terms {
  std::int64_t score = 0;
  std::optional<std::int64_t> next_milestone = std::nullopt;  ///< In ticks from now.
  std::optional<int> least_time =
      std::nullopt;  ///< The ticks that the most urgent dark beacon has.
  std::vector<GrantView> offer = {};
  std::vector<Kind> gift = {};  ///< What comes with either grant.
  bool is_lost = false;
  std::vector<std::int64_t> frames = {};  ///< The tick of each, once it is lost.
  std::optional<RescueView> rescue = std::nullopt;
  bool shows_rescue = false;
};
BOOST_DESCRIBE_STRUCT(FrontierView, (Terms),
                      (score, next_milestone, least_time, offer, gift, is_lost, frames, rescue,
                       shows_rescue))

[[nodiscard]] FrontierView view_of(const Frontier& run, const Game& game, const Debrief& debrief);

}  // namespace gridbox::graph
