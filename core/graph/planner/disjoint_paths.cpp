// An exact search for levels with one beacon and only Relays. Such a network wins exactly if it has
// as many edge-disjoint paths from the Command Node as the beacon's burn, rounded up. A Relay can
// carry two paths, so the cheapest network lets the paths share Relays.
//
// The search adds Relays from the Command Node outwards. Its state is the wavefront: the nodes at
// which paths currently end, each with its number of paths and the cells where it might stand. A
// wavefront that could not be completed is a dead end. It rules out every wavefront that has a
// subset of its cells and no more Relays left.
//
// A wavefront does not record how its nodes' cells depend on each other, so a network that looks
// complete may not fit on the map. The search then finds the shortest segment that does not fit,
// and backjumps to the end of it. Only wavefronts up to the start of that segment can still be
// recorded as dead ends.

#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>

#include "graph/planner/exact_search.hpp"

namespace gridbox::graph::planner {
namespace {

// These limits keep each of the two caches at about 40 MB.
constexpr std::size_t kMaxDeadEnds = 40'000;
constexpr std::size_t kMaxFailedTopologies = 200'000;

/// A node at which one or more unfinished paths end.
struct PathEnd {
  int paths = 0;
  int hops = 0;  ///< The fewest connections from any of its cells to the beacon.
  CellSet cells = {};
  int node = 0;
  int ancestry = 0;  ///< An ID that is equal for nodes with the same upstream structure.
};

using OpenPathEnds = std::vector<PathEnd>;

/// Returns a lower bound on the Relays needed to complete a wavefront. Each path needs a Relay at
/// every hop distance below its own.
int fewest_relays(const OpenPathEnds& front) {
  int relays = 0;
  int nearer = 0;
  for (int hops = 1;; ++hops) {
    int paths = 0;
    for (const PathEnd& end : front) {
      // A node can connect to the beacon only once, so its other paths each need a Relay.
      if (end.hops > hops) paths += end.paths;
      if (end.hops == 1 && hops == 1) relays += end.paths - 1;
    }
    if (paths == 0) return relays;
    // Two paths cannot share two consecutive Relays, because they would share a connection.
    nearer = hops == 1 || (paths == 2 && nearer == 1) ? paths : (paths + 1) / 2;
    relays += nearer;
  }
}

class DisjointPathSearch final : public ExactSearch {
public:
  DisjointPathSearch(const CellReachGraph& graph, const YieldModel& yields,
                     FinalDesignCheck accepts)
      : ExactSearch(graph, yields, std::move(accepts)), graph_(&graph) {
    CellSet seen;
    CellSet ring = graph.reach(Relay, graph.beacon(0)) & graph.sites(Relay);
    for (within_hops_.emplace_back(); ring.any();) {
      within_hops_.push_back(seen |= ring);
      ring = (graph.spread(Relay, ring) & graph.sites(Relay)) - seen;
    }
  }

private:
  /// One way to add a Relay. It continues one path from `first` and, if `second` differs, one from
  /// `second`.
  struct PathExtension {
    int first = 0;
    int second = 0;
    OpenPathEnds front;
    int fewest = 0;
  };

  /// One level of the depth-first search.
  struct SearchFrame {
    OpenPathEnds front;
    int relays = 0;                   ///< The number of Relays that may still be added.
    std::vector<int> signature = {};  ///< The sorted ancestry IDs of all Relays so far.
    std::array<int, 2> senders{};     ///< The nodes that send to the newest Relay.
    std::vector<PathExtension> moves = {};
    std::int64_t serial = 0;
    /// The depth of the earliest wavefront that the failures below this frame depend on. If that is
    /// an earlier frame, this wavefront is not a dead end, because it might succeed after a
    /// different start.
    int conflict_depth = kInfinity;
  };

  /// A topology that was searched without success, with its frame's `serial` and `conflict_depth`.
  struct FailedTopology {
    std::int64_t serial;
    int conflict_depth;
  };

  /// A wavefront that cannot be completed with this many Relays.
  struct FailedPathEnds {
    int relays;
    std::vector<CellSet> cells;
  };

  // Nodes are numbered in this order: the beacon, the Command Node, and then the Relays.
  static constexpr int kCommandNode = 1;

  void start(int cost) override {
    path_.clear();
    failed_topologies_.clear();
    ancestries_.clear();
    const CellSet& first = graph_->within(0);
    const PathEnd command{.paths = static_cast<int>(std::ceil(graph_->burn(0))),
                          .hops = first.has(graph_->beacon(0)) ? 1 : 1 + hops_from(first),
                          .cells = CellSet(graph_->command()),
                          .node = kCommandNode};
    path_.push_back({.front = {command}, .relays = cost / spec_of(Relay).cost});
    is_new_ = true;
  }

  [[nodiscard]] bool has_work() const override { return !path_.empty(); }

  std::optional<Topology> step(ConstraintPropagator& propagator) override {
    SearchFrame& frame = path_.back();
    if (std::exchange(is_new_, false)) {
      const auto reaches_beacon = [](const PathEnd& end) {
        return end.paths == 1 && end.hops == 1;
      };
      if (frame.relays > 0) frame.moves = moves_from(frame, propagator.work);
      if (std::ranges::all_of(frame.front, reaches_beacon)) return finish(propagator);
    } else if (frame.moves.empty()) {
      backtrack();
    } else {
      PathExtension move = std::move(frame.moves.back());
      frame.moves.pop_back();
      advance(std::move(move), propagator.work);
    }
    return std::nullopt;
  }

  [[nodiscard]] int depth() const { return static_cast<int>(path_.size()) - 1; }

  /// Is called when every path can reach the beacon. Returns the topology if it uses the whole
  /// budget and fits on the map. If it does not fit, the search backjumps.
  std::optional<Topology> finish(ConstraintPropagator& propagator) {
    const int whole = depth() + 1;
    const auto fits = [&](int first, int last) {
      Topology topology = segment(first, last);
      propagator.work += 20 * topology.design.size();
      return propagator.propagate_all(topology);
    };
    if (path_.back().relays > 0 || fits(0, whole)) {
      path_.back().conflict_depth = 0;
      return path_.back().relays > 0 ? std::nullopt : std::optional(segment(0, whole));
    }
    const int last = *std::ranges::partition_point(std::views::iota(0, whole),
                                                   [&](int end) { return fits(0, end); });
    const int first = *std::ranges::partition_point(std::views::iota(1, last), [&](int start) {
      return !fits(start, last);
    }) - 1;
    path_.resize(std::min(last + 1, whole));
    path_.back().moves.clear();
    path_.back().conflict_depth = first;
    return std::nullopt;
  }

  void advance(PathExtension move, WorkUnits& work) {
    SearchFrame& frame = path_.back();
    std::vector<int> signature = frame.signature;
    const int ancestry = move.front.back().ancestry = ancestry_of(frame.front, move);
    signature.insert(std::ranges::upper_bound(signature, ancestry), ancestry);
    work += 40;
    if (const auto visited = failed_topologies_.find(signature);
        visited != failed_topologies_.end()) {
      // The earlier search shares with the current one only the frames that are older than it.
      const auto newer =
          std::ranges::upper_bound(path_, visited->second.serial, {}, &SearchFrame::serial);
      const int shared = static_cast<int>(newer - path_.begin()) - 1;
      frame.conflict_depth =
          std::min({frame.conflict_depth, visited->second.conflict_depth, shared});
      return;
    }
    trim(move.front, frame.relays - 1);
    std::ranges::sort(move.front, {}, [](const PathEnd& end) {
      return std::tuple(end.paths, end.hops, end.cells.count(), end.node);
    });
    if (is_dead_end(move.front, frame.relays - 1, work)) return;
    path_.push_back({.front = std::move(move.front),
                     .relays = frame.relays - 1,
                     .signature = std::move(signature),
                     .senders = {frame.front[move.first].node, frame.front[move.second].node},
                     .serial = ++frames_});
    is_new_ = true;
  }

  void backtrack() {
    const SearchFrame frame = std::move(path_.back());
    path_.pop_back();
    if (frame.conflict_depth <= depth()) {
      if (failed_topologies_.size() == kMaxFailedTopologies) failed_topologies_.clear();
      failed_topologies_.emplace(
          frame.signature,
          FailedTopology{.serial = frame.serial, .conflict_depth = frame.conflict_depth});
      path_.back().conflict_depth = std::min(path_.back().conflict_depth, frame.conflict_depth);
      return;
    }
    if (++dead_end_count_ % kMaxDeadEnds == 0) dead_ends_.clear();
    FailedPathEnds& dead_end = dead_ends_[key_of(frame.front)].emplace_back(
        FailedPathEnds{.relays = frame.relays, .cells = {}});
    for (const PathEnd& end : frame.front) dead_end.cells.push_back(end.cells);
  }

  /// Returns the ways to add one Relay, with the most promising last.
  std::vector<PathExtension> moves_from(const SearchFrame& frame, WorkUnits& work) const {
    const OpenPathEnds& front = frame.front;
    std::vector<CellSet> reached;
    for (const PathEnd& end : front) {
      reached.push_back(graph_->spread(kind_of(end), end.cells) & within_hops_.back());
      work += 50 + end.cells.count();
    }
    std::vector<PathExtension> moves;
    for (int first = 0; first < std::ssize(front); ++first) {
      for (int second = first; second < std::ssize(front); ++second) {
        CellSet cells = reached[first] & reached[second];
        if (first != second) keep_two_senders(cells, front[first], front[second], work);
        if (!cells.any()) continue;
        PathExtension move{
            .first = first, .second = second, .front = after(front, first, second, cells)};
        move.fewest = fewest_relays(move.front);
        work += 30;
        if (move.fewest < frame.relays) moves.push_back(std::move(move));
      }
    }
    // Ties go to the paths that are farthest behind, which keeps the paths close enough to share
    // Relays.
    std::ranges::sort(moves, {}, [](const PathExtension& move) {
      const PathEnd& end = move.front.back();
      return std::tuple(-move.fewest, end.paths, end.hops, move.first, move.second);
    });
    return moves;
  }

  /// Removes each cell that the two senders could only reach by standing on the same cell.
  void keep_two_senders(CellSet& cells, const PathEnd& a, const PathEnd& b, WorkUnits& work) const {
    if (a.node == kCommandNode || b.node == kCommandNode || !a.cells.intersects(b.cells)) return;
    CellSet either = a.cells;
    either |= b.cells;
    work += 2 * cells.count();
    cells.keep_if([&](Cell cell) { return (graph_->reach(Relay, cell) & either).count() > 1; });
  }

  /// Returns the wavefront after adding a Relay. The new Relay is its last element.
  [[nodiscard]] OpenPathEnds after(OpenPathEnds front, int first, int second,
                                   const CellSet& cells) const {
    const int paths = first == second ? 1 : 2;
    --front[first].paths;
    if (paths == 2) --front[second].paths;
    std::erase_if(front, [](const PathEnd& end) { return end.paths == 0; });
    front.push_back({.paths = paths,
                     .hops = hops_from(cells),
                     .cells = cells,
                     .node = kCommandNode + static_cast<int>(path_.size())});
    return front;
  }

  /// Returns the ancestry ID of a new Relay. Two Relays with the same senders are told apart by how
  /// many paths those senders had left.
  int ancestry_of(const OpenPathEnds& front, const PathExtension& move) {
    const PathEnd& a = front[move.first];
    const PathEnd& b = front[move.second];
    const std::array key{std::min(a.ancestry, b.ancestry), std::max(a.ancestry, b.ancestry),
                         a.paths + b.paths};
    return ancestries_.try_emplace(key, ancestries_.size() + 1).first->second;
  }

  /// Removes the cells that are too far from the beacon for the remaining Relays.
  void trim(OpenPathEnds& front, int relays) const {
    for (PathEnd& end : front) {
      if (end.node == kCommandNode) continue;
      const int hops = end.hops;
      while (end.hops < std::ssize(within_hops_) && fewest_relays(front) <= relays) ++end.hops;
      end.cells &= within_hops_[std::exchange(end.hops, hops) - 1];
    }
  }

  bool is_dead_end(const OpenPathEnds& front, int relays, WorkUnits& work) const {
    const auto alike = dead_ends_.find(key_of(front));
    if (alike == dead_ends_.end()) return false;
    return std::ranges::any_of(alike->second, [&](const FailedPathEnds& dead_end) {
      ++work;
      const auto is_subset_of = [](const PathEnd& end, const CellSet& cells) {
        return end.cells.is_subset_of(cells);
      };
      return relays <= dead_end.relays && std::ranges::equal(front, dead_end.cells, is_subset_of);
    });
  }

  /// Returns the part of the network from the wavefront at depth `first` to the Relay at depth
  /// `last`. If `last` is past the deepest frame, the connections to the beacon are included.
  [[nodiscard]] Topology segment(int first, int last) const {
    Topology topology = Topology::of_beacons(*graph_);
    std::vector<int> place(path_.size() + kCommandNode);  // Each node's index in the topology.
    for (int at = first; at <= std::min(last, depth()); ++at) {
      const SearchFrame& frame = path_[at];
      for (const PathEnd& end : frame.front) {
        if (place[end.node] == 0) place[end.node] = topology.add(kind_of(end), end.cells);
        topology.domains[place[end.node]] &= end.cells;
      }
      if (at == first) continue;
      const auto [one, other] = frame.senders;
      topology.design.connect(place[one], place[kCommandNode + at]);
      if (other != one) topology.design.connect(place[other], place[kCommandNode + at]);
    }
    if (last <= depth()) return topology;
    for (const PathEnd& end : path_.back().front) topology.design.connect(place[end.node], 0);
    return topology;
  }

  [[nodiscard]] int hops_from(const CellSet& cells) const {
    const auto is_short = [&cells](const CellSet& near) { return !near.intersects(cells); };
    return static_cast<int>(std::ranges::partition_point(within_hops_, is_short) -
                            within_hops_.begin());
  }

  static StructKind kind_of(const PathEnd& end) {
    return end.node == kCommandNode ? Command : Relay;
  }

  /// Returns the key under which a dead end is cached. Only wavefronts with the same key are
  /// compared.
  static std::vector<int> key_of(const OpenPathEnds& front) {
    std::vector<int> key;
    for (const PathEnd& end : front) key.push_back((8 * end.hops) + end.paths);
    return key;
  }

  const CellReachGraph* graph_;
  /// Entry n holds the Relay sites within n hops of the beacon.
  std::vector<CellSet> within_hops_;
  std::vector<SearchFrame> path_;
  bool is_new_ = false;  ///< Whether the deepest frame has not generated its moves yet.
  std::map<std::vector<int>, std::vector<FailedPathEnds>> dead_ends_;
  std::size_t dead_end_count_ = 0;
  std::map<std::array<int, 3>, int> ancestries_;
  std::int64_t frames_ = 0;
  /// Topologies that failed, but whose wavefronts are not dead ends.
  std::map<std::vector<int>, FailedTopology> failed_topologies_;
};

}  // namespace

std::unique_ptr<ExactSearch> disjoint_path_search(const CellReachGraph& graph,
                                                  const YieldModel& yields,
                                                  FinalDesignCheck accepts) {
  return std::make_unique<DisjointPathSearch>(graph, yields, std::move(accepts));
}

}  // namespace gridbox::graph::planner
