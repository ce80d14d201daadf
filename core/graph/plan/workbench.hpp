#pragma once

#include <array>
#include <vector>

#include "common/random.hpp"
#include "graph/plan/draft.hpp"
#include "graph/plan/lines.hpp"

namespace gridbox::graph::plan {

/// A design being changed. A change may edit its shape without regard to the map: `mend` then moves
/// structs, and lays shortest lines, until every connection reaches. Ties are broken at random.
class Workbench {
public:
  Workbench(const Field& field, const Harvest& harvest, std::uint64_t seed);

  Design design;
  Random random;
  Work work = 0;

  [[nodiscard]] const Field& field() const { return *field_; }
  [[nodiscard]] bool one_in(int chances) { return random.below(chances) == 0; }
  [[nodiscard]] Spots free_sites(Kind kind) const { return field_->sites(kind) - taken_; }

  void take_up(const Design& start);

  /// Moves a node. At `kNowhere` it is lifted off the map, and `prune` will remove it.
  void put(int node, Spot spot);

  /// Moves a node to one of some spots: if it can, one where more of its connections reach.
  void place(int node, Spots choice);

  /// Connects two nodes that reach each other, or else lays a shortest line between them.
  bool lay_line(int from, int to);

  /// Returns false if some connection could not be made. The design is then spoilt.
  bool mend();

  /// Removes each struct that carries nothing to a beacon, and puts receivers before senders.
  void prune();

private:
  struct Hop {
    Spot spot = kNowhere;
    int cost = kEndless;
  };

  [[nodiscard]] bool reaches(int from, int to) const;
  [[nodiscard]] bool is_movable(int node) const;
  void for_each_tie(int node, auto&& visit) const;
  std::vector<int> downstream_first();
  bool shift_to_fit(int node);
  Spot any_for(Kind kind, const Spots& spots);
  Hop best_hop(Kind kind, Spot from, Spot goal, const Costs& costs);
  const Costs& costs_to(Spot goal, bool is_trunk_line);

  const Field* field_;
  const Harvest* harvest_;
  Spots taken_;
  std::array<std::vector<Costs>, 2> costs_;  ///< By goal: with any pieces, and with Trunks.

  // Kept between calls to `prune`, to spare allocations.
  std::vector<Design::Node> kept_;
  std::vector<int> places_;
  std::vector<std::pair<int, int>> trail_;
};

}  // namespace gridbox::graph::plan
