#pragma once

#include "graph/classic/session.hpp"
#include "graph/session/view.hpp"

namespace gridbox::graph {

/// What the farm under the pointer would make, and what it would take from its neighbours.
struct FarmPreview {
  Tile tile;
  double makes = 0;
  double takes = 0;
  double gain = 0;
};
BOOST_DESCRIBE_STRUCT(FarmPreview, (), (tile, makes, takes, gain))

/// What Classic's panels show.
struct ClassicView : SessionView {
  double income = 0;
  double wealth = 0;
  std::optional<AwaySummary> absence;
  std::optional<StructUnlock> milestone;  ///< The next one that the player can buy.
  std::optional<FarmPreview> preview;
  std::vector<double> chart = {};    ///< The income over the last two minutes.
  std::vector<double> history = {};  ///< The income over the world's whole life.
};
BOOST_DESCRIBE_STRUCT(ClassicView, (SessionView),
                      (income, wealth, absence, milestone, preview, chart, history))

[[nodiscard]] ClassicView classic_view(const ClassicSession& session);

}  // namespace gridbox::graph
