#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "graph/plan/harvest.hpp"

namespace gridbox::graph::plan {

/// A count of small steps, each about 10 ns, by which searches are limited alike on any machine.
using Work = std::int64_t;

/// What one task does in a round.
inline constexpr Work kWorkPerRound = 500'000;

/// A design whose nodes have no spots yet, but each a domain: the spots where it might stand. So
/// one draft stands for every way to lay its network on the map.
struct Draft {
  Design design;
  std::vector<Spots> domains;

  [[nodiscard]] static Draft of_beacons(const Field& field);
  int add(Kind kind, const Spots& domain);
};

/// Finds spots for drafts, by constraint propagation and branching.
class Placer {
public:
  Placer(const Field& field, Harvest harvest) : field_(&field), harvest_(std::move(harvest)) {}

  /// After the domains or links of some nodes have changed, removes each spot from which a link
  /// cannot be made (arc consistency). Returns false if too few spots are left for the nodes.
  bool propagate(Draft& draft, std::vector<int> changed);
  bool propagate_all(Draft& draft);

  /// Whether every beacon could still be fed. The nodes from `first_open` on may get more senders,
  /// and so count as having all that they can take.
  bool may_feed(const Draft& draft, int first_open);

  /// What the draft's own sources make at most, as of the last `may_feed`.
  [[nodiscard]] double supply() const { return supply_; }

  /// The node to place next, and the spot to try first. None if every node has its spot.
  [[nodiscard]] std::optional<std::pair<int, Spot>> choose(const Draft& draft) const;

  [[nodiscard]] const Harvest& harvest() const { return harvest_; }

  Work work = 0;

private:
  bool revise(Spots& domain, Kind sender, const Spots& other);
  void count_outputs(const Draft& draft);

  const Field* field_;
  Harvest harvest_;
  std::vector<double> intake_;
  double supply_ = 0;
};

/// A depth-first search for a way to lay a draft on the map, which can be paused.
class Layout {
public:
  Layout() = default;
  Layout(Draft draft, Placer& placer);

  [[nodiscard]] bool is_exhausted() const { return pending_.empty(); }

  /// Takes one step. Returns a design if that led to one that feeds every beacon.
  std::optional<Design> step(Placer& placer);

private:
  void push(Draft draft, std::vector<int> changed, Placer& placer);

  std::vector<Draft> pending_;
};

}  // namespace gridbox::graph::plan
